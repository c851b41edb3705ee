import { once } from 'node:events';
import type { JobQueue } from '../session/job-queue.js';

/** The games numbered from `from` up to, but not including, `to`. */
export interface Batch {
  readonly from: number;
  readonly to: number;
}

export interface RunOptions {
  readonly threads: number;
  /** A queue with a thread of its own. `hasProcesses`: its jobs start bots. */
  readonly newQueue: (hasProcesses: boolean) => JobQueue;
  /** Ends the work early, and quietly. */
  readonly signal: AbortSignal;
  readonly onProgress: (done: number) => void;
}

interface Work<Played> {
  /** One of `ARENA_JOBS`. */
  readonly job: 'bench' | 'duel';
  readonly plan: { readonly games: number };
  readonly gamesABatch: number;
  readonly hasProcesses?: boolean;
  /** Sees the games in order, whichever finishes first. */
  readonly onGame: (game: Played) => void;
}

/** Shares the plan's games among the threads. */
export async function playAll<Played>(
  { job, plan, gamesABatch, hasProcesses = false, onGame }: Work<Played>,
  { threads, newQueue, signal, onProgress }: RunOptions,
): Promise<void> {
  const early = new Map<number, Played>();
  let dealt = 0;
  let delivered = 0;

  const deliver = (number: number, game: Played): void => {
    early.set(number, game);
    while (early.has(delivered) && !signal.aborted) {
      onGame(early.get(delivered)!);
      early.delete(delivered++);
    }
    onProgress(delivered + early.size);
  };

  const keepBusy = async (queue: JobQueue): Promise<void> => {
    while (dealt < plan.games && !signal.aborted) {
      const batch: Batch = { from: dealt, to: Math.min(dealt + gamesABatch, plan.games) };
      dealt = batch.to;
      let number = batch.from;
      await queue.run(
        job,
        { plan, batch },
        { onProgress: (game) => deliver(number++, game as Played) },
      );
    }
  };

  const queues = Array.from({ length: threads }, () => newQueue(hasProcesses));
  try {
    await Promise.race([Promise.all(queues.map(keepBusy)), once(signal, 'abort')]);
  } finally {
    await Promise.all(queues.map((queue) => queue.end()));
  }
}
