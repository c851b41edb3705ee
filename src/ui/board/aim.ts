import { formatCell, onGrid, parseCells, sameCell, type Cell, type Size } from '../../game/cell.js';
import { mustBeEmpty } from '../../game/chart.js';
import { volleySize, type GameState } from '../../game/game.js';
import { targetError } from '../../game/reducer.js';
import type { Seat } from '../../game/seat.js';
import { describeRefusal } from '../../text/refusals.js';
import { count } from '../../text/words.js';

/** Where one player points, and what they have marked or typed. It is never saved. */
export interface Aim {
  readonly cursor: Cell;
  /** The salvo so far. */
  readonly marks: readonly Cell[];
  /** The position being typed, while that prompt is open. */
  readonly typed: string | null;
  readonly refusal: string | null;
  /** The volley at empty water that has been asked about once. */
  readonly warned: string | null;
}

export const FIRST_AIM: Aim = {
  cursor: { col: 0, row: 0 },
  marks: [],
  typed: null,
  refusal: null,
  warned: null,
};

/** What is being aimed at. */
export interface Target {
  readonly game: GameState;
  readonly seat: Seat;
  /** Whether the grid shows that the cell must be empty. */
  readonly isEmpty: (cell: Cell) => boolean;
}

export type AimAction =
  | { readonly type: 'point'; readonly cell: Cell }
  | { readonly type: 'type'; readonly text: string; readonly grid: Size }
  | { readonly type: 'mark'; readonly cells: readonly Cell[]; readonly target: Target }
  | { readonly type: 'refuse'; readonly why: string }
  | { readonly type: 'warn'; readonly why: string; readonly cells: readonly Cell[] }
  /** `done`: the volley is fired, or the turn is over. */
  | { readonly type: 'any-key' | 'game-moved' | 'close-prompt' | 'done' };

/** The cursor follows the last position in the text, or the column if that is all there is of it. */
export function followed(cursor: Cell, text: string, grid: Size): Cell {
  const cells = [text, `${text}${cursor.row + 1}`].map(parseCells).find((read) => read.ok);
  const cell = cells?.value.at(-1);
  return cell && onGrid(grid, cell) ? cell : cursor;
}

function refused(aim: Aim, refusal: string): Aim {
  return { ...aim, refusal, typed: aim.typed === null ? null : '' };
}

/** Each cell is marked, or freed if it was. One that is refused undoes them all. */
function withMarks(aim: Aim, cells: readonly Cell[], { game, seat }: Target): Aim {
  const size = volleySize(game, seat);
  let { marks } = aim;
  for (const cell of cells) {
    const others = marks.filter((mark) => !sameCell(mark, cell));
    const error = targetError(game, seat, cell);
    if (error) return refused(aim, describeRefusal(game.rules, error));
    if (others.length >= size && others.length === marks.length) {
      const room = size - aim.marks.length;
      if (room > 0) return refused(aim, `The salvo has room for ${count(room, 'more cell')}.`);
      const refusal = `The salvo has its ${count(size, 'shot')}. Enter fires; Space on a mark frees it.`;
      return { ...aim, refusal, typed: null };
    }
    marks = others.length < marks.length ? others : [...marks, cell];
  }
  return { ...aim, marks, typed: null };
}

export function reduceAim(aim: Aim, action: AimAction): Aim {
  switch (action.type) {
    case 'game-moved':
      // The prompt that a refusal has emptied would hide whose turn it is.
      return aim.refusal ? { ...aim, refusal: null, typed: aim.typed || null } : aim;
    case 'any-key':
      return aim.refusal ? { ...aim, refusal: null } : aim;
    case 'point':
      return { ...aim, cursor: action.cell, typed: null, warned: null };
    case 'type':
      return {
        ...aim,
        refusal: null,
        typed: action.text,
        cursor: followed(aim.cursor, action.text, action.grid),
      };
    case 'mark':
      return withMarks(aim, action.cells, action.target);
    case 'refuse':
      return refused(aim, action.why);
    case 'warn':
      // The cursor or the marks now hold what was typed, so that another position starts afresh.
      return {
        ...aim,
        marks: aim.typed === null ? aim.marks : action.cells.length > 1 ? action.cells : [],
        typed: null,
        refusal: action.why,
        warned: action.cells.map(formatCell).join(),
      };
    case 'close-prompt':
      return { ...aim, typed: null, warned: null };
    case 'done':
      return { ...FIRST_AIM, cursor: aim.cursor };
  }
}

/** What Enter does: the cells to fire at, or else what becomes of the aim. */
export function triggerOf(
  aim: Aim,
  target: Target,
): { readonly fire: readonly Cell[] } | AimAction {
  const { game, seat, isEmpty } = target;
  const size = volleySize(game, seat);
  const typed = aim.typed === null ? null : parseCells(aim.typed);
  if (typed && !typed.ok) return { type: 'refuse', why: describeRefusal(game.rules, typed.error) };
  // Fewer positions than a salvo takes are marked, not fired.
  if (typed && typed.value.length < size) return { type: 'mark', cells: typed.value, target };
  const cells = typed?.value ?? (size === 1 && aim.marks.length === 0 ? [aim.cursor] : aim.marks);
  if (cells.length < size) {
    const why = `Mark ${count(size - cells.length, 'more cell')} with Space, then press Enter.`;
    return { type: 'refuse', why };
  }
  const isLegal = cells.length === size && !cells.some((cell) => targetError(game, seat, cell));
  const empty = (isLegal ? cells.filter(isEmpty) : []).map(formatCell).join(', ');
  const volley = cells.map(formatCell).join();
  if (!empty || volley === aim.warned) return { fire: cells };
  const isTouching = cells.some((cell) => mustBeEmpty(game.rules, game.charts[seat], cell));
  const reason = isTouching ? ' Ships never touch.' : '';
  return {
    type: 'warn',
    why: `No ship can be at ${empty}.${reason} Enter again fires anyway.`,
    cells,
  };
}
