import { indexOf, sameCell } from '../game/cell.js';
import { leastDistance, placementsOf } from '../game/fleet.js';
import type { Rules } from '../game/rules.js';
import { cellsOf, sternOf, type Ship } from '../game/ship.js';

/** A place where a ship could lie, in the form that the inner loops want. */
export interface Berth {
  /** Its place in `Berths.all`, and in every array that holds a number for each berth. */
  readonly id: number;
  readonly ship: Ship;
  readonly cells: readonly number[];
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

export interface Berths {
  readonly all: readonly Berth[];
  readonly byLength: ReadonlyMap<number, readonly Berth[]>;
}

const cache = new WeakMap<Rules, Berths>();

/** Every berth on the empty grid. The ids depend on the grid and the fleet alone. */
export function berthsOf(rules: Rules): Berths {
  const known = cache.get(rules);
  if (known) return known;
  const all: Berth[] = [];
  const byLength = new Map<number, Berth[]>();
  for (const length of new Set(rules.fleet.map((ship) => ship.length))) {
    const berths = placementsOf(rules, length).map((ship, at) =>
      toBerth(rules, ship, all.length + at),
    );
    byLength.set(length, berths);
    all.push(...berths);
  }
  cache.set(rules, { all, byLength });
  return { all, byLength };
}

function toBerth(rules: Rules, ship: Ship, id: number): Berth {
  const cells = Array.from(cellsOf(ship), (cell) => indexOf(rules, cell));
  const { row: bottom, col: right } = sternOf(ship);
  return { id, ship, cells, top: ship.bow.row, left: ship.bow.col, bottom, right };
}

/** The ship must be a legal one under these rules. */
export function berthOf(rules: Rules, { bow, length, direction }: Ship): Berth {
  const berths = berthsOf(rules).byLength.get(length)!;
  return berths.find(({ ship }) => ship.direction === direction && sameCell(ship.bow, bow))!;
}

/** How many cells of water must lie between two ships. */
export function marginOf(rules: Rules): number {
  return leastDistance(rules) - 1;
}

export function clash(a: Berth, b: Berth, margin: number): boolean {
  return (
    a.left <= b.right + margin &&
    b.left <= a.right + margin &&
    a.top <= b.bottom + margin &&
    b.top <= a.bottom + margin
  );
}

/** Those of the berths, from `start` on, that stay possible once a ship lies on `taken`. */
export function clearOf(
  berths: readonly Berth[],
  taken: Berth,
  margin: number,
  start = 0,
): Berth[] {
  const clear: Berth[] = [];
  for (let at = start; at < berths.length; at++) {
    if (!clash(berths[at]!, taken, margin)) clear.push(berths[at]!);
  }
  return clear;
}

/** Adds up a number for each berth. */
export function totalOf(berths: readonly Berth[], values: Float64Array): number {
  let total = 0;
  for (const berth of berths) total += values[berth.id]!;
  return total;
}

export function productOf(berths: readonly Berth[], values: Float64Array): number {
  let product = 1;
  for (const berth of berths) product *= values[berth.id]!;
  return product;
}

/** Adds each berth's value to each cell under it. */
export function spread(sums: Float64Array, berths: readonly Berth[], values: Float64Array): void {
  for (const { id, cells } of berths) {
    const value = values[id]!;
    for (let step = 0; step < cells.length; step++) sums[cells[step]!]! += value;
  }
}
