import { cellAt, indexOf, onGrid, type Cell } from '../game/cell.js';
import type { Mark } from '../game/chart.js';
import { STEPS } from '../opponent/aim.js';
import type { Evidence, ShipGroup } from '../opponent/evidence.js';
import type { Placement } from '../opponent/placements.js';

/** The cells from this one to the edge, nearest first, and without it. */
export function ray({ rules }: Evidence, from: number, step: Cell): number[] {
  const cells: number[] = [];
  let { col, row } = cellAt(rules, from);
  while (onGrid(rules, { col: (col += step.col), row: (row += step.row) })) {
    cells.push(indexOf(rules, { col, row }));
  }
  return cells;
}

/** The start of a ray, for as long as its cells have one of the marks. */
export function runOf(evidence: Evidence, from: number, step: Cell, ...marks: Mark[]): number[] {
  const cells = ray(evidence, from, step);
  const end = cells.findIndex((cell) => !marks.includes(evidence.chart.marks[cell]!));
  return end < 0 ? cells : cells.slice(0, end);
}

/** Each straight run of open hits that starts next to the cell, nearest hit first. */
export function hitsNextTo(evidence: Evidence, cell: number): number[][] {
  return STEPS.map((step) => runOf(evidence, cell, step, 'hit')).filter((run) => run.length > 0);
}

export function isNextToHit(evidence: Evidence, cell: number): boolean {
  return hitsNextTo(evidence, cell).length > 0;
}

export function over(placements: readonly Placement[], cell: number): Placement[] {
  return placements.filter(({ cells }) => cells.includes(cell));
}

/** The shortest ships afloat, unless all of them are known to have been hit. */
export function smallestHidden({ groups }: Evidence): ShipGroup | undefined {
  return groups.find(({ length, hidden }) => length === groups.at(-1)!.length && hidden.length > 0);
}
