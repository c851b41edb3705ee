import type { Job } from '../session/jobs.js';
import { playBatch } from './bench/play.js';
import { playMatch } from './duel/play.js';
import type { Batch } from './pool.js';

/** A job that plays one batch of a plan. Its progress is each game, in order. */
function batchJob<Plan, Played>(
  play: (plan: Plan, batch: Batch) => Iterable<Played> | AsyncIterable<Played>,
): Pick<Job<{ plan: Plan; batch: Batch }, Promise<void>, Played>, 'run'> {
  return {
    async run({ plan, batch }, progress) {
      for await (const game of play(plan, batch)) progress(game);
    },
  };
}

export const ARENA_JOBS = { bench: batchJob(playBatch), duel: batchJob(playMatch) };
