import { scoreOf, type Chart } from '../game/chart.js';
import type { Trial } from './quick-shooter.js';

/** Where a player's shots went: `shots` is `usual` + `cost` - `luck`. All are in shots. */
export interface Account {
  readonly shots: number;
  /** What `hard` needs on average to get as far. */
  readonly usual: number;
  /** What the player's choices added. */
  readonly cost: number;
  /** What chance saved them; below 0 if it went against them. */
  readonly luck: number;
}

/** In whole shots, so that the figures on show add up. `usual` is a mean trial on random fleets. */
export function accountOf(chart: Chart, exactCost: number, { hits: hitsBy }: Trial): Account {
  const { shots, hits } = scoreOf(chart);
  const reached = hitsBy[hits - 1] ?? 0;
  const missesSince = shots - 1 - chart.shots.findLastIndex(({ result }) => result !== 'miss');
  // A search is half done on average when it succeeds, so each miss brings the next hit half a shot nearer.
  const usual = Math.round(Math.min(reached + missesSince / 2, hitsBy[hits] ?? reached));
  const cost = Math.round(exactCost);
  return { shots, usual, cost, luck: usual + cost - shots };
}
