import { columnLetter, type Cell, type Size } from '../game/cell.js';
import type { Mark } from '../game/chart.js';

/** How the boards show a player's shots. */
export const BOARD_MARKS: Record<Mark, string> = {
  unknown: '[ ]',
  miss: '[0]',
  hit: '[x]',
  sunk: '[x]',
};

/** A grid as lines of text, three columns a cell. */
export function textGrid(size: Size, draw: (cell: Cell) => string): string[] {
  const cols = Array.from({ length: size.width }, (_, col) => col);
  const rows = Array.from(
    { length: size.height },
    (_, row) => `${String(row + 1).padStart(2)} ${cols.map((col) => draw({ col, row })).join('')}`,
  );
  const letters = `   ${cols.map((col) => ` ${columnLetter(col)} `).join('')}`;
  return [letters, ...rows].map((line) => line.trimEnd());
}

/** A share as one digit, 1 to 9, against the largest on its map; 0 only for none at all. */
export function heatLevel(share: number, largest: number): number {
  return share > 0 ? Math.min(9, Math.ceil((share / largest) * 9 - 1e-9)) : 0;
}
