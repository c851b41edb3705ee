import { cellAt, indexOf, sameCell, type Cell } from '../../game/cell.js';
import { emptyChart, markAt, withShot, type Chart } from '../../game/chart.js';
import type { Report } from '../../game/events.js';
import { pick, seededRandom } from '../../game/random.js';
import type { Rules } from '../../game/rules.js';
import { beliefOf, type Effort } from '../computer/belief.js';
import { readChart } from '../computer/evidence.js';
import { hardStrategy } from '../computer/hard.js';
import { priorFor, type FleetPrior } from '../computer/priors.js';
import { callVolley } from '../computer/strategy.js';
import { oddsOf, type Odds } from '../odds.js';
import { proofsFor } from '../proofs.js';
import { chartsOf, MOST_READINGS } from './reports.js';

interface Advice extends Odds, Certainty {
  /** Never one that is proven empty, so a salvo may come up short. */
  readonly cells: readonly Cell[];
}

interface Request {
  /** How many cells are wanted. */
  readonly count: number;
  /** Settles ties, so that the same chart gets the same advice again. */
  readonly seed: number;
  readonly expect: FleetPrior;
}

// An estimate may reach 1, but only what is proven should read as certain.
const UNSURE = 1 - 1e-6;

/** What `hard` would fire at, with the odds and what is certain. */
export function adviceFor(rules: Rules, chart: Chart, { count, seed, expect }: Request): Advice {
  const odds = oddsOf(rules, chart, expect);
  const { certain, proven } = certaintyOf(rules, chart, odds);
  const isWasted = (cell: number): boolean => certain[cell] === 'water';
  const strategy = { ...hardStrategy({ rules, chart, count, pastFleets: [], expect }), isWasted };
  const random = seededRandom(seed, 'advice', chart.shots.length);
  const cells = callVolley(strategy, chart, count, (tied) => pick(random, tied))
    .filter((cell) => !isWasted(cell))
    .map((cell) => cellAt(rules, cell));
  const chances = odds.chances.map((chance, cell) =>
    certain[cell] ? Number(certain[cell] === 'ship') : Math.min(chance, UNSURE),
  );
  return { cells, chances, exact: odds.exact, certain, proven };
}

// Enough to tell a likely reading from an unlikely one.
const WEIGHING: Effort = { spareShips: 1, steps: 500_000, reach: 2000 };

/** Advice while a ship is unknown: each chart that may be the true one counts by its fleets. */
function adviceOver(rules: Rules, charts: readonly Chart[], request: Request): Advice {
  const each = charts.map((chart) => adviceFor(rules, chart, request));
  const first = each[0]!;
  if (each.length === 1) return first;
  const weights = charts.map((chart) => {
    const evidence = readChart(rules, chart);
    return beliefOf(evidence, WEIGHING, priorFor(evidence, request.expect)).weight || 1;
  });
  const total = weights.reduce((sum, weight) => sum + weight);
  const isWhole = charts.length < MOST_READINGS;
  const certain = first.certain.map((kind, cell) =>
    isWhole && each.every((advice) => advice.certain[cell] === kind) ? kind : null,
  );
  const chances = certain.map((kind, cell) => {
    const chance = each.reduce((sum, one, at) => sum + one.chances[cell]! * weights[at]!, 0);
    return kind ? Number(kind === 'ship') : Math.min(chance / total, UNSURE);
  });
  const wanted = new Set(each.flatMap(({ cells }) => cells.map((cell) => indexOf(rules, cell))));
  const cells = [...wanted]
    .sort((a, b) => chances[b]! - chances[a]!)
    .slice(0, request.count)
    .map((cell) => cellAt(rules, cell));
  const proven = isWhole && each.every((advice) => advice.proven);
  return { cells, chances, exact: false, certain, proven };
}

export interface SalvoAdvice extends Advice {
  /** Cells of this salvo that its own answers have since proven empty. Others take their place. */
  readonly withdrawn: readonly Cell[];
}

interface SalvoRequest extends Request {
  readonly rules: Rules;
  readonly chart: Chart;
  /** What was said of the chart's shots, which may leave a ship unknown. */
  readonly reports: readonly Report[];
  /** How many of the chart's last shots belong to this salvo; `count` more are to come. */
  readonly answered: number;
}

/** A salvo is called whole and answered shot by shot, so what is left of it must stay as called. */
export function salvoAdviceFor(salvo: SalvoRequest): SalvoAdvice {
  const { rules, chart, reports, answered, ...request } = salvo;
  const fresh = adviceOver(rules, chartsOf(rules, reports, chart), request);
  if (answered === 0) return { ...fresh, withdrawn: [] };
  const before = chart.shots
    .slice(0, -answered)
    .reduce((known, shot) => withShot(rules, known, shot), emptyChart(rules));
  const charts = chartsOf(rules, reports.slice(0, -answered), before);
  const called = adviceOver(rules, charts, { ...request, count: answered + request.count }).cells;
  const open = called.filter((cell) => markAt(rules, chart, cell) === 'unknown');
  const isWater = (cell: Cell): boolean => fresh.certain[indexOf(rules, cell)] === 'water';
  const others = fresh.cells.filter((cell) => !open.some((one) => sameCell(one, cell)));
  const cells = [...open.filter((cell) => !isWater(cell)), ...others].slice(0, request.count);
  return { ...fresh, cells, withdrawn: open.filter(isWater) };
}

interface Certainty {
  /** For each unfired cell, what it is in every fleet that fits the chart; else null. */
  readonly certain: readonly ('ship' | 'water' | null)[];
  /** False if a search gave up, so that more may be certain than is marked. */
  readonly proven: boolean;
}

// A sum of exact shares may fall short of 1 by its rounding.
const SURE = 1 - 1e-9;

/** Estimated odds prove only their zeros, so the other cells are tried both ways. */
export function certaintyOf(rules: Rules, chart: Chart, { chances, exact }: Odds): Certainty {
  const { isWater, isShip, isThorough } = proofsFor(rules, chart);
  const certain = chart.marks.map((mark, cell) => {
    if (mark !== 'unknown') return null;
    const chance = chances[cell]!;
    if (chance === 0 || (!exact && isWater(cell))) return 'water';
    return (exact ? chance >= SURE : isShip(cell)) ? 'ship' : null;
  });
  return { certain, proven: isThorough() };
}
