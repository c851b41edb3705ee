import { useReducer } from 'react';
import { sameCell, type Cell } from '../../../game/cell.js';
import { isComplete } from '../../../game/fleet.js';
import type { Seat } from '../../../game/seat.js';
import type { Refusal } from '../../../session/match/controls.js';
import type { Match } from '../../../session/match/match.js';
import { describeRefusal } from '../../../text/refusals.js';
import { useStep } from '../../board/board.js';
import { ANY_KEY, ANY_WAY, DIGITS, LETTERS, type Binding } from '../../keys.js';
import {
  firstCursor,
  nextUnplaced,
  reducePlacement,
  shipInHand,
  shipUnder,
  type Placed,
  type PlacementCursor,
} from './reducer.js';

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
    { keys: ['u', '2', 'backspace'], label: 'undo', run: undo },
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
