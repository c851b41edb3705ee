import type { Cell, Size } from '../game/cell.js';

export interface Rect extends Size {
  readonly x: number;
  readonly y: number;
}

export const SMALLEST: Size = { width: 40, height: 16 };

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** A rectangle of at most this size, in the middle of the terminal. */
export function centred(terminal: Size, wanted: Size): Rect {
  const width = Math.min(terminal.width, wanted.width);
  const height = Math.min(terminal.height, wanted.height);
  const x = Math.floor((terminal.width - width) / 2);
  return { x, y: Math.floor((terminal.height - height) / 2), width, height };
}

/** Some rows of a rectangle; a negative `from` counts from the bottom. */
export function rowsOf(rect: Rect, from: number, height = 1): Rect {
  return { ...rect, y: rect.y + (from < 0 ? rect.height + from : from), height };
}

export function inset({ x, y, width, height }: Rect, across: number, down = 0): Rect {
  return { x: x + across, y: y + down, width: width - 2 * across, height: height - 2 * down };
}

/** The first of `visible` items to show out of `total`, moved no further than `focus` needs. */
export function scrolledTo(first: number, focus: number, visible: number, total: number): number {
  return clamp(clamp(first, focus - visible + 1, focus), 0, Math.max(0, total - visible));
}

/** A cursor stops at the edges. */
export function stepped(grid: Size, from: Cell, by: Cell): Cell {
  return {
    col: clamp(from.col + by.col, 0, grid.width - 1),
    row: clamp(from.row + by.row, 0, grid.height - 1),
  };
}
