import { cellAt, type Cell } from '../../game/cell.js';
import { isBesideWreck } from '../../game/chart.js';
import { cellsOf, isNear } from '../../game/ship.js';
import type { Evidence } from '../computer/evidence.js';
import { over, placementTable } from '../computer/placements.js';
import { STEPS } from '../computer/strategy.js';
import { hitsNextTo, isNextToHit, ray, runOf, smallestHidden } from './study.js';

export const MISTAKES = [
  'beside-wreck',
  'no-ship-fits',
  'left-the-line',
  'left-a-hit',
  'covered',
  'long-odds',
] as const;

export type Mistake = (typeof MISTAKES)[number];

/** In how many ways ships could lie on the shot, and on the best cell, each ship taken alone. */
type Ways = readonly [shot: number, best: number];

/** Why a shot was costly. `cells` are what to point at on the grid. */
export type Reason = { readonly cells: readonly Cell[] } & (
  | { readonly kind: 'beside-wreck' | 'left-the-line' | 'left-a-hit' }
  | {
      readonly kind: 'no-ship-fits';
      readonly cause: 'gap';
      readonly gap: number;
      readonly length: number;
    }
  | { readonly kind: 'no-ship-fits'; readonly cause: 'touches-hit' | 'other-ships' }
  | { readonly kind: 'covered'; readonly length: number; readonly ways: Ways }
  | { readonly kind: 'long-odds'; readonly ways: Ways; readonly throughHit: boolean }
);

/** A costly shot, beside the one to have taken. Cells are by index. */
interface Comparison {
  readonly evidence: Evidence;
  readonly shot: number;
  readonly chance: number;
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
    noFleetFits(comparison) ??
    covered(comparison) ??
    longOdds(comparison)
  );
}

function cellsAt({ rules }: Evidence, indexes: readonly number[]): Cell[] {
  return [...new Set(indexes)].sort((a, b) => a - b).map((index) => cellAt(rules, index));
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
function noShipFits({ evidence, shot, chance }: Comparison): Reason | null {
  if (chance > 0) return null;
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

function noFleetFits({ chance }: Comparison): Reason | null {
  return chance > 0 ? null : { kind: 'no-ship-fits', cause: 'other-ships', cells: [] };
}

function leftAHit({ evidence, shot, best, volley }: Comparison): Reason | null {
  if (isNextToHit(evidence, shot)) return null;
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
  const smallest = smallestHidden(evidence);
  if (!smallest || isNextToHit(evidence, shot) || isNextToHit(evidence, best)) return null;
  const { length, hidden } = smallest;
  const isMiss = (cell: number): boolean => evidence.chart.marks[cell] === 'miss';
  const atFirst = over(placementTable(evidence.rules).byLength.get(length)!, shot);
  const missed = atFirst.filter(({ cells }) => cells.some(isMiss));
  const ways = [over(hidden, shot).length, over(hidden, best).length] as const;
  if (missed.length * 2 < atFirst.length || ways[0] >= ways[1]) return null;
  const misses = STEPS.flatMap(
    (step) =>
      ray(evidence, shot, step)
        .slice(0, length - 1)
        .find(isMiss) ?? [],
  );
  return { kind: 'covered', length, ways, cells: cellsAt(evidence, misses) };
}

function longOdds({ evidence, shot, best }: Comparison): Reason {
  const throughHit = runsToFollow(evidence, best).length > 0;
  const waysAt = (cell: number): number =>
    evidence.groups.flatMap(({ struck, hidden }) =>
      over(throughHit ? struck : struck.concat(hidden), cell),
    ).length;
  // The heat map is what shows this one.
  return { kind: 'long-odds', ways: [waysAt(shot), waysAt(best)], throughHit, cells: [] };
}
