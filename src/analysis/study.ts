import type { Chart } from '../game/chart.js';
import type { Rules } from '../game/rules.js';
import { chancesOf, type Belief } from '../opponent/belief.js';
import { emptinessProver } from '../opponent/fleets.js';
import { aimHard, type HardAim } from '../opponent/hard.js';
import type { Expect } from '../opponent/people.js';
import { spread } from '../opponent/placements.js';
import { oddsOf, type Odds } from './odds.js';

/** All that a shooter knew before a volley. */
export interface Position {
  readonly rules: Rules;
  readonly chart: Chart;
  readonly expect: Expect;
}

/** What the coach works out about a position, before it looks at the shots taken. */
export interface Study {
  readonly rules: Rules;
  readonly chart: Chart;
  readonly odds: Odds;
  readonly aim: HardAim;
}

// On more cells than this, odds of the coach's own would take longer than all the rest of a review.
const LARGE_GRID = 256;
// The chance of a cell that only the explanations which `hard` leaves out could put a ship on.
const LEAST_CHANCE = 1e-6;

export function studyOf({ rules, chart, expect }: Position, count: number): Study {
  const aim = aimHard({ rules, chart, count, pastFleets: [], expect });
  if (chart.marks.length <= LARGE_GRID) {
    return { rules, chart, aim, odds: oddsOf(rules, chart, expect) };
  }
  const odds = oddsBehind(aim.belief);
  const isWasted = (cell: number): boolean => odds.chances[cell] === 0;
  return { rules, chart, odds, aim: { ...aim, isWasted } };
}

/** Hard's own odds, mended so that a 0 still proves a cell empty. */
function oddsBehind(belief: Belief): Odds {
  const { evidence, shares, fleets } = belief;
  const chances = Array.from(chancesOf(belief));
  // With more hits than this, `hard` may have left out the least likely ways to explain them.
  const isWhole = evidence.hits.length <= 2 && evidence.wrecks.length === 0;
  if (isWhole) return { chances, exact: fleets !== null };

  const placements = new Float64Array(chances.length);
  const ones = new Float64Array(shares.length).fill(1);
  for (const { struck, hidden } of evidence.groups) {
    spread(placements, struck, ones);
    spread(placements, hidden, ones);
  }
  const isEmpty = emptinessProver(evidence);
  for (const [cell, mark] of evidence.chart.marks.entries()) {
    const isDoubtful = mark === 'unknown' && chances[cell] === 0 && placements[cell]! > 0;
    if (isDoubtful && !isEmpty(cell)) chances[cell] = LEAST_CHANCE;
  }
  return { chances, exact: false };
}
