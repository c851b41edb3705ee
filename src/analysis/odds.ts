import type { Chart } from '../game/chart.js';
import type { Rules } from '../game/rules.js';
import { beliefOf, chancesOf, type Effort } from '../opponent/belief.js';
import { readChart } from '../opponent/evidence.js';

export interface Odds {
  /** For each cell, the chance that it holds a ship: 0 if it has been fired at or is proven empty. */
  readonly chances: readonly number[];
  /** Whether every fleet that fits the chart was counted. If not, the chances are estimates. */
  readonly exact: boolean;
}

// No explanation is left out, or a 0 would prove nothing. The caps keep a hint within a blink.
const EFFORT: Effort = { spareShips: Infinity, steps: 6_000_000, reach: 100_000 };

/** The odds from the chart alone, taking every fleet that fits it as equally likely. */
export function oddsOf(rules: Rules, chart: Chart): Odds {
  const belief = beliefOf(readChart(rules, chart), EFFORT);
  return { chances: [...chancesOf(belief)], exact: belief.fleets !== null };
}
