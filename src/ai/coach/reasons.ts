import { cellAt, indexOf, onGrid, STEPS, type Cell } from '../../game/cell.js';
import { isBesideWreck, mustBeEmpty, type Mark } from '../../game/chart.js';
import { cellsOf, isNear } from '../../game/ship.js';
import type { Evidence } from '../computer/evidence.js';
import { over, placementTable } from '../computer/placements.js';

export const MISTAKES = [
  'beside-wreck',
  'no-ship-fits',
  'left-the-line',
  'left-a-hit',
  'covered',
  'long-odds',
] as const;

export type Mistake = (typeof MISTAKES)[number];

/** A kind of place to aim at. */
export type Place = 'edges' | 'middle' | 'clear-water' | 'roomy-side';

/** Why a shot was costly. */
export type Reason = {
  /** What to point at on the grid. */
  readonly cells: readonly Cell[];
  /** Where the shot should have been, if the odds of this very chart single out a kind of place. */
  readonly place?: Place | undefined;
} & (
  | { readonly kind: 'beside-wreck' | 'left-the-line' | 'left-a-hit' | 'covered' }
  | {
      readonly kind: 'no-ship-fits';
      readonly cause: 'gap';
      readonly gap: number;
      readonly length: number;
    }
  | { readonly kind: 'no-ship-fits'; readonly cause: 'touches-hit' | 'other-ships' }
  | { readonly kind: 'long-odds'; readonly isCramped: boolean }
);

/** A costly shot, beside the one to have taken. Cells are by index. */
interface Comparison {
  readonly evidence: Evidence;
  readonly chances: readonly number[];
  readonly shot: number;
  readonly best: number;
  /** The whole volley that the shot was part of. */
  readonly volley: readonly number[];
}

/** The first reason that holds: the more particular ones are the more useful next time. */
export function reasonFor(comparison: Comparison): Reason {
  return (
    besideWreck(comparison) ??
    leftTheLine(comparison) ??
    noShipFits(comparison) ??
    leftAHit(comparison) ??
    noFleetFits(comparison) ?? {
      place: likelierPlace(comparison),
      ...(covered(comparison) ?? longOdds(comparison)),
    }
  );
}

function cellsAt({ rules }: Evidence, indexes: readonly number[]): Cell[] {
  return [...new Set(indexes)].sort((a, b) => a - b).map((index) => cellAt(rules, index));
}

/** The cells from this one to the edge, nearest first, and without it. */
function ray({ rules }: Evidence, from: number, step: Cell): number[] {
  const cells: number[] = [];
  let { col, row } = cellAt(rules, from);
  while (onGrid(rules, { col: (col += step.col), row: (row += step.row) })) {
    cells.push(indexOf(rules, { col, row }));
  }
  return cells;
}

/** The start of a ray, for as long as its cells have one of the marks. */
function runOf(evidence: Evidence, from: number, step: Cell, ...marks: Mark[]): number[] {
  const cells = ray(evidence, from, step);
  const end = cells.findIndex((cell) => !marks.includes(evidence.chart.marks[cell]!));
  return end < 0 ? cells : cells.slice(0, end);
}

/** Each straight run of open hits that starts next to the cell, nearest hit first. */
function hitsNextTo(evidence: Evidence, cell: number): number[][] {
  return STEPS.map((step) => runOf(evidence, cell, step, 'hit')).filter((run) => run.length > 0);
}

export function isNextToHit(evidence: Evidence, cell: number): boolean {
  return hitsNextTo(evidence, cell).length > 0;
}

function besideWreck({ evidence, shot }: Comparison): Reason | null {
  const { rules, chart } = evidence;
  const cell = cellAt(rules, shot);
  if (!isBesideWreck(rules, chart, cell)) return null;
  const cells = chart.wrecks.flatMap((ship) => (ship && isNear(ship, cell) ? cellsOf(ship) : []));
  return { kind: 'beside-wreck', cells };
}

/** The runs of hits next to the cell that one ship afloat could share with it. */
function runsToFollow(evidence: Evidence, cell: number): number[][] {
  const struck = evidence.groups.flatMap((group) => over(group.struck, cell));
  return hitsNextTo(evidence, cell).filter((run) =>
    struck.some(({ cells }) => run.every((hit) => cells.includes(hit))),
  );
}

function leftTheLine({ evidence, shot, best }: Comparison): Reason | null {
  const beside = hitsNextTo(evidence, shot);
  if (beside.some((run) => run.length > 1)) return null;
  const line = runsToFollow(evidence, best).find(
    (run) => run.length > 1 && beside.some(([hit]) => run.includes(hit!)),
  );
  return line ? { kind: 'left-the-line', cells: cellsAt(evidence, line) } : null;
}

