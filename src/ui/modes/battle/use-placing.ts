import { useReducer } from 'react';
import { sameCell, type Cell } from '../../../game/cell.js';
import { isComplete, placementError, placementsOf, type Draft } from '../../../game/fleet.js';
import type { Rules } from '../../../game/rules.js';
import type { Seat } from '../../../game/seat.js';
import { covers, shipAt, type Direction, type Ship } from '../../../game/ship.js';
import type { Refusal } from '../../../session/match/controls.js';
import type { Match } from '../../../session/match/match.js';
import { describeRefusal } from '../../../text/refusals.js';
import { useStep } from '../../board/board.js';
import { ANY_KEY, ANY_WAY, DIGITS, LETTERS, type Binding } from '../../keys.js';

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

type PlacementAction =
  | { readonly type: 'any-key' | 'rotate' | 'spell' }
  | { readonly type: 'point'; readonly cell: Cell }
  | { readonly type: 'hold'; readonly index: number }
  | { readonly type: 'refuse'; readonly why: string }
  /** The fleet has changed from `before`: by a move, or by taking one back. */
  | { readonly type: 'changed' | 'undone'; readonly before: Draft; readonly now: Placed };

/** The first unplaced ship from `from` on, going round in the direction of `step`. */
function nextUnplaced(draft: Draft, from: number, step: 1 | -1 = 1): number | null {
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

interface Placing {
  readonly cursor: PlacementCursor;
  readonly keys: readonly Binding[];
  readonly click: (cell: Cell, button: 'left' | 'right') => void;
  /** Takes a ship in hand, off the grid if it lies there. */
  readonly take: (index: number) => void;
}

/** What the keys and the mouse do to one person's fleet. */
export function usePlacing(match: Match, seat: Seat, placed: Placed): Placing {
  const { rules, draft } = placed;
  const person = match.person(seat);
  const [cursor, dispatch] = useReducer(reducePlacement, placed, firstCursor);
  const step = useStep(rules);
  const held = shipInHand(placed, cursor);
  const under = shipUnder(draft, cursor.cell);
  const isDone = isComplete(draft);

  const follow = (refusal: Refusal | null, type: 'changed' | 'undone' = 'changed'): void => {
    if (refusal) dispatch({ type: 'refuse', why: describeRefusal(rules, refusal) });
    else dispatch({ type, before: draft, now: { rules, draft: person.view().fleets[seat] } });
  };
  const take = (index: number): void =>
    draft[index]
      ? follow(person.place({ type: 'pick-up', index }))
      : dispatch({ type: 'hold', index });
  const dropOrPickUp = (): void => {
    if (under !== null) take(under);
    else if (held) follow(person.place({ type: 'drop', ...held }));
  };
  const holdNext = (key: string): void => {
    const by = key === 'tab' ? 1 : -1;
    take(nextUnplaced(draft, held!.index + by, by)!);
  };
  const undo = (): void => {
    const earlier = cursor.history.at(-1);
    if (earlier) follow(person.place({ type: 'arrange', draft: earlier }), 'undone');
    else dispatch({ type: 'refuse', why: 'There is nothing to undo.' });
  };
  const click = (cell: Cell, button: 'left' | 'right'): void => {
    dispatch({ type: 'point', cell });
    if (button === 'right') dispatch({ type: 'rotate' });
    else if (sameCell(cell, cursor.cell)) dropOrPickUp();
  };

  const keys: Binding[] = [
    // The digit of a typed `b3` or `d4` must not shuffle or quit.
    { keys: DIGITS, when: cursor.isSpelling, run: () => {} },
    { keys: [ANY_KEY], passes: true, run: () => dispatch({ type: 'any-key' }) },
    {
      keys: ANY_WAY,
      label: 'move',
      help: 'move the ship; or click a cell',
      run: (key) => dispatch({ type: 'point', cell: step(cursor.cell, key) }),
    },
    {
      keys: [...(isDone ? ['enter'] : []), 'c', '5'],
      label: 'begin',
      help: 'confirm the fleet, once all are placed',
      footer: isDone ? undefined : 'never',
      run: (key) => {
        if (key === 'c') dispatch({ type: 'spell' });
        follow(person.ready());
      },
    },
    {
      keys: isDone ? ['space'] : ['enter', 'space'],
      label: isDone || under !== null ? 'pick up' : 'drop',
      help: 'drop the ship, or pick up the one here; or click again',
      run: dropOrPickUp,
    },
    {
      keys: ['r', '1'],
      label: 'rotate',
      help: 'rotate; or right-click',
      when: !isDone,
      run: () => dispatch({ type: 'rotate' }),
    },
    {
      keys: ['tab', 'shift-tab'],
      label: 'ship',
      help: 'hold another unplaced ship',
      when: !isDone,
      run: holdNext,
    },
    { keys: ['u', '2', 'backspace', 'delete'], label: 'undo', run: undo },
    {
      keys: ['x', '3'],
      label: 'shuffle',
      help: 'place all ships at random',
      run: () => follow(person.placeAtRandom('all')),
    },
    {
      keys: LETTERS.filter((key) => key !== 'q'),
      latinOnly: true,
      run: () => dispatch({ type: 'spell' }),
    },
  ];
  return { cursor, keys, click, take };
}
