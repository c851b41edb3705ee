import { useLayoutEffect, useReducer, type Dispatch } from 'react';
import { columnLetter, sameCell, type Cell, type Size } from '../../game/cell.js';
import { isSalvo } from '../../game/rules.js';
import type { Settings } from '../../session/settings.js';
import { useSettings } from '../context.js';
import { useLatest } from '../hooks/use-latest.js';
import { ANY_KEY, ANY_TEXT, ANY_WAY, LETTERS, type Binding, type KeyHelp } from '../keys.js';
import { FIRST_AIM, reduceAim, triggerOf, type Aim, type AimAction, type Target } from './aim.js';
import { useStep } from './board.js';
import { promptKeys } from './cell-input.js';

export const AIM_KEYS = {
  aim: { keys: ANY_WAY, label: 'aim', help: 'aim; or click a cell', footer: 'spare' },
  type: {
    keys: [],
    caption: 'c5',
    label: 'type a cell',
    help: 'type a cell, and Enter fires at it',
    footer: 'spare',
  },
  mark: { keys: ['space'], label: 'mark', help: 'in a salvo, mark or unmark a cell' },
  fire: { keys: ['enter', 'space'], label: 'fire', help: 'fire; or click the aimed cell' },
  launch: { keys: ['1'], label: 'launch torpedo', help: 'launch a torpedo by typing its position' },
} as const satisfies Record<string, KeyHelp>;

/** The letters that start a typed position on this grid. */
export function columnKeys({ width }: Size, scheme: Settings['keys']): string[] {
  return Array.from({ length: scheme === 'vi' ? 0 : width }, (_, col) =>
    columnLetter(col).toLowerCase(),
  );
}

/** Takes those letters out of the other bindings, so that the footer and the help stay true. */
export function withoutColumns<T extends KeyHelp>(
  bindings: readonly T[],
  columns: readonly string[],
): T[] {
  const taken = columns.length > 0 ? [...columns, ...'hjkl'] : [];
  return bindings.map((one) => ({ ...one, keys: one.keys.filter((key) => !taken.includes(key)) }));
}

export interface Aiming extends Aim {
  readonly dispatch: Dispatch<AimAction>;
  /** Sets the text of the prompt. */
  readonly type: (text: string) => void;
  /** The keys that aim and fire, followed by the screen's `others`; or those of the open prompt. */
  readonly keys: (others: readonly Binding[]) => Binding[];
  /** The keys that move the cursor: no letters, where those name columns. */
  readonly moveKeys: readonly string[];
  /** The first click aims, and one on the aimed cell fires or marks. */
  readonly click: (cell: Cell) => void;
}

/** Aiming by arrows, typing and the mouse. `fire` returns why it refused the volley, if it did. */
export function useAim(
  target: Target,
  fire: (cells: readonly Cell[]) => string | null,
  cursor = FIRST_AIM.cursor,
): Aiming {
  const { rules, volleys, pending } = target.game;
  const [aim, dispatch] = useReducer(reduceAim, { ...FIRST_AIM, cursor });
  // A refusal speaks of the game as it stood, such as whose turn it was.
  const refusal = useLatest(aim.refusal);
  useLayoutEffect(
    () => void (refusal.current && dispatch({ type: 'game-moved' })),
    [volleys, pending, refusal],
  );
  const columns = columnKeys(rules, useSettings().keys);
  const step = useStep(rules);
  const type = (text: string): void => dispatch({ type: 'type', text, grid: rules });
  const move = (key: string): void => dispatch({ type: 'point', cell: step(aim.cursor, key) });
  const mark = (): void => dispatch({ type: 'mark', cells: [aim.cursor], target });
  const trigger = (): void => {
    const action = triggerOf(aim, target);
    if (!('fire' in action)) return dispatch(action);
    const why = fire(action.fire);
    dispatch(why ? { type: 'refuse', why } : { type: 'done' });
  };
  const close = (): void => dispatch({ type: 'close-prompt' });
  const anyKey = {
    keys: [ANY_KEY, ANY_TEXT],
    passes: true,
    run: () => dispatch({ type: 'any-key' }),
  };

  const moving = withoutColumns([{ ...AIM_KEYS.aim, run: move }], columns)[0]!;
  const keys = (others: readonly Binding[]): Binding[] => {
    if (aim.typed !== null)
      return [anyKey, ...promptKeys(aim.typed, { label: 'fire', submit: trigger, move, close })];
    const firing = isSalvo(rules)
      ? [
          { ...AIM_KEYS.mark, run: mark },
          { ...AIM_KEYS.fire, keys: ['enter'], help: 'fire the salvo', run: trigger },
        ]
      : [{ ...AIM_KEYS.fire, run: trigger }];
    const launch = { ...AIM_KEYS.launch, run: () => type('') };
    // Last, and on every letter: the digit of a position off the grid must not act as a command.
    const typing = { ...AIM_KEYS.type, keys: LETTERS, latinOnly: true, run: type };
    const rest = withoutColumns([...firing, launch, ...others], columns);
    return [anyKey, moving, ...rest, ...(columns.length > 0 ? [typing] : [])];
  };
  const click = (cell: Cell): void => {
    if (aim.typed !== null || !sameCell(cell, aim.cursor)) dispatch({ type: 'point', cell });
    else if (isSalvo(rules)) mark();
    else trigger();
  };
  return { ...aim, dispatch, type, keys, moveKeys: moving.keys, click };
}
