import type { Job } from '../session/jobs.js';
import type { Batch } from './pool.js';

type Play<Plan, Played> = (plan: Plan, batch: Batch) => Iterable<Played> | AsyncIterable<Played>;

/** A job that plays one batch of a plan. Its progress is each game, in order. */
function batchJob<Plan, Played>(
  load: () => Promise<Play<Plan, Played>>,
): Pick<Job<{ plan: Plan; batch: Batch }, Promise<void>, Played>, 'run'> {
  return {
    async run({ plan, batch }, progress) {
      const play = await load();
      for await (const game of play(plan, batch)) progress(game);
    },
  };
}

/** Each is loaded on demand, so that a thread for the screens starts without it. */
export const ARENA_JOBS = {
  bench: batchJob(async () => (await import('./bench/play.js')).playBatch),
  duel: batchJob(async () => (await import('./duel/play.js')).playMatch),
};
