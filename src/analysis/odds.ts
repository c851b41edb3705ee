import type { Chart } from '../game/chart.js';
import type { Rules } from '../game/rules.js';
import { beliefOf, chancesOf, type Effort } from '../opponent/belief.js';
import { readChart } from '../opponent/evidence.js';
import { priorFor } from '../opponent/lean.js';
import type { Expect } from '../opponent/people.js';
import { sampleFleets } from './sampling.js';

export interface Odds {
  /** For each cell, the chance that it holds a ship: 0 if it has been fired at or is proven empty. */
  readonly chances: readonly number[];
  /** Whether every fleet that fits the chart was counted. If not, the chances are estimates. */
  readonly exact: boolean;
}

// No explanation is left out, or a 0 would prove nothing. The caps keep a hint within a blink.
const EFFORT: Effort = { spareShips: Infinity, steps: 6_000_000, reach: 100_000 };

// About 10 ms. One draw in 16 fits an empty `classic` grid.
const DRAWS = 80_000;

// Between ships kept apart, the estimate errs about as much as a sample of this many fleets.
const ESTIMATE_IN_FLEETS = 800;

/** The odds from the chart alone. With `uniform`, every fleet that fits it is equally likely. */
export function oddsOf(
  rules: Rules,
  chart: Chart,
  expect: Expect = 'uniform',
  draws = DRAWS,
): Odds {
  const evidence = readChart(rules, chart);
  const prior = priorFor(evidence, expect);
  const belief = beliefOf(evidence, EFFORT, prior);
  const chances = [...chancesOf(belief)];
  const exact = belief.fleets !== null;
  // Ships that may touch hinder each other so little that a sample would only add noise.
  if (exact || rules.spacing === 'touching' || !belief.explanations) return { chances, exact };

  const { fleets, counts } = sampleFleets(evidence, belief.explanations, prior, draws);
  const blend = (chance: number, cell: number): number =>
    chance > 0 ? (chance * ESTIMATE_IN_FLEETS + counts[cell]!) / (ESTIMATE_IN_FLEETS + fleets) : 0;
  return { chances: chances.map(blend), exact };
}
