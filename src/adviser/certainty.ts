import type { Odds } from '../analysis/odds.js';
import { cellAt, indexOf } from '../game/cell.js';
import type { Chart } from '../game/chart.js';
import { findFleet } from '../game/fleet-search.js';
import { placementError, placementsFor, type Fleet } from '../game/fleet.js';
import { reportOf } from '../game/report.js';
import type { Rules } from '../game/rules.js';
import { cellsOf, type Ship } from '../game/ship.js';

export interface Certainty {
  /** For each unfired cell, what it is in every fleet that fits the chart; else null. */
  readonly certain: readonly ('ship' | 'water' | null)[];
  /** False if a search gave up, so that more may be certain than is marked. */
  readonly proven: boolean;
}

// For one cell, and for all of them together: about 2 ms and 20 ms.
const STEPS_A_CELL = 80_000;
const STEPS = 800_000;
// A sum of exact shares may fall short of 1 by its rounding.
const SURE = 1 - 1e-9;

/** Estimated odds prove only their zeros, so the other cells are tried both ways. */
export function certaintyOf(rules: Rules, chart: Chart, { chances, exact }: Odds): Certainty {
  const clues = chart.shots.map(reportOf);
  const seen = { ship: new Set<number>(), miss: new Set<number>() };
  let stepsLeft = STEPS;
  let proven = true;

  const mayBe = (cell: number, result: 'ship' | 'miss'): boolean => {
    if (exact) return result === 'ship' || chances[cell]! < SURE;
    if (seen[result].has(cell)) return true;
    const steps = Math.min(stepsLeft, STEPS_A_CELL);
    const budget = { steps };
    const fleet = findFleet(rules, [...clues, { cell: cellAt(rules, cell), result }], budget);
    stepsLeft -= steps - budget.steps;
    if (fleet === 'gave-up') proven = false;
    if (typeof fleet === 'string') return fleet !== 'none';
    const under = new Set(fleet.flatMap((ship) => cellsUnder(rules, ship)));
    for (const at of chart.marks.keys()) seen[under.has(at) ? 'ship' : 'miss'].add(at);
    for (const at of cellsInReach(rules, chart, fleet, seen.ship)) seen.ship.add(at);
    return true;
  };

  const certain = chart.marks.map((mark, cell) => {
    if (mark !== 'unknown') return null;
    if (chances[cell] === 0 || !mayBe(cell, 'ship')) return 'water';
    return mayBe(cell, 'miss') ? null : 'ship';
  });
  return { certain, proven };
}

function cellsUnder(rules: Rules, ship: Ship): number[] {
  return cellsOf(ship).map((cell) => indexOf(rules, cell));
}

/** Saves most searches: the shortest unhit ship of a fleet that fits may move to any free water. */
function cellsInReach(rules: Rules, chart: Chart, fleet: Fleet, known: Set<number>): number[] {
  const isUnfired = (cell: number): boolean => chart.marks[cell] === 'unknown';
  const [mover] = [...fleet.keys()]
    .filter((index) => cellsUnder(rules, fleet[index]!).every(isUnfired))
    .sort((a, b) => fleet[a]!.length - fleet[b]!.length);
  if (mover === undefined) return [];
  return placementsFor(rules)[mover]!.flatMap((ship) => {
    const cells = cellsUnder(rules, ship);
    const isNews = cells.every(isUnfired) && cells.some((cell) => !known.has(cell));
    return isNews && !placementError(rules, fleet, mover, ship) ? cells : [];
  });
}
