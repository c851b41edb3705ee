import { on, once } from 'node:events';
import { parentPort, Worker, workerData } from 'node:worker_threads';

/** The games numbered from `from` up to, but not including, `to`. */
export interface Batch {
  readonly from: number;
  readonly to: number;
}

interface Work {
  /** The bundle of a worker that calls `playBatches`. */
  readonly script: URL;
  /** Plain data, as it is copied to each worker. */
  readonly plan: { readonly games: number };
  readonly gamesABatch: number;
  readonly threads: number;
  /** Ends the work early, and quietly. */
  readonly signal: AbortSignal;
  /** Whether the workers start processes, which they must be given a moment to end. */
  readonly hasProcesses?: boolean;
}

export interface Listeners<Played> {
  /** Sees the games in order, whichever finishes first. */
  readonly onGame: (game: Played) => void;
  readonly onProgress: (done: number) => void;
}

export interface RunOptions extends Pick<Work, 'threads' | 'signal'> {
  readonly onProgress: (done: number) => void;
}

const LEAVING_MS = 2000;

/** Plays the plan's games on worker threads. */
export async function playAll<Played>(
  { script, plan, gamesABatch, threads, signal, hasProcesses }: Work,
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
      for await (const [game] of on(worker, 'message', { signal }) as AsyncIterable<
        [Played | null]
      >) {
        signal.throwIfAborted();
        if (game === null) break;
        early.set(number++, game);
        for (
          let next = early.get(delivered);
          next && !signal.aborted;
          next = early.get(delivered)
        ) {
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
  } catch (error) {
    if (!signal.aborted) throw error;
  } finally {
    await Promise.all(workers.map((worker) => stop(worker, hasProcesses ? LEAVING_MS : 0)));
  }
}

/** A worker that is terminated runs no `exit` handler, so it is first asked to leave. */
async function stop(worker: Worker, waitMs: number): Promise<void> {
  worker.removeAllListeners('message').on('error', () => {});
  if (waitMs > 0 && worker.threadId > 0) {
    worker.postMessage(null);
    await once(worker, 'exit', { signal: AbortSignal.timeout(waitMs) }).catch(() => {});
  }
  await worker.terminate();
}

/** A worker's side of `playAll`. A batch ends with null, once it has tidied up after itself. */
export function playBatches<Plan>(
  play: (plan: Plan, batch: Batch) => Iterable<object> | AsyncIterable<object>,
): void {
  const report = async (batch: Batch): Promise<void> => {
    for await (const game of play(workerData as Plan, batch)) parentPort?.postMessage(game);
    parentPort?.postMessage(null);
  };
  parentPort?.on('message', (batch: Batch | null) => (batch ? void report(batch) : process.exit()));
}
