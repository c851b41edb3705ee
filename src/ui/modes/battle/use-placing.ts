import { useMemo, useReducer } from 'react';
import { onGrid, parseCell, sameCell, type Cell } from '../../../game/cell.js';
import {
  isComplete,
  placementError,
  placementsOf,
  type Draft,
  type Fleet,
} from '../../../game/fleet.js';
import type { Rules } from '../../../game/rules.js';
import type { Seat } from '../../../game/seat.js';
import { covers, shipAt, type Direction, type Ship } from '../../../game/ship.js';
import type { Refusal } from '../../../session/match/controls.js';
import type { Match } from '../../../session/match/match.js';
import { NO_LAST_FLEET, readPlacement } from '../../../text/placing.js';
import { describeRefusal } from '../../../text/refusals.js';
import { followed } from '../../board/aim.js';
import { useStep } from '../../board/board.js';
import { promptKeys } from '../../board/cell-input.js';
import { useGames, useSettings } from '../../context.js';
import { useSaves } from '../../hooks/use-saves.js';
import { ANY_KEY, ANY_WAY, LETTERS, TYPED_CELL, type Binding } from '../../keys.js';

/** What a player is doing with their ships while placing. It is never saved. */
export interface PlacementCursor {
  readonly cell: Cell;
  readonly direction: Direction;
  /** The ship last asked for; if it is placed, the next unplaced one is in hand instead. */
  readonly wanted: number;
  /** The drafts to go back to, the latest last. */
  readonly history: readonly Draft[];
  readonly refusal: string | null;
  /** The place being typed, while that prompt is open. */
  readonly typed: string | null;
}

export interface Placed {
  readonly rules: Rules;
  readonly draft: Draft;
}

type PlacementAction =
  | { readonly type: 'any-key' | 'rotate' | 'close-prompt' }
  /** `line` is the text as the rules read it. */
  | { readonly type: 'type'; readonly text: string; readonly line: string; readonly placed: Placed }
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
  const idle = { history: [], refusal: null, typed: null };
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

/** The ship in hand goes where the line says, as far as it has been typed. */
function previewed(cursor: PlacementCursor, placed: Placed, line: string): PlacementCursor {
  const { rules, draft } = placed;
  const read = readPlacement(rules, draft, shipInHand(placed, cursor)?.index ?? 0, line);
  if (!read.ok || !onGrid(rules, read.value.ship.bow) || parseCell(line).ok) {
    return { ...cursor, cell: followed(cursor.cell, line.split(/[ -]/)[0]!, rules) };
  }
  const { index, ship } = read.value;
  return { ...cursor, wanted: index, cell: ship.bow, direction: ship.direction };
}

/** On the screen `down` runs down the screen, whichever way the grid is drawn. A first letter will do. */
function withGridWords(text: string, isTurned: boolean): string {
  return text.replace(/(?<=\d[ ,]*)[ ,]([a-z]+)\s*$/i, (whole, word: string) => {
    const ways = ['across', 'down'];
    const at = ways.findIndex((way) => way.startsWith(word.toLowerCase()));
    return at < 0 ? whole : ` ${ways[isTurned ? 1 - at : at]}`;
  });
}

export function reducePlacement(cursor: PlacementCursor, action: PlacementAction): PlacementCursor {
  const { history } = cursor;
  switch (action.type) {
    case 'any-key':
      return { ...cursor, refusal: null };
    case 'type':
      return previewed(
        { ...cursor, typed: action.text, refusal: null },
        action.placed,
        action.line,
      );
    case 'close-prompt':
      return { ...cursor, typed: null };
    case 'rotate':
      return { ...cursor, direction: cursor.direction === 'across' ? 'down' : 'across' };
    case 'point':
      return { ...cursor, cell: action.cell, typed: null };
    case 'hold':
      return { ...cursor, wanted: action.index, typed: null };
    case 'refuse':
      return { ...cursor, refusal: action.why, typed: cursor.typed && '' };
    case 'changed':
      return following(
        { ...cursor, history: [...history, action.before], typed: null },
        action.before,
        action.now,
      );
    case 'undone':
      return following({ ...cursor, history: history.slice(0, -1) }, action.before, action.now);
  }
}

