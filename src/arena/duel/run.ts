import { playAll } from '../pool.js';
import type { DuelPlan } from './plan.js';
import type { DuelGame } from './play.js';
import { describeForfeit, DuelTally, type DuelReport } from './report.js';

export { describeDuel } from './report.js';

// The build puts the worker's bundle beside this module's.
const script = new URL('./duel-worker.js', import.meta.url);
// A broken bot forfeits every game, mostly in the same way.
const MOST_CAUSES_TOLD = 10;

export interface DuelListeners {
  readonly onProgress: (done: number) => void;
  /** Is told of a forfeit whose cause is new. */
  readonly onForfeit: (lines: string[]) => void;
}

export async function runDuel(
  plan: DuelPlan,
  threads: number,
  { onProgress, onForfeit }: DuelListeners,
): Promise<DuelReport> {
  const tally = new DuelTally(plan);
  const told = [new Set<string>(), new Set<string>()] as const;
  const onGame = (game: DuelGame): void => {
    tally.add(game);
    const { number, forfeit } = game;
    if (!forfeit) return;
    const causes = told[forfeit.seat];
    if (causes.has(forfeit.cause) || causes.size === MOST_CAUSES_TOLD) return;
    causes.add(forfeit.cause);
    onForfeit(describeForfeit(number, forfeit));
  };
  await playAll({ script, plan, gamesABatch: plan.match, threads }, { onGame, onProgress });
  return tally.report();
}
