import type { Cell } from '../../../game/cell.js';
import { placementError, placementsOf, type Draft } from '../../../game/fleet.js';
import type { Rules } from '../../../game/rules.js';
import { covers, shipAt, type Direction, type Ship } from '../../../game/ship.js';

/** What a player is doing with their ships while placing. It is never saved. */
export interface PlacementCursor {
  readonly cell: Cell;
  readonly direction: Direction;
  /** The ship last asked for; if it is placed, the next unplaced one is in hand instead. */
  readonly wanted: number;
  /** The drafts to go back to, the latest last. */
  readonly history: readonly Draft[];
  readonly refusal: string | null;
  /** A letter that is no command was typed, as if to begin a position. */
  readonly isSpelling: boolean;
}

export interface Placed {
  readonly rules: Rules;
  readonly draft: Draft;
}

export type PlacementAction =
  | { readonly type: 'any-key' | 'rotate' | 'spell' }
  | { readonly type: 'point'; readonly cell: Cell }
  | { readonly type: 'hold'; readonly index: number }
  | { readonly type: 'refuse'; readonly why: string }
  /** The fleet has changed from `before`: by a move, or by taking one back. */
  | { readonly type: 'changed' | 'undone'; readonly before: Draft; readonly now: Placed };

/** The first unplaced ship from `from` on, going round in the direction of `step`. */
export function nextUnplaced(draft: Draft, from: number, step: 1 | -1 = 1): number | null {
  const round = draft.map((_, at) => (from + step * at + draft.length) % draft.length);
  return round.find((index) => !draft[index]) ?? null;
}

export function shipInHand(
  { rules, draft }: Placed,
  cursor: PlacementCursor,
): { index: number; ship: Ship } | null {
  const index = nextUnplaced(draft, cursor.wanted);
  if (index === null) return null;
  return { index, ship: shipAt(cursor.cell, rules.fleet[index]!.length, cursor.direction) };
}

export function shipUnder(draft: Draft, cell: Cell): number | null {
  const index = draft.findIndex((ship) => ship && covers(ship, cell));
  return index < 0 ? null : index;
}

/** Moves the ship in hand to the nearest place where it fits, turned only if it must be. */
function onFreeWater(placed: Placed, cursor: PlacementCursor): PlacementCursor {
  const held = shipInHand(placed, cursor);
  if (!held) return cursor;
  const { col, row } = cursor.cell;
  const cost = ({ bow, direction }: Ship): number =>
    Math.hypot(bow.col - col, bow.row - row) + (direction === held.ship.direction ? 0 : 100);
  // Of places equally near, the last: going on down the grid is what a player expects.
  const [nearest] = placementsOf(placed.rules, held.ship.length)
    .filter((ship) => !placementError(placed.rules, placed.draft, held.index, ship))
    .reverse()
    .sort((a, b) => cost(a) - cost(b));
  if (!nearest) return cursor;
  return {
    ...cursor,
    cell: nearest.bow,
    direction: nearest.length > 1 ? nearest.direction : cursor.direction,
  };
}

export function firstCursor(placed: Placed): PlacementCursor {
  const cell = { col: 0, row: 0 };
  const idle = { history: [], refusal: null, isSpelling: false };
  return onFreeWater(placed, { cell, direction: 'across', wanted: 0, ...idle });
}

/** A ship that has just left the grid is in hand, where it lay. */
function following(cursor: PlacementCursor, before: Draft, now: Placed): PlacementCursor {
  const wanted = before.findIndex((ship, index) => ship && !now.draft[index]);
  const ship = before[wanted];
  return onFreeWater(
    now,
    ship ? { ...cursor, wanted, cell: ship.bow, direction: ship.direction } : cursor,
  );
}

export function reducePlacement(cursor: PlacementCursor, action: PlacementAction): PlacementCursor {
  const { history } = cursor;
  switch (action.type) {
    case 'any-key':
      return { ...cursor, refusal: null, isSpelling: false };
    case 'spell':
      return {
        ...cursor,
        refusal: 'Move the ship with the arrows, not by typing.',
        isSpelling: true,
      };
    case 'rotate':
      return { ...cursor, direction: cursor.direction === 'across' ? 'down' : 'across' };
    case 'point':
      return { ...cursor, cell: action.cell };
    case 'hold':
      return { ...cursor, wanted: action.index };
    case 'refuse':
      return { ...cursor, refusal: action.why };
    case 'changed':
      return following(
        { ...cursor, history: [...history, action.before] },
        action.before,
        action.now,
      );
    case 'undone':
      return following({ ...cursor, history: history.slice(0, -1) }, action.before, action.now);
  }
}