/** Where a glance at the cell's neighbours would have shown it. */
function noShipFits({ evidence, shot, chances }: Comparison): Reason | null {
  if (chances[shot]! > 0) return null;
  const kind = 'no-ship-fits';
  const runs = STEPS.map((step) => runOf(evidence, shot, step, 'unknown', 'hit').length);
  const [right = 0, left = 0, down = 0, up = 0] = runs;
  const gap = 1 + Math.max(up + down, left + right);
  const { length } = evidence.groups.at(-1)!;
  if (gap < length) {
    const walls = STEPS.flatMap((step, at) => ray(evidence, shot, step)[runs[at]!] ?? []);
    return { kind, cause: 'gap', gap, length, cells: cellsAt(evidence, walls) };
  }
  const { col, row } = cellAt(evidence.rules, shot);
  const corners = cellsAt(evidence, evidence.margin > 0 ? evidence.hits : []).filter(
    (hit) => Math.abs(hit.col - col) === 1 && Math.abs(hit.row - row) === 1,
  );
  return corners.length > 0 ? { kind, cause: 'touches-hit', cells: corners } : null;
}

function noFleetFits({ shot, chances }: Comparison): Reason | null {
  return chances[shot]! > 0 ? null : { kind: 'no-ship-fits', cause: 'other-ships', cells: [] };
}

function leftAHit(comparison: Comparison): Reason | null {
  const { evidence, shot, best, volley } = comparison;
  const followsUp = (cell: number): boolean => isNextToHit(evidence, cell);
  // On a crowded grid, the cells beside a hit may be no likelier than any other.
  if (followsUp(shot) || !(leadOf(comparison, followsUp) > 1)) return null;
  const followed = volley.flatMap((cell) => hitsNextTo(evidence, cell).flat());
  // Where sinkings are only named, a hit may turn out to be on a wreck.
  const isAfloat = (hit: number): boolean =>
    evidence.wrecks.every(({ struck }) => over(struck, hit).length === 0);
  const left = runsToFollow(evidence, best).find((run) =>
    run.every((hit) => isAfloat(hit) && !followed.includes(hit)),
  );
  return left ? { kind: 'left-a-hit', cells: cellsAt(evidence, left) } : null;
}

/** Earlier misses had ruled out at least half of the ways for the smallest ship to lie there. */
function covered({ evidence, shot, best }: Comparison): Reason | null {
  const { length } = evidence.groups.at(-1)!;
  // There is none if all the shortest ships afloat are known to have been hit.
  const smallest = evidence.groups.find((one) => one.length === length && one.hidden.length > 0);
  if (!smallest || isNextToHit(evidence, shot) || isNextToHit(evidence, best)) return null;
  const isMiss = (cell: number): boolean => evidence.chart.marks[cell] === 'miss';
  const atFirst = over(placementTable(evidence.rules).byLength.get(length)!, shot);
  const missed = atFirst.filter(({ cells }) => cells.some(isMiss));
  const isRoomier = over(smallest.hidden, shot).length >= over(smallest.hidden, best).length;
  if (missed.length * 2 < atFirst.length || isRoomier) return null;
  const misses = STEPS.flatMap(
    (step) =>
      ray(evidence, shot, step)
        .slice(0, length - 1)
        .find(isMiss) ?? [],
  );
  return { kind: 'covered', cells: cellsAt(evidence, misses) };
}

// With a smaller lead than this in ways to lie, it is the chances that tell the story.
const FAR_MORE = 1.5;

function longOdds({ evidence, shot, best }: Comparison): Reason {
  const throughHit = runsToFollow(evidence, best).length > 0;
  const waysAt = (cell: number): number =>
    evidence.groups.flatMap(({ struck, hidden }) =>
      over(throughHit ? struck : struck.concat(hidden), cell),
    ).length;
  const isCramped = waysAt(shot) > 0 && waysAt(best) >= waysAt(shot) * FAR_MORE;
  const isWrongSide = isCramped && throughHit && isNextToHit(evidence, shot);
  // The heat map is what shows this one.
  return { kind: 'long-odds', isCramped, cells: [], ...(isWrongSide && { place: 'roomy-side' }) };
}

/** How many times likelier the cells of a kind are, on average, than both the shot and the rest. */
function leadOf({ evidence, chances, shot }: Comparison, has: (cell: number) => boolean): number {
  const { rules, chart } = evidence;
  const open = [...chances.keys()].filter(
    (cell) => chart.marks[cell] === 'unknown' && !mustBeEmpty(rules, chart, cellAt(rules, cell)),
  );
  const meanOf = (cells: number[]): number =>
    cells.reduce((sum, cell) => sum + chances[cell]!, 0) / cells.length;
  const rest = meanOf(open.filter((cell) => !has(cell)));
  return meanOf(open.filter(has)) / Math.max(chances[shot]!, rest);
}

// With less of a lead, a kind of place is not worth naming.
const CLEAR_LEAD = 1.15;

function likelierPlace(comparison: Comparison): Place | undefined {
  const { evidence, shot, best } = comparison;
  const { rules, hits } = evidence;
  if (hits.length > 0) return undefined;
  const depthOf = (cell: number): number => {
    const { col, row } = cellAt(rules, cell);
    return Math.min(col, row, rules.width - 1 - col, rules.height - 1 - row);
  };
  const places: [Place, (cell: number) => boolean][] = [
    ['edges', (cell) => depthOf(cell) === 0],
    ['middle', (cell) => depthOf(cell) > depthOf(shot)],
    ['clear-water', (cell) => STEPS.every((step) => !runOf(evidence, cell, step, 'miss').length)],
  ];
  return places.find(
    ([, has]) => has(best) && !has(shot) && leadOf(comparison, has) >= CLEAR_LEAD,
  )?.[0];
}
