import { on, once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { hasBots, type BenchPlan, type DuelPlan } from './plans.js';

/** Gathers the games for a report. */
export interface Tally<Game, Report = unknown> {
  /** If it counts more games than it was given, the run is decided and ends. */
  readonly games: number;
  /** Sees the games in order, whichever finishes first. */
  add(game: Game): void;
  report(): Report;
}

interface PoolOptions {
  /** The bundle of `cli/job-worker.ts`. */
  readonly script: URL;
  readonly threads: number;
  /** Ends the work early, and quietly. */
  readonly signal: AbortSignal;
  readonly onProgress: (done: number) => void;
}

// Small enough to keep every thread busy to the end.
const GAMES_A_BATCH = 10;
const LEAVING_MS = 2000;

/** Shares the plan's games among threads, each of which runs `playBatches`. */
export async function playAll<Game extends { readonly number: number }>(
  plan: BenchPlan | DuelPlan,
  tally: Tally<Game>,
  { script, threads, signal, onProgress }: PoolOptions,
): Promise<void> {
  const gamesABatch = plan.match ?? GAMES_A_BATCH;
  const running = new Set<Worker>();
  const early = new Map<number, Game>();
  const stop = new AbortController();
  signal.addEventListener('abort', () => stop.abort());
  let dealt = 0;
  let delivered = 0;

  const deliver = (game: Game): void => {
    early.set(game.number, game);
    while (early.has(delivered) && !stop.signal.aborted) {
      tally.add(early.get(delivered)!);
      early.delete(delivered++);
      if (tally.games > delivered) stop.abort();
    }
    onProgress(delivered + early.size);
  };

  const keepBusy = async (): Promise<void> => {
    const thread = new Worker(script, { workerData: plan, execArgv: [] });
    running.add(thread);
    // The loop throws a thread's error. One that comes after it no longer matters.
    thread.on('exit', () => running.delete(thread)).on('error', () => {});
    for await (const [game] of on(thread, 'message')) {
      if (stop.signal.aborted || (!game && dealt === plan.games)) return;
      if (game) {
        deliver(game as Game);
      } else {
        const from = dealt;
        dealt = Math.min(from + gamesABatch, plan.games);
        thread.postMessage({ from, to: dealt });
      }
    }
  };

  const length = Math.min(threads, Math.ceil(plan.games / gamesABatch));
  try {
    await Promise.race([Promise.all(Array.from({ length }, keepBusy)), once(stop.signal, 'abort')]);
  } finally {
    stop.abort();
    await Promise.all([...running].map((thread) => end(thread, hasBots(plan))));
  }
}

/** A terminated thread runs no `exit` handler, which on Windows is what ends its bots. */
async function end(thread: Worker, isAskedFirst: boolean): Promise<void> {
  if (isAskedFirst) {
    thread.postMessage(null);
    await once(thread, 'exit', { signal: AbortSignal.timeout(LEAVING_MS) }).catch(() => {});
  }
  await thread.terminate();
}
