import { columnLetter, formatCell, indexOf, type Cell, type Size } from '../game/cell.js';
import type { Mark } from '../game/chart.js';
import { percent } from './words.js';

/** As `C5: 21%`. */
export function describeChance(grid: Size, chances: readonly number[], cell: Cell): string {
  return `${formatCell(cell)}: ${percent(chances[indexOf(grid, cell)] ?? 0)}`;
}

/** How the boards show a player's shots. */
export const BOARD_MARKS: Record<Mark, string> = {
  unknown: '[ ]',
  miss: '[0]',
  hit: '[x]',
  sunk: '[x]',
};

/** A grid as lines of text, three columns a cell. Its letters label the columns, or the rows. */
export function textGrid(
  size: Size,
  draw: (cell: Cell) => string,
  letters: 'columns' | 'rows' = 'columns',
): string[] {
  const lettered = Array.from({ length: size.width }, (_, col) => ({
    col,
    label: columnLetter(col),
  }));
  const numbered = Array.from({ length: size.height }, (_, row) => ({ row, label: `${row + 1}` }));
  const [across, down] = letters === 'columns' ? [lettered, numbered] : [numbered, lettered];
  const top = `   ${across.map(({ label }) => `${label.padStart(2)} `).join('')}`;
  const rows = down.map(
    (side) =>
      `${side.label.padStart(2)} ${across.map((one) => draw({ col: 0, row: 0, ...side, ...one })).join('')}`,
  );
  return [top, ...rows].map((line) => line.trimEnd());
}

/** A share as one digit, 1 to 9, against the largest on its map; 0 only for none at all. */
export function heatLevel(share: number, largest: number): number {
  return share > 0 ? Math.min(9, Math.ceil((share / largest) * 9 - 1e-9)) : 0;
}
