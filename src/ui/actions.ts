import { columnLetter, STEP, type Cell, type Size } from '../game/cell.js';
import type { Settings } from '../session/settings.js';

/** What there is to say of an action, wherever it is listed. */
export interface ActionHelp {
  /** The first is the one to teach. */
  readonly keys: readonly string[];
  /** Without one, it is not listed. */
  readonly label?: string;
  /** Says more than the label, in the help. */
  readonly help?: string;
  /** Stands for the keys, where they are too many to list. */
  readonly caption?: string;
  /** What the screen is for. It is always on show, and a screen has at most one. */
  readonly isMain?: boolean;
  /** `spare`: on show if there is room. `help`: listed in the help alone. */
  readonly shown?: 'spare' | 'help' | undefined;
}

/** One thing that a player can do. A screen's list of them drives its keys, its footer and its help. */
export interface Action extends ActionHelp {
  /** False keeps it in the help, though it does nothing just now. */
  readonly when?: boolean;
  /** Of all that `ANY_TEXT` stands for, it leaves these. */
  readonly except?: readonly string[];
  /** What it will do just now, for a button that has the room: `Fire at C5`. */
  readonly says?: string;
  /** Its button is greyed, though its key still answers. */
  readonly isIdle?: boolean;
  /** It only does what a touch does by itself, and so needs no button. */
  readonly isForKeys?: boolean;
  /** A browser's Back takes it too. */
  readonly isBack?: boolean;
  /** The key goes on to the actions after this one. */
  readonly passes?: boolean;
  /** The letter itself is meant, so the same key of another alphabet will not do. */
  readonly latinOnly?: boolean;
  /** `text` is what the key types, or what was pasted. */
  readonly run: (key: string, text: string) => unknown;
}

/** Stands for the late tail of another key, whose start has already been taken for Esc. */
export const NOT_ESCAPE = 'not-escape';

/** Stand in `keys` for any key or click, and for any text that is typed or pasted. */
export const ANY_KEY = 'any key';
export const ANY_TEXT = 'any text';

// In the order in which a footer draws them.
const { left, up, down, right } = STEP;
const ARROW_STEPS: Readonly<Record<string, Cell>> = { left, up, down, right };
const STANDS_FOR: Readonly<Record<string, string>> = {
  h: 'left',
  j: 'down',
  k: 'up',
  l: 'right',
  'wheel-up': 'up',
  'wheel-down': 'down',
};

export const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];
export const DIGITS = [...'0123456789'];

export const ANY_WAY = [...Object.keys(ARROW_STEPS), ...Object.keys(STANDS_FOR)];
export const UP_OR_DOWN = ANY_WAY.filter((key) => stepOf(key).row !== 0);
export const LEFT_OR_RIGHT = ANY_WAY.filter((key) => stepOf(key).col !== 0);

/** Across and down the screen. */
export function stepOf(key: string): Cell {
  return ARROW_STEPS[STANDS_FOR[key] ?? key] ?? { col: 0, row: 0 };
}

export function isActive(action: Action): boolean {
  return action.when !== false;
}

export function mainAction(label: string, run: () => void, keys = ['enter', 'space']): Action {
  return { keys, label, isMain: true, run };
}

export function backAction(run: () => void, label = 'back'): Action {
  return { keys: ['escape'], label, isBack: true, run };
}

export function quitAction(run: (() => void) | null, keys: readonly string[] = ['q', '4']): Action {
  if (!run) return { keys: [], when: false, run() {} };
  return { keys: [...keys, 'ctrl-c'], label: 'quit', help: 'quit; the game is saved', run };
}

/** Move through a list by a row, a page or all the way. */
export function listActions(label: string, page: number, move: (rows: number) => void): Action[] {
  const leaps: Record<string, number> = { 'page-up': -page, 'page-down': page, home: -Infinity };
  return [
    {
      keys: UP_OR_DOWN,
      label,
      shown: 'spare',
      isForKeys: true,
      run: (key) => move(stepOf(key).row),
    },
    { keys: ['page-up', 'page-down', 'home', 'end'], run: (key) => move(leaps[key] ?? Infinity) },
  ];
}

/** A letter that names a column starts a typed cell, so there a command is left with its digit. */
export function withoutColumns<T extends ActionHelp>(
  actions: readonly T[],
  { width }: Size,
  scheme: Settings['keys'],
): readonly T[] {
  if (scheme === 'vi') return actions;
  const columns = Array.from({ length: width }, (_, col) => columnLetter(col).toLowerCase());
  const isFree = (key: string): boolean =>
    !columns.includes(key) && !(key.length === 1 && key in STANDS_FOR);
  return actions.map((action) => ({ ...action, keys: action.keys.filter(isFree) }));
}
