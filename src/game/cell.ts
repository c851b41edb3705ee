import { fail, ok, type Result } from './result.js';
import { normalizeTyped } from './typed.js';

/** Counted from 0: B7 is column 1, row 6. */
export interface Cell {
  readonly col: number;
  readonly row: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface NotationError {
  readonly code: 'not-a-position' | 'not-a-ship';
  readonly text: string;
}

/** One cell each way. */
export const STEP = {
  right: { col: 1, row: 0 },
  left: { col: -1, row: 0 },
  down: { col: 0, row: 1 },
  up: { col: 0, row: -1 },
} as const;
export const STEPS: readonly Cell[] = Object.values(STEP);

const LETTER_A = 65;

export function sameCell(a: Cell, b: Cell): boolean {
  return a.col === b.col && a.row === b.row;
}

export function stepsBetween(a: Cell, b: Cell): number {
  return Math.abs(a.col - b.col) + Math.abs(a.row - b.row);
}

export function areNeighbours(a: Cell, b: Cell): boolean {
  return stepsBetween(a, b) === 1;
}

export function onGrid(size: Size, { col, row }: Cell): boolean {
  return col >= 0 && row >= 0 && col < size.width && row < size.height;
}

/** Grids are flat arrays, row after row. */
export function indexOf(size: Size, cell: Cell): number {
  return cell.row * size.width + cell.col;
}

export function cellAt(size: Size, index: number): Cell {
  return { col: index % size.width, row: Math.floor(index / size.width) };
}

export function allCells(size: Size): Cell[] {
  return Array.from({ length: size.width * size.height }, (_, index) => cellAt(size, index));
}

export function columnLetter(col: number): string {
  return String.fromCharCode(LETTER_A + col);
}

export function formatCell(cell: Cell): string {
  return `${columnLetter(cell.col)}${cell.row + 1}`;
}

const VERB = /^(?:(?:FIRE|SHOOT|ATTACK|STRIKE|BOMB|TRY):? )?(?:AT |ON )?/;
const GAP = ' ?[-,.:]? ?';
const LETTER_FIRST = `[A-Z]${GAP}\\d{1,3}`;
const NUMBER_FIRST = `\\d{1,3}${GAP}[A-Z]`;
const UNBROKEN = '[A-Z]\\d{1,3}|\\d{1,3}[A-Z]';
const LISTS = [LETTER_FIRST, NUMBER_FIRST, UNBROKEN].map(
  (position) => new RegExp(`(?:${position})(?:[-,; ]+|$)`, 'gy'),
);

function cellFrom(position: string): Cell {
  const col = position.charCodeAt(position.search(/[A-Z]/)) - LETTER_A;
  return { col, row: Number(position.replace(/\D/g, '')) - 1 };
}

/**
 * Reads a list such as `B7 c 8, D-9`. With gaps inside, all must be the same way round, or `A 1 2 B`
 * and its like would have to be guessed at. Whether the cells are on a grid is for the rules to say.
 */
export function parseCells(text: string): Result<Cell[], NotationError> {
  const typed = normalizeTyped(text).replace(VERB, '');
  for (const list of typed.endsWith('-') ? [] : LISTS) {
    const positions = typed.match(list);
    if (positions?.join('') === typed) return ok(positions.map(cellFrom));
  }
  return fail({ code: 'not-a-position', text });
}

/** Reads one position as people type it: `B7`, `b 7`, `B-7`, `b,07`, `7B`, `fire at "B7"!`. */
export function parseCell(text: string): Result<Cell, NotationError> {
  const cells = parseCells(text);
  const only = cells.ok && cells.value.length === 1 ? cells.value[0] : undefined;
  return only ? ok(only) : fail({ code: 'not-a-position', text });
}