/** Undefined while the saves are being searched. */
function useLastFleet(match: Match, seat: Seat): Fleet | null | undefined {
  const games = useGames();
  const { saves } = useSaves();
  return useMemo(
    () => (saves ? games.lastFleet(saves, match.view(), seat) : undefined),
    [games, saves, match, seat],
  );
}

const ALL_PLACED = 'Every ship is placed. To move one, type a cell of it and press Enter.';

interface Placing {
  readonly cursor: PlacementCursor;
  /** These keys followed by the screen's `others`; or those of the open prompt. */
  readonly keys: (others: readonly Binding[]) => Binding[];
  /** Sets the text of the prompt. */
  readonly type: (text: string) => void;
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
  const isTurned = useSettings().letters === 'rows';
  const lastFleet = useLastFleet(match, seat);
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

  const move = (key: string): void => dispatch({ type: 'point', cell: step(cursor.cell, key) });
  const type = (text: string): void =>
    dispatch({ type: 'type', text, line: withGridWords(text, isTurned), placed });
  const submit = (text: string): void => {
    const cell = parseCell(text);
    // A cell alone has moved the cursor, and Enter does what it would do there.
    if (cell.ok && sameCell(cell.value, cursor.cell)) {
      dispatch({ type: 'close-prompt' });
      return dropOrPickUp();
    }
    const line = cell.ok ? `${text} ${cursor.direction}` : withGridWords(text, isTurned);
    const read = readPlacement(rules, draft, held?.index ?? 0, line);
    if (read.ok) follow(person.place({ type: 'drop', ...read.value }));
    else dispatch({ type: 'refuse', why: isDone ? ALL_PLACED : read.error });
  };
  const layLastFleet = (): void =>
    lastFleet
      ? follow(person.place({ type: 'arrange', draft: lastFleet }))
      : dispatch({ type: 'refuse', why: NO_LAST_FLEET });

  const anyKey = { keys: [ANY_KEY], passes: true, run: () => dispatch({ type: 'any-key' }) };
  const commands: Binding[] = [
    {
      keys: ANY_WAY,
      label: 'move',
      help: 'move the ship; or click a cell',
      run: move,
    },
    {
      keys: [...(isDone ? ['enter', 'c'] : []), '5'],
      isFinal: true,
      label: 'begin',
      help: 'confirm the fleet, once all are placed',
      footer: isDone ? undefined : 'never',
      run: () => follow(person.ready()),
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
      footer: 'spare',
      help: 'hold another unplaced ship',
      when: !isDone,
      run: holdNext,
    },
    {
      keys: ['u', '2', 'backspace', 'delete'],
      label: 'undo',
      footer: cursor.history.length > 0 ? undefined : 'never',
      isFinal: true,
      run: undo,
    },
    {
      keys: ['x', '3'],
      label: 'shuffle',
      help: 'place all ships at random',
      isFinal: true,
      run: () => follow(person.placeAtRandom('all')),
    },
    {
      keys: ['6'],
      label: 'last fleet',
      help: 'place all ships as in your last game under these rules',
      footer: lastFleet && !draft.some(Boolean) ? undefined : 'never',
      when: lastFleet !== undefined,
      run: layLastFleet,
    },
  ];
  // A letter that is a command, as j is, opens the prompt once its digit has come.
  const typing: Binding[] = [
    { keys: [TYPED_CELL], run: (_, cell) => type(cell) },
    { keys: ['paste'], run: (_, text) => /^\s*[a-z]\d/i.test(text) && type(text.trim()) },
    {
      keys: LETTERS,
      caption: 'b2',
      label: 'type a place',
      help: 'type a place, as b2 down, b2 across or b2-b6, and press Enter',
      footer: 'never',
      latinOnly: true,
      run: type,
    },
  ];
  const { typed } = cursor;
  const close = (): void => dispatch({ type: 'close-prompt' });
  const keys = (others: readonly Binding[]): Binding[] =>
    typed === null
      ? [anyKey, ...commands, ...others, ...typing]
      : [
          anyKey,
          ...promptKeys(typed, {
            label: isDone ? 'pick up' : 'drop',
            submit: () => submit(typed),
            move,
            close,
          }),
        ];
  return { cursor, keys, type, click, take };
}
