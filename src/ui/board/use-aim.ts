import { useLayoutEffect, useMemo } from 'react';
import { formatCell, sameCell, type Cell } from '../../game/cell.js';
import { volleySize, type GameState } from '../../game/game.js';
import { presetOf } from '../../game/presets.js';
import { chargeError, targetError } from '../../game/reducer.js';
import { isSalvo, weaponsOf, type Weapon } from '../../game/rules.js';
import type { Seat } from '../../game/seat.js';
import {
  CHARGES,
  HEADINGS,
  parseMove,
  weaponNamed,
  type Heading,
  type Move,
} from '../../game/weapons.js';
import { describeRefusal } from '../../text/refusals.js';
import { WEAPON_WORDS } from '../../text/weapons.js';
import { count } from '../../text/words.js';
import { backAction, type Action, type ActionHelp } from '../actions.js';
import { useSettings } from '../context.js';
import { useLatest } from '../hooks/use-latest.js';
import { useGridInput, type GridInput, type GridUse } from '../kit/index.js';
import {
  armedMove,
  EMPTY_HAND,
  FIRE,
  MARK,
  marking,
  triggering,
  type Hand,
  type Pull,
  type Target,
} from './aim.js';

export const AIMING = {
  moving: { label: 'aim', help: 'aim; or click a cell' },
  typing: { caption: 'c5', label: 'type a cell', help: 'type a cell, and then fire at it' },
} as const;

export const LAUNCH: ActionHelp = {
  keys: ['1'],
  label: 'launch torpedo',
  help: 'launch a torpedo by typing its position',
};

/** Digits, as a letter starts a typed cell. */
const WEAPON_KEYS: Record<Weapon, string> = { strike: '7', bomb: '8', missile: '9' };

export function arming(weapon: Weapon): ActionHelp {
  const turns = weapon === 'missile' ? '; again turns it' : '';
  const help = `for ${CHARGES[weapon]} charge, arm a ${weapon}, which ${WEAPON_WORDS[weapon].effect}${turns}`;
  return { keys: [WEAPON_KEYS[weapon]], label: weapon, help, shown: 'help' };
}

export interface Aiming {
  readonly input: GridInput<Hand>;
  readonly use: GridUse;
  /** Those that mark, fire and arm. */
  readonly actions: readonly Action[];
  /** The weapon as it is aimed or typed just now, for its footprint. */
  readonly preview: Move | null;
  /** Takes the weapon in hand, or with null puts it away. */
  readonly arm: (weapon: Weapon | null, direction?: Heading) => void;
  /** The first click aims, and one on the aimed cell fires. In a salvo, each marks. */
  readonly click: (cell: Cell) => void;
}

/** In a salvo, it asks for as many positions as are still to be marked. */
function promptFor(game: GameState, seat: Seat, { marks }: Hand): string {
  const size = volleySize(game, seat);
  // A weapon is typed by its name, and needs the room.
  if (game.rules.weapons || marks.length >= size) return 'Fire:';
  return size === 1 ? 'Launch torpedo at:' : `Fire at ${count(size - marks.length, 'position')}:`;
}

/** What is in hand stays while the other player moves, unless that has made it impossible. */
function useFreshHand({ game, seat }: Target, input: GridInput<Hand>): void {
  const { marks, armed } = input.hand;
  const isStale =
    marks.some((cell) => targetError(game, seat, cell)) ||
    (armed
      ? chargeError(game, seat, armed.weapon) !== null
      : marks.length > volleySize(game, seat));
  const latest = useLatest({ ...input, isStale });
  useLayoutEffect(() => {
    const { isStale, refusal, typed, update } = latest.current;
    if (isStale) update({ hand: EMPTY_HAND });
    // A refusal speaks of the game as it stood, and the prompt that it emptied would hide the turn.
    if (refusal) update({ refusal: null, typed: typed || null });
  }, [game.volleys, game.pending, latest]);
}

