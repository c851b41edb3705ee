import { shipsAfloat, type Chart } from '../game/chart.js';
import type { Rules } from '../game/rules.js';
import type { Sight } from '../opponent/aim.js';
import { roughBelief } from '../opponent/belief.js';
import { readChart } from '../opponent/evidence.js';
import { emptinessProver } from '../opponent/fleets.js';
import { aimBy, aimHard, type HardAim } from '../opponent/hard.js';
import { priorFor } from '../opponent/lean.js';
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
// With more afloat on such a grid, even hard's own reasoning is too slow for hundreds of moves.
const FEW_SHIPS = 3;
// Fewer than a hint takes, as a review has a hundred positions. Odds still err by under a point.
const DRAWS = 40_000;
// The chance of a cell that only the explanations which `hard` leaves out could put a ship on.
const LEAST_CHANCE = 1e-6;

export function studyOf({ rules, chart, expect }: Position, count: number): Study {
  const sight = { rules, chart, count, pastFleets: [], expect };
  if (chart.marks.length <= LARGE_GRID) {
    return { rules, chart, aim: aimHard(sight), odds: oddsOf(rules, chart, expect, DRAWS) };
  }
  // Ships kept apart hinder each other too much to be taken alone, and a game of salvos is short.
  const isRough = shipsAfloat(chart) > FEW_SHIPS && rules.spacing === 'touching' && count === 1;
  const aim = isRough ? roughAim(sight, expect) : aimHard(sight);
  const odds = oddsBehind(aim);
  const isWasted = (cell: number): boolean => odds.chances[cell] === 0;
  return { rules, chart, odds, aim: { ...aim, isWasted } };
}

function roughAim(sight: Sight, expect: Expect): HardAim {
  const evidence = readChart(sight.rules, sight.chart);
  // The wrecks say most of how far a person leans to the edge, and are quick to weigh.
  const prior = priorFor({ ...evidence, groups: [] }, expect);
  return aimBy(sight, roughBelief(evidence, prior));
}

/** Hard's own odds, mended so that a 0 still proves a cell empty. */
function oddsBehind(aim: HardAim): Odds {
  const { evidence, shares, fleets, explanations } = aim.belief;
  const chances = evidence.chart.marks.map((_, cell) => aim.chances[cell]!);
  // With more hits than this, `hard` may have left out the least likely ways to explain them.
  const isWhole = !explanations || (evidence.hits.length <= 2 && evidence.wrecks.length === 0);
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
