import { scoreOf, type Chart } from '../../game/chart.js';
import type { Rules } from '../../game/rules.js';
import { evenPrior, roughBelief } from '../computer/belief.js';
import { readChart } from '../computer/evidence.js';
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

// The moves that `hard` needs under `arsenal`, for each that it needs under `tabletop`.
const PACE_WITH_WEAPONS = 0.74;

/** In whole shots, so that the figures on show add up. `usual` is a mean trial on random fleets. */
export function accountOf(
  rules: Rules,
  chart: Chart,
  exactCost: number,
  usual: Trial,
  shots = chart.shots.length,
): Account {
  const pace = rules.weapons ? PACE_WITH_WEAPONS : 1;
  const needed = Math.round(pace * shotsToReach(rules, chart, usual));
  const cost = Math.round(exactCost);
  return { shots, usual: needed, cost, luck: needed + cost - shots };
}

function shotsToReach(rules: Rules, chart: Chart, usual: Trial): number {
  const shotsFor = (hits: number): number =>
    usual.hits[Math.min(Math.round(hits), usual.hits.length) - 1] ?? 0;
  const { shots, hits } = scoreOf(chart);
  const missesSince = shots - 1 - chart.shots.findLastIndex(({ result }) => result !== 'miss');
  // A search succeeds halfway through on average, so a miss brings the next hit half a shot nearer.
  const searched = Math.min(shotsFor(hits) + missesSince / 2, shotsFor(hits + 1));
  // A ship that is found is as good as sunk, less a shot for each of its cells and about one miss.
  const { ships, cells } = unfinished(rules, chart);
  return Math.max(searched, shotsFor(hits + cells) - cells - ships);
}

/** About how many ships are hit and still afloat, and how many of their cells are not hit. */
function unfinished(rules: Rules, chart: Chart): { ships: number; cells: number } {
  const { evidence, shares } = roughBelief(readChart(rules, chart), evenPrior(rules));
  const total = { ships: 0, cells: 0 };
  for (const { id, cells } of evidence.groups.flatMap(({ struck }) => struck)) {
    total.ships += shares[id]!;
    total.cells += shares[id]! * cells.filter((cell) => chart.marks[cell] === 'unknown').length;
  }
  return total;
}
