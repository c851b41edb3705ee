import { useMemo, useState } from 'react';
import { onGrid, parseCell, sameCell, type Cell } from '../../../game/cell.js';
import { isComplete, placementError, type Draft, type Fleet } from '../../../game/fleet.js';
import type { Seat } from '../../../game/seat.js';
import type { Refusal } from '../../../session/match/controls.js';
import type { Match } from '../../../session/match/match.js';
import { NO_LAST_FLEET, readPlacement } from '../../../text/placing.js';
import { describeRefusal, shipName } from '../../../text/refusals.js';
import type { Action, ActionHelp } from '../../actions.js';
import { useGames, useSettings } from '../../context.js';
import { useSaves } from '../../hooks/use-saves.js';
import {
  nameOf,
  useGridInput,
  useHeldKeyGuard,
  type Dragging,
  type GridInput,
  type GridUse,
} from '../../kit/index.js';
import {
  draggedShip,
  firstHold,
  following,
  nextUnplaced,
  shipInHand,
  shipTouched,
  shipUnder,
  turnedShip,
  withWholeWord,
  type Held,
  type Hold,
  type Placed,
} from './placing.js';

export const PLACING = {
  drop: {
    keys: ['enter', 'space'],
    label: 'drop',
    help: 'drop the ship, or pick up the one here; or click again',
  },
  pickUp: { keys: ['space'], label: 'pick up' },
  begin: { keys: ['enter', '5'], label: 'begin', help: 'confirm the fleet, once all are placed' },
  rotate: { keys: ['r', '1'], label: 'rotate', help: 'rotate; or right-click' },
  shuffle: { keys: ['x', '3'], label: 'shuffle', help: 'place all ships at random' },
} as const satisfies Record<string, ActionHelp>;

/** Undefined while the saves are being searched. */
function useLastFleet(match: Match, seat: Seat): Fleet | null | undefined {
  const games = useGames();
  const { saves } = useSaves();
  return useMemo(
    () => (saves ? games.lastFleet(saves, match.view(), seat) : undefined),
    [games, saves, match, seat],
  );
}

const ALL_PLACED = `Every ship is placed. To move one, type a cell of it and press ${nameOf(PLACING.drop)}.`;

interface Hand extends Omit<Hold, 'cell'> {
  /** The drafts to go back to, the latest last. */
  readonly history: readonly Draft[];
}

interface Placing {
  readonly input: GridInput<Hand>;
  readonly use: GridUse;
  readonly actions: readonly Action[];
  /** It goes where a place is being typed. */
  readonly held: Held | null;
  /** Without a ship that is being dragged. */
  readonly draft: Draft;
  readonly dragging: Dragging;
  readonly click: (cell: Cell, button: 'left' | 'right') => void;
  /** Takes a ship in hand, off the grid if it lies there. */
  readonly take: (index: number) => void;
}

