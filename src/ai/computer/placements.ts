import { indexOf, type Size } from '../../game/cell.js';
import { leastDistance, placementsOf } from '../../game/fleet.js';
import { perRules, type Rules } from '../../game/rules.js';
import { cellsOf, sameShip, sternOf, type Ship } from '../../game/ship.js';

/** A place where a ship could lie, in the form that the inner loops want. */
export interface Placement {
  /** Its place in `PlacementTable.all`, and in every array that holds a number for each placement. */
  readonly id: number;
  readonly ship: Ship;
  readonly cells: readonly number[];
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

/** The rectangle that a ship, or a single cell, covers. */
export type Extent = Pick<Placement, 'top' | 'left' | 'bottom' | 'right'>;

interface PlacementTable {
  readonly all: readonly Placement[];
  readonly byLength: ReadonlyMap<number, readonly Placement[]>;
}

/** Every placement on the empty grid. The ids depend on the grid and the fleet alone. */
export const placementTable = perRules((rules): PlacementTable => {
  const all: Placement[] = [];
  const byLength = new Map<number, Placement[]>();
  for (const length of new Set(rules.fleet.map((ship) => ship.length))) {
    const placements = placementsOf(rules, length).map((ship, at) =>
      toPlacement(rules, ship, all.length + at),
    );
    byLength.set(length, placements);
    all.push(...placements);
  }
  return { all, byLength };
});

function toPlacement(rules: Rules, ship: Ship, id: number): Placement {
  const cells = Array.from(cellsOf(ship), (cell) => indexOf(rules, cell));
  const { row: bottom, col: right } = sternOf(ship);
  return { id, ship, cells, top: ship.bow.row, left: ship.bow.col, bottom, right };
}

/** The ship must be a legal one under these rules. */
export function placementOf(rules: Rules, ship: Ship): Placement {
  const placements = placementTable(rules).byLength.get(ship.length)!;
  return placements.find((placement) => sameShip(placement.ship, ship))!;
}

/** How many cells of water must lie between two ships. */
export function marginOf(rules: Rules): number {
  return leastDistance(rules) - 1;
}

export function isAlongEdge(
  { width, height }: Size,
  { top, left, bottom, right }: Extent,
): boolean {
  return bottom === 0 || right === 0 || top === height - 1 || left === width - 1;
}

export function over(placements: readonly Placement[], cell: number): Placement[] {
  return placements.filter(({ cells }) => cells.includes(cell));
}

/** For each cell, those of the placements that lie over it. */
export function overEachCell(
  { width, height }: Size,
  placements: readonly Placement[],
): Placement[][] {
  const lists = Array.from({ length: width * height }, (): Placement[] => []);
  for (const placement of placements) {
    for (const cell of placement.cells) lists[cell]!.push(placement);
  }
  return lists;
}

export function clash(a: Placement, b: Placement, margin: number): boolean {
  return (
    a.left <= b.right + margin &&
    b.left <= a.right + margin &&
    a.top <= b.bottom + margin &&
    b.top <= a.bottom + margin
  );
}

/** Those of the placements, from `start` on, that stay possible once a ship lies on `taken`. */
export function clearOf(
  placements: readonly Placement[],
  taken: Placement,
  margin: number,
  start = 0,
): Placement[] {
  const clear: Placement[] = [];
  for (let at = start; at < placements.length; at++) {
    if (!clash(placements[at]!, taken, margin)) clear.push(placements[at]!);
  }
  return clear;
}

/** Adds up a number for each placement. */
export function totalOf(placements: readonly Placement[], values: Float64Array): number {
  let total = 0;
  for (const placement of placements) total += values[placement.id]!;
  return total;
}

export function productOf(placements: readonly Placement[], values: Float64Array): number {
  let product = 1;
  for (const placement of placements) product *= values[placement.id]!;
  return product;
}

/** Adds each placement's value to each cell under it. */
export function spread(
  sums: Float64Array,
  placements: readonly Placement[],
  values: Float64Array,
): void {
  for (const { id, cells } of placements) {
    const value = values[id]!;
    for (let step = 0; step < cells.length; step++) sums[cells[step]!]! += value;
  }
}
