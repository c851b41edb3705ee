import { useMemo, useState } from 'react';
import { sameCell, type Cell } from '../../../game/cell.js';
import { cellsLeft, type Chart } from '../../../game/chart.js';
import type { GameState } from '../../../game/game.js';
import { chargeError, targetError } from '../../../game/reducer.js';
import type { Rules } from '../../../game/rules.js';
import type { Seat } from '../../../game/seat.js';
import {
  CHARGES,
  HEADINGS,
  missileOver,
  parseMove,
  STRIKE_CELLS,
  weaponNamed,
  weaponsOf,
  type Heading,
  type Move,
  type Weapon,
} from '../../../game/weapons.js';
import { describeRefusal } from '../../../text/refusals.js';
import { WEAPON_WORDS } from '../../../text/weapons.js';
import { withoutColumns, type Aiming } from '../../board/use-aim.js';
import { useSettings } from '../../context.js';
import { ANY_TEXT, backKey, type Binding } from '../../keys.js';

/** Digits, as a letter starts a typed cell. */
export const WEAPON_KEYS: Record<Weapon, string> = { strike: '7', bomb: '8', missile: '9' };

/** The weapon in hand. It is never saved. */
export interface Armed {
  readonly weapon: Weapon;
  /** Which way a missile is to fly. */
  readonly direction: Heading;
  /** A strike's cells so far. */
  readonly marks: readonly Cell[];
}

export interface Weapons {
  /** The same aim, whose keys and clicks now know of weapons. */
  readonly aim: Aiming;
  readonly armed: Armed | null;
  /** The weapon as it is aimed or typed just now, for its footprint. */
  readonly preview: Move | null;
  /** Takes the weapon in hand, or with null puts it away. */
  readonly arm: (weapon: Weapon | null, direction?: Heading) => void;
}

function moveAt(rules: Rules, { weapon, direction, marks }: Armed, cell: Cell): Move {
  if (weapon === 'missile') return missileOver(rules, cell, direction);
  return { weapon, cells: weapon === 'bomb' ? [cell] : marks };
}

/** Arming, aiming and typing a weapon. `fire` returns why it refused the move, if it did. */
export function useWeapons(
  game: GameState,
  seat: Seat,
  aim: Aiming,
  fire: (move: Move) => string | null,
): Weapons {
  const { rules } = game;
  const { cursor, typed, dispatch } = aim;
  const chart = game.charts[seat];
  const offered = weaponsOf(rules);
  const scheme = useSettings().keys;
  // A weapon stays in hand until this chart changes: by a move, or to the other player's.
  const [held, setHeld] = useState<{ chart: Chart; armed: Armed } | null>(null);
  const armed = held?.chart === chart && !game.outcome ? held.armed : null;
  const hold = (next: Armed | null): void => setHeld(next && { chart, armed: next });
  const refuse = (why: string): void => dispatch({ type: 'refuse', why });

  const arm = (weapon: Weapon | null, direction: Heading = HEADINGS[0]): void => {
    const error = weapon && chargeError(game, seat, weapon);
    if (error) return refuse(describeRefusal(rules, error));
    dispatch({ type: 'done' });
    hold(weapon && { weapon, direction, marks: [] });
  };
  const launch = (move: Move): void => {
    const why = fire(move);
    dispatch(why ? { type: 'refuse', why } : { type: 'done' });
  };
  /** A strike takes or gives up each cell, and flies with its last. */
  const choose = (inHand: Armed, cells: readonly Cell[]): void => {
    if (inHand.weapon !== 'strike') return launch(moveAt(rules, inHand, cells.at(-1)!));
    const error = cells.map((cell) => targetError(game, seat, cell)).find(Boolean);
    if (error) return refuse(describeRefusal(rules, error));
    const marks = cells.reduce((all, cell) => {
      const others = all.filter((mark) => !sameCell(mark, cell));
      return others.length < all.length ? others : [...all, cell];
    }, inHand.marks);
    if (marks.length >= Math.min(STRIKE_CELLS, cellsLeft(chart))) {
      return launch({ weapon: 'strike', cells: marks });
    }
    dispatch({ type: 'done' });
    hold({ ...inHand, marks });
  };
  const isNamed = typed !== null && weaponNamed(rules, typed) !== undefined;
  const trigger = (): void => {
    const read = typed === null ? null : parseMove(rules, typed);
    if (read && !read.ok) refuse(describeRefusal(rules, read.error));
    else if (read?.value.weapon) launch(read.value);
    else if (armed) choose(armed, read?.value.cells ?? [cursor]);
  };

  const arming = offered.map((weapon): Binding => {
    const turns = weapon === 'missile' ? '; again turns it' : '';
    const press = (): void => {
      if (armed?.weapon !== weapon) return arm(weapon);
      if (weapon !== 'missile') return arm(null);
      arm(weapon, HEADINGS[(HEADINGS.indexOf(armed.direction) + 1) % HEADINGS.length]);
    };
    const help = `for ${CHARGES[weapon]} charge, arm a ${weapon}, which ${WEAPON_WORDS[weapon].effect}${turns}`;
    return { keys: [WEAPON_KEYS[weapon]], label: weapon, help, footer: 'never', run: press };
  });
  // So that a weapon's name can be typed straight away, as a cell can.
  const initials = scheme === 'columns' ? offered.map((weapon) => weapon.charAt(0)) : [];
  // Words that arrive all at once come as a paste, and not as their letters.
  const pasting: Binding = {
    keys: [ANY_TEXT],
    passes: true,
    run: (_, text) => weaponNamed(rules, text) && aim.type(text),
  };
  const putAway: Binding = backKey(() => arm(null), 'put away');
  const keys = (others: readonly Binding[]): Binding[] => {
    const rest = withoutColumns(others, initials).map((one) =>
      armed && one.keys.includes('escape') ? putAway : one,
    );
    const isOurs = (one: Binding): boolean =>
      (armed !== null || isNamed) && one.keys.includes('enter');
    return aim
      .keys([pasting, ...arming, ...rest])
      .map((one) => (isOurs(one) ? { ...one, run: trigger } : one));
  };
  const click = (cell: Cell): void =>
    armed && typed === null && sameCell(cell, cursor) ? trigger() : aim.click(cell);

  const preview = useMemo(() => {
    const read = typed === null ? null : parseMove(rules, typed);
    if (read?.ok && read.value.weapon) return read.value;
    return armed && moveAt(rules, armed, cursor);
  }, [rules, armed, cursor, typed]);
  return { aim: offered.length > 0 ? { ...aim, keys, click } : aim, armed, preview, arm };
}
