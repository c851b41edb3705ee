import { on } from 'node:events';
import { parentPort, Worker, workerData } from 'node:worker_threads';

/** The games numbered from `from` up to, but not including, `to`. */
export interface Batch {
  readonly from: number;
  readonly to: number;
}

export interface Work {
  /** The bundle of a worker that calls `playBatches`. */
  readonly script: URL;
  /** Plain data, as it is copied to each worker. */
  readonly plan: { readonly games: number };
  readonly gamesABatch: number;
  readonly threads: number;
}

export interface Listeners<Played> {
  /** Sees the games in order, whichever finishes first. */
  readonly onGame: (game: Played) => void;
  readonly onProgress: (done: number) => void;
}

/** Plays the plan's games on worker threads. */
export async function playAll<Played>(
  { script, plan, gamesABatch, threads }: Work,
  { onGame, onProgress }: Listeners<Played>,
): Promise<void> {
  const early = new Map<number, Played>();
  let dealt = 0;
  let delivered = 0;

  const keepBusy = async (worker: Worker): Promise<void> => {
    while (dealt < plan.games) {
      let number = dealt;
      const to = (dealt = Math.min(dealt + gamesABatch, plan.games));
      worker.postMessage({ from: number, to });
      for await (const [game] of on(worker, 'message') as AsyncIterable<[Played | null]>) {
        if (game === null) break;
        early.set(number++, game);
        for (let next = early.get(delivered); next; next = early.get(delivered)) {
          early.delete(delivered++);
          onGame(next);
        }
        onProgress(delivered + early.size);
      }
    }
  };

  const workers = Array.from(
    { length: Math.min(threads, Math.ceil(plan.games / gamesABatch)) },
    () => new Worker(script, { workerData: plan }),
  );
  try {
    await Promise.all(workers.map(keepBusy));
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}

/** A worker's side of `playAll`. A batch ends with null, once it has tidied up after itself. */
export function playBatches<Plan>(
  play: (plan: Plan, batch: Batch) => Iterable<object> | AsyncIterable<object>,
): void {
  const report = async (batch: Batch): Promise<void> => {
    for await (const game of play(workerData as Plan, batch)) parentPort?.postMessage(game);
    parentPort?.postMessage(null);
  };
  parentPort?.on('message', (batch: Batch) => void report(batch));
}
