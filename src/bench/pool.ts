import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Plan } from './plan.js';
import type { PlayedGame } from './play.js';

// The build puts the worker's bundle beside this module's.
const WORKER = new URL('./bench-worker.js', import.meta.url);
// Small enough to keep the progress moving and every worker busy to the end.
const GAMES_A_BATCH = 10;

/** Plays the games on worker threads, and hands them over in order, whichever finishes first. */
export async function playAll(
  plan: Plan,
  threads: number,
  onGame: (game: PlayedGame) => void,
): Promise<void> {
  const finished = new Map<number, PlayedGame[]>();
  let dealt = 0;
  let delivered = 0;

  const keepBusy = async (worker: Worker): Promise<void> => {
    while (dealt < plan.games) {
      const from = dealt;
      dealt = Math.min(from + GAMES_A_BATCH, plan.games);
      worker.postMessage({ from, to: dealt });
      const [played] = (await once(worker, 'message')) as [PlayedGame[]];
      finished.set(from, played);
      for (let next = finished.get(delivered); next; next = finished.get(delivered)) {
        finished.delete(delivered);
        delivered += next.length;
        next.forEach(onGame);
      }
    }
  };

  const workers = Array.from(
    { length: Math.min(threads, Math.ceil(plan.games / GAMES_A_BATCH)) },
    () => new Worker(WORKER, { workerData: plan }),
  );
  try {
    await Promise.all(workers.map(keepBusy));
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}