/** What the keys, the mouse and a finger do to one person's fleet. */
export function usePlacing(match: Match, seat: Seat, placed: Placed): Placing {
  const { rules, draft } = placed;
  const person = match.person(seat);
  const [{ cell: start, ...first }] = useState(() => firstHold(placed));
  const input = useGridInput<Hand>(rules, start, { ...first, history: [] });
  const { cursor, typed, hand, update, refuse } = input;
  const { history, direction } = hand;
  const { letters } = useSettings();
  const guard = useHeldKeyGuard();
  const lastFleet = useLastFleet(match, seat);
  const hold = { ...hand, cell: cursor };
  const held = shipInHand(placed, hold);
  const under = shipUnder(draft, cursor);
  const isDone = isComplete(draft);
  // A cell alone keeps the direction of the ship in hand, which is the grid's own.
  const read = parseCell(typed ?? '').ok
    ? readPlacement(rules, draft, held?.index ?? 0, `${typed} ${direction}`, 'columns')
    : readPlacement(rules, draft, held?.index ?? 0, withWholeWord(typed ?? ''), letters);

  const follow = (refusal: Refusal | null, kept = [...history, draft]): void => {
    if (refusal) return refuse(describeRefusal(rules, refusal));
    const { cell, ...next } = following(hold, draft, { rules, draft: person.view().fleets[seat] });
    update({ pointed: cell, typed: null, hand: { ...next, history: kept } });
  };
  const take = (index: number): void =>
    draft[index]
      ? follow(person.place({ type: 'pick-up', index }))
      : update({ typed: null, hand: { ...hand, wanted: index } });
  const dropOrPickUp = (): void => {
    input.point(cursor);
    if (under !== null) take(under);
    else if (held) follow(person.place({ type: 'drop', ...held }));
  };
  const rotate = (): void =>
    update({ hand: { ...hand, direction: direction === 'across' ? 'down' : 'across' } });
  const holdNext = (key: string): void => {
    const by = key === 'tab' ? 1 : -1;
    take(nextUnplaced(draft, held!.index + by, by)!);
  };
  const arrange = (next: Draft | null | undefined, lack: string, kept?: Draft[]): void =>
    next ? follow(person.place({ type: 'arrange', draft: next }), kept) : refuse(lack);
  const click = (cell: Cell, button: 'left' | 'right'): void => {
    input.point(cell);
    if (button === 'right') return rotate();
    if (!sameCell(cell, cursor)) return;
    guard.raiseAfterClick();
    dropOrPickUp();
  };
  const [dragged, setDragged] = useState<Held | null>(null);
  const put = ({ index, ship }: Held): void => {
    const error = placementError(rules, draft.with(index, null), index, ship);
    follow(error ?? person.place({ type: 'arrange', draft: draft.with(index, ship) }));
  };
  const dragging: Dragging = {
    canDrag: (cell) => shipTouched(placed, held, cell) !== null,
    onDrag(from, to, isReleased) {
      const { index, ship } = shipTouched(placed, held, from)!;
      const moved = to && { index, ship: draggedShip(rules, ship, from, to) };
      setDragged(isReleased ? null : moved);
      if (moved && isReleased) put(moved);
    },
    onTap(cell) {
      const touched = shipTouched(placed, held, cell)!;
      const ship = turnedShip(placed, touched, cell);
      if (touched !== held) put({ ...touched, ship });
      else update({ pointed: ship.bow, hand: { ...hand, direction: ship.direction } });
    },
  };
  const submit = (text: string): void => {
    const cell = parseCell(text);
    // A cell alone has moved the cursor, and does what would be done there.
    if (cell.ok && sameCell(cell.value, cursor)) dropOrPickUp();
    else if (read.ok) follow(person.place({ type: 'drop', ...read.value }));
    else refuse(isDone ? ALL_PLACED : read.error);
  };

  const begin = { ...PLACING.begin, run: () => follow(person.ready(), [...history]) };
  const verb = isDone || under !== null ? 'pick up' : 'drop';
  const actions: Action[] = [
    isDone
      ? { ...begin, says: 'Use this fleet', isMain: true }
      : { ...begin, keys: ['5'], shown: 'help', isForKeys: true },
    {
      ...PLACING.drop,
      label: verb,
      ...(isDone ? { ...PLACING.pickUp, isForKeys: true } : { isMain: true }),
      ...(held && under === null && { says: `Place the ${shipName(rules, held.index)} here` }),
      run: dropOrPickUp,
    },
    { ...PLACING.rotate, when: !isDone, run: rotate },
    {
      keys: ['tab', 'shift-tab'],
      label: 'ship',
      help: 'hold another unplaced ship',
      shown: 'spare',
      when: !isDone,
      isForKeys: true,
      run: holdNext,
    },
    {
      keys: ['u', '2', 'backspace', 'delete'],
      label: 'undo',
      shown: history.length > 0 ? undefined : 'help',
      isIdle: history.length === 0,
      run: () => arrange(history.at(-1), 'There is nothing to undo.', history.slice(0, -1)),
    },
    { ...PLACING.shuffle, run: () => follow(person.placeAtRandom('all')) },
    {
      keys: ['6'],
      label: 'last fleet',
      help: 'place all ships as in your last game under these rules',
      shown: lastFleet && !draft.some(Boolean) ? undefined : 'help',
      when: lastFleet !== undefined,
      isIdle: !lastFleet,
      run: () => arrange(lastFleet, NO_LAST_FLEET),
    },
  ];
  const use: GridUse = {
    moving: { label: 'move', help: 'move the ship; or click a cell' },
    typing: {
      caption: 'b2',
      label: 'type a place',
      help: 'type a place, as b2 down, b2 across or b2-b6',
    },
    prompt: 'Place at:',
    verb,
    submit,
  };
  const isTyped = read.ok && onGrid(rules, read.value.ship.bow);
  const shown = dragged
    ? { held: dragged, draft: draft.with(dragged.index, null) }
    : { held: isTyped ? read.value : held, draft };
  return { ...shown, input, use, actions, dragging, click, take };
}
