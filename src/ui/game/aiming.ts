import { sameCell, type Cell } from '../../game/cell.js';
import { volleySize, type Game } from '../../game/game.js';
import { targetError } from '../../game/reducer.js';
import { fail, ok, type Result } from '../../game/result.js';
import { other, withSeat, type Pair, type Seat } from '../../game/seat.js';
import { describeRefusal } from '../../text/refusals.js';
import { count } from '../../text/words.js';

/** Where the cursor is and what is marked: interface state, never saved. */
export interface Aiming {
  /** Each player's own. */
  readonly cursors: Pair<Cell>;
  /** The cursor on the other grid, while it is there. */
  readonly inspecting: Cell | null;
  /** The salvo so far. */
  readonly marks: readonly Cell[];
}

const A1 = { col: 0, row: 0 };

export const START: Aiming = { cursors: [A1, A1], inspecting: null, marks: [] };

/** The cursor in use, and whose shots land on the grid that it is on. */
export function focusOf(aiming: Aiming, seat: Seat): { shooter: Seat; cell: Cell } {
  const { inspecting, cursors } = aiming;
  return inspecting
    ? { shooter: other(seat), cell: inspecting }
    : { shooter: seat, cell: cursors[seat] };
}

export function pointedAt(aiming: Aiming, seat: Seat, shooter: Seat, cell: Cell): Aiming {
  if (shooter !== seat) return { ...aiming, inspecting: cell };
  return { ...aiming, inspecting: null, cursors: withSeat(aiming.cursors, seat, cell) };
}

/** Inspection starts at the last shot there, which is what a player most often looks for. */
export function onOtherGrid(aiming: Aiming, game: Game, seat: Seat): Aiming {
  const lastShot = game.charts[other(seat)].shots.at(-1)?.cell;
  return { ...aiming, inspecting: aiming.inspecting ? null : (lastShot ?? A1) };
}

export function withMarkToggled(
  aiming: Aiming,
  game: Game,
  seat: Seat,
  cell: Cell,
): Result<Aiming, string> {
  const others = aiming.marks.filter((mark) => !sameCell(mark, cell));
  if (others.length < aiming.marks.length) return ok({ ...aiming, marks: others });
  const error = targetError(game, seat, cell);
  if (error) return fail(describeRefusal(game.rules, error));
  const size = volleySize(game, seat);
  if (others.length < size) return ok({ ...aiming, marks: [...others, cell] });
  return fail(`The salvo has its ${count(size, 'shot')}. Enter fires; Space on a mark frees it.`);
}

/** What Enter fires at. */
export function volleyOf(aiming: Aiming, game: Game, seat: Seat): Result<readonly Cell[], string> {
  const size = volleySize(game, seat);
  const missing = size - aiming.marks.length;
  if (missing === 0) return ok(aiming.marks);
  if (size === 1) return ok([aiming.cursors[seat]]);
  return fail(`Mark ${count(missing, 'more cell')} with Space, then press Enter.`);
}
