import { formatCell, sameCell, type Cell } from '../../game/cell.js';
import { cellsLeft, mustBeEmpty } from '../../game/chart.js';
import { volleySize, type GameState } from '../../game/game.js';
import { targetError } from '../../game/reducer.js';
import type { Rules, Weapon } from '../../game/rules.js';
import type { Seat } from '../../game/seat.js';
import {
  missileOver,
  type parseMove,
  STRIKE_CELLS,
  type Heading,
  type Move,
} from '../../game/weapons.js';
import { describeRefusal } from '../../text/refusals.js';
import { count } from '../../text/words.js';
import type { ActionHelp } from '../actions.js';
import { nameOf } from '../kit/index.js';

export const MARK: ActionHelp = {
  keys: ['space'],
  label: 'mark',
  help: 'in a salvo, mark or unmark a cell',
};

export const FIRE: ActionHelp = {
  keys: ['enter', 'space'],
  label: 'fire',
  help: 'fire; or click the aimed cell',
  isMain: true,
};

interface Armed {
  readonly weapon: Weapon;
  /** Which way a missile is to fly. */
  readonly direction: Heading;
}

/** What a player has in hand while aiming. */
export interface Hand {
  /** The cells of a salvo or a strike so far. */
  readonly marks: readonly Cell[];
  readonly armed: Armed | null;
  /** The volley at empty water that the last refusal was about. */
  readonly warned: string | null;
}

export const EMPTY_HAND: Hand = { marks: [], armed: null, warned: null };

/** What is being aimed at. */
export interface Target {
  readonly game: GameState;
  readonly seat: Seat;
  /** Whether the grid shows that the cell must be empty. */
  readonly isEmpty: (cell: Cell) => boolean;
}

/** What comes of pulling the trigger: a move, a refusal, or another hand with or without a warning. */
export type Pull =
  | { readonly move: Move }
  | { readonly refusal: string }
  | { readonly hand: Hand; readonly warning?: string };

export function armedMove(rules: Rules, armed: Armed, marks: readonly Cell[], cell: Cell): Move {
  const { weapon, direction } = armed;
  if (weapon === 'missile') return missileOver(rules, cell, direction);
  return { weapon, cells: weapon === 'bomb' ? [cell] : marks };
}

/** Each cell is marked, or freed if it was. One that is refused undoes them all. */
export function marking(hand: Hand, cells: readonly Cell[], { game, seat }: Target): Pull {
  const size = hand.armed ? STRIKE_CELLS : volleySize(game, seat);
  const room = size - hand.marks.length;
  let { marks } = hand;
  for (const cell of cells) {
    const error = targetError(game, seat, cell);
    if (error) return { refusal: describeRefusal(game.rules, error) };
    const others = marks.filter((mark) => !sameCell(mark, cell));
    marks = others.length < marks.length ? others : [...marks, cell];
  }
  if (marks.length <= size) return { hand: { ...hand, marks } };
  if (room > 0) return { refusal: `There is room for ${count(room, 'more cell')}.` };
  const ways = `${nameOf(FIRE)} fires; ${nameOf(MARK)} on a mark frees it.`;
  return { hand, warning: `The salvo has its ${count(size, 'shot')}. ${ways}` };
}

/** A strike takes or gives up each cell, and flies with its last. */
function withWeapon(hand: Hand, armed: Armed, cells: readonly Cell[], target: Target): Pull {
  const { rules, charts } = target.game;
  if (armed.weapon !== 'strike') return { move: armedMove(rules, armed, [], cells.at(-1)!) };
  const pull = marking(hand, cells, target);
  const size = Math.min(STRIKE_CELLS, cellsLeft(charts[target.seat]));
  const isFull = 'hand' in pull && pull.hand.marks.length >= size;
  return isFull ? { move: { weapon: 'strike', cells: pull.hand.marks } } : pull;
}

/** A volley at water that must be empty is fired only at the second time of asking. */
function unlessWasted(hand: Hand, cells: readonly Cell[], target: Target): Pull {
  const { game, seat, isEmpty } = target;
  const isLegal =
    cells.length === volleySize(game, seat) && !cells.some((cell) => targetError(game, seat, cell));
  const empty = (isLegal ? cells.filter(isEmpty) : []).map(formatCell).join(', ');
  const warned = cells.map(formatCell).join();
  if (!empty || warned === hand.warned) return { move: { cells } };
  const isTouching = cells.some((cell) => mustBeEmpty(game.rules, game.charts[seat], cell));
  const reason = isTouching ? ' Ships never touch.' : '';
  return {
    // The cursor or the marks now hold what was typed.
    hand: { ...hand, warned, marks: cells.length > 1 ? cells : [] },
    warning: `No ship can be at ${empty}.${reason} Press ${nameOf(FIRE)} again to fire anyway.`,
  };
}

/** What firing does, at what is typed or else at the cursor or the marks. */
export function triggering(
  hand: Hand,
  cursor: Cell,
  read: ReturnType<typeof parseMove> | null,
  target: Target,
): Pull {
  const { game, seat } = target;
  if (read && !read.ok) return { refusal: describeRefusal(game.rules, read.error) };
  if (read?.value.weapon) return { move: read.value };
  const typed = read?.value.cells;
  if (hand.armed) return withWeapon(hand, hand.armed, typed ?? [cursor], target);
  const size = volleySize(game, seat);
  // Fewer positions than a salvo takes are marked, not fired.
  if (typed && typed.length < size) return marking(hand, typed, target);
  const cells = typed ?? (size === 1 && hand.marks.length === 0 ? [cursor] : hand.marks);
  if (cells.length >= size) return unlessWasted(hand, cells, target);
  const more = count(size - cells.length, 'more cell');
  return { refusal: `Mark ${more} with ${nameOf(MARK)}, then press ${nameOf(FIRE)}.` };
}
