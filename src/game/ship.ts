import {
  formatCell,
  parseCell,
  parseCells,
  sameCell,
  stepsBetween,
  type Cell,
  type NotationError,
} from './cell.js';
import { fail, ok, type Result } from './result.js';
import { normalizeTyped } from './typed.js';

export type Direction = 'across' | 'down';

/** A ship where it lies. The bow is its top left cell; a one-cell ship always lies across. */
export interface Ship {
  readonly bow: Cell;
  readonly length: number;
  readonly direction: Direction;
}

export function shipAt(bow: Cell, length: number, direction: Direction): Ship {
  return { bow, length, direction: length === 1 ? 'across' : direction };
}

export function sameShip(a: Ship, b: Ship): boolean {
  return sameCell(a.bow, b.bow) && a.length === b.length && a.direction === b.direction;
}

function cellAlong({ bow, direction }: Ship, step: number): Cell {
  return direction === 'across'
    ? { col: bow.col + step, row: bow.row }
    : { col: bow.col, row: bow.row + step };
}

export function sternOf(ship: Ship): Cell {
  return cellAlong(ship, ship.length - 1);
}

export function cellsOf(ship: Ship): Cell[] {
  const cells: Cell[] = [];
  for (let step = 0; step < ship.length; step++) cells.push(cellAlong(ship, step));
  return cells;
}

/** King's moves between the nearest cells: 0 when the ships overlap, 1 when they touch. */
export function distance(a: Ship, b: Ship): number {
  const sternA = sternOf(a);
  const sternB = sternOf(b);
  return Math.max(
    0,
    a.bow.col - sternB.col,
    b.bow.col - sternA.col,
    a.bow.row - sternB.row,
    b.bow.row - sternA.row,
  );
}

export function covers(ship: Ship, { col, row }: Cell): boolean {
  const stern = sternOf(ship);
  return col >= ship.bow.col && col <= stern.col && row >= ship.bow.row && row <= stern.row;
}

/** Whether the cell is under the ship or next to it, diagonals included. */
export function isNear(ship: Ship, cell: Cell): boolean {
  return distance(ship, shipAt(cell, 1, 'across')) <= 1;
}

/** `A1-A5`, or `A1` for a one-cell ship. */
export function formatShip(ship: Ship): string {
  const bow = formatCell(ship.bow);
  return ship.length === 1 ? bow : `${bow}-${formatCell(sternOf(ship))}`;
}

/** Reads a ship by its two ends, in either order, or by its one cell. */
export function parseShip(text: string): Result<Ship, NotationError> {
  const ends = parseCells(text);
  const [from, to = from, extra] = ends.ok ? ends.value : [];
  if (!from || !to || extra || (from.col !== to.col && from.row !== to.row)) {
    return fail({ code: 'not-a-ship', text });
  }
  const bow = { col: Math.min(from.col, to.col), row: Math.min(from.row, to.row) };
  const length = stepsBetween(from, to) + 1;
  return ok(shipAt(bow, length, from.row === to.row ? 'across' : 'down'));
}

/** Reads `A1 down` or `A1 across` as a ship of the given length, as the grid is drawn, and else as `parseShip` does. */
export function parsePlacement(
  text: string,
  length: number,
  isTurned = false,
): Result<Ship, NotationError> {
  const [, position, word] = /^(.*?),? (DOWN|ACROSS)$/.exec(normalizeTyped(text)) ?? [];
  if (position === undefined) return parseShip(text);
  const bow = parseCell(position);
  if (!bow.ok) return fail({ code: 'not-a-ship', text });
  return ok(shipAt(bow.value, length, (word === 'DOWN') !== isTurned ? 'down' : 'across'));
}