/** What a button that fires should say, and whether there is anything to fire yet. */
function describeTrigger(
  { game, seat }: Target,
  input: GridInput<Hand>,
): Pick<Action, 'says' | 'isIdle'> {
  const {
    cursor,
    pointed,
    hand: { armed, marks },
  } = input;
  const at = formatCell(cursor);
  const isIdle = game.turn !== seat;
  if (isSalvo(game.rules)) {
    const size = volleySize(game, seat);
    if (marks.length < size)
      return { says: `Mark ${count(size - marks.length, 'more cell')}`, isIdle: true };
    return { says: `Fire ${count(size, 'shot')}`, isIdle };
  }
  const needsFreeCell = !armed || armed.weapon === 'strike';
  if (!pointed || (needsFreeCell && targetError(game, seat, cursor)))
    return { says: 'Choose a cell', isIdle: true };
  const says = {
    strike: `Strike at ${at}`,
    bomb: `Bomb ${at}`,
    missile: `Send the missile over ${at}`,
  };
  return { says: armed ? says[armed.weapon] : `Fire at ${at}`, isIdle };
}

const CORNER: Cell = { col: 0, row: 0 };

/** Aiming by arrows, typing and the mouse. `fire` returns why it refused the move, if it did. */
export function useAim(
  target: Target,
  fire: (move: Move) => string | null,
  start = CORNER,
): Aiming {
  const { game, seat } = target;
  const { rules } = game;
  const input = useGridInput(rules, start, EMPTY_HAND);
  const { cursor, typed, refusal, update, refuse } = input;
  // A warning holds only while it is on show.
  const hand = refusal ? input.hand : { ...input.hand, warned: null };
  const { armed, marks } = hand;
  const isTurned = useSettings().letters === 'rows';
  const read = useMemo(
    () => (typed === null ? null : parseMove(rules, typed, isTurned)),
    [rules, typed, isTurned],
  );
  useFreshHand(target, input);

  const hold = (next: Hand, warning: string | null = null): void =>
    update({ hand: next, pointed: cursor, typed: null, refusal: warning });
  const follow = (pull: Pull): void => {
    if ('hand' in pull) return hold(pull.hand, pull.warning);
    const why = 'move' in pull ? fire(pull.move) : pull.refusal;
    if (why) refuse(why);
    else hold(EMPTY_HAND);
  };
  const trigger = (): void => follow(triggering(hand, cursor, read, target));
  const mark = (): void => follow(marking(hand, [cursor], target));
  const arm: Aiming['arm'] = (weapon, direction = HEADINGS[0]) => {
    const error = weapon && chargeError(game, seat, weapon);
    if (error) refuse(describeRefusal(rules, error));
    else hold({ ...EMPTY_HAND, armed: weapon && { weapon, direction } });
  };
  const armOrTurn = (weapon: Weapon): void => {
    if (armed?.weapon !== weapon) arm(weapon);
    else if (weapon !== 'missile') arm(null);
    else arm(weapon, HEADINGS[(HEADINGS.indexOf(armed.direction) + 1) % HEADINGS.length]);
  };

  const marksFirst = isSalvo(rules) && !armed;
  const isTorpedo = useMemo(() => ['torpedo', 'torpedo-race'].includes(presetOf(rules)), [rules]);
  const actions: Action[] = [
    ...(marksFirst ? [{ ...MARK, isForKeys: true, run: mark }] : []),
    {
      ...FIRE,
      ...(marksFirst && { keys: ['enter'], help: 'fire the salvo' }),
      ...(armed?.weapon === 'strike' && { label: 'choose' }),
      ...describeTrigger(target, input),
      run: trigger,
    },
    {
      ...LAUNCH,
      ...(!isTorpedo && { shown: 'help' }),
      isForKeys: !isTorpedo,
      run: () => update({ typed: '' }),
    },
    ...weaponsOf(rules).map((weapon) => ({
      ...arming(weapon),
      isForKeys: true,
      run: () => armOrTurn(weapon),
    })),
    ...(armed ? [backAction(() => arm(null), 'put away')] : []),
  ];
  const use: GridUse = {
    ...AIMING,
    prompt: promptFor(game, seat, hand),
    verb: 'fire',
    submit: trigger,
    takesPaste: (text) => weaponNamed(rules, text) !== undefined,
  };
  const click = (cell: Cell): void => {
    // The cursor starts on a cell that nobody has aimed at.
    const isAimed = typed === null && input.pointed !== null && sameCell(cell, cursor);
    if (marksFirst && typed === null) follow(marking(hand, [cell], target));
    if (isAimed && !marksFirst) trigger();
    else input.point(cell);
  };
  const preview = useMemo(() => {
    if (read?.ok && read.value.weapon) return read.value;
    return armed && armedMove(rules, armed, marks, cursor);
  }, [rules, armed, marks, cursor, read]);
  return { input, use, actions, preview, arm, click };
}
