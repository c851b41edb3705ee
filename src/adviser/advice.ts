import { oddsOf, type Odds } from '../analysis/odds.js';
import { cellAt, type Cell } from '../game/cell.js';
import type { Chart } from '../game/chart.js';
import { pick, seededRandom } from '../game/random.js';
import type { Rules } from '../game/rules.js';
import { callVolley } from '../opponent/aim.js';
import { aimHard } from '../opponent/hard.js';
import type { Expect } from '../opponent/people.js';
import { certaintyOf, type Certainty } from './certainty.js';

export interface Advice extends Odds, Certainty {
  /** Never one that is proven empty, so a salvo may come up short. */
  readonly cells: readonly Cell[];
}

export interface Request {
  /** How many cells are wanted. */
  readonly count: number;
  /** Settles ties, so that the same chart gets the same advice again. */
  readonly seed: number;
  readonly expect: Expect;
}

// An estimate may reach 1, but only what is proven should read as certain.
const UNSURE = 1 - 1e-6;

/** What `hard` would fire at, with the odds and what is certain. */
export function adviceFor(rules: Rules, chart: Chart, { count, seed, expect }: Request): Advice {
  const odds = oddsOf(rules, chart, expect);
  const { certain, proven } = certaintyOf(rules, chart, odds);
  const isWasted = (cell: number): boolean => certain[cell] === 'water';
  const aim = { ...aimHard({ rules, chart, count, pastFleets: [], expect }), isWasted };
  const random = seededRandom(seed, 'advice', chart.shots.length);
  const cells = callVolley(aim, chart, count, (tied) => pick(random, tied))
    .filter((cell) => !isWasted(cell))
    .map((cell) => cellAt(rules, cell));
  const chances = odds.chances.map((chance, cell) =>
    certain[cell] ? Number(certain[cell] === 'ship') : Math.min(chance, UNSURE),
  );
  return { cells, chances, exact: odds.exact, certain, proven };
}
