import type { Cell } from '../game/cell.js';

export interface KeyHelp {
  /** The footer shows the first, or the arrows among them. */
  readonly keys: readonly string[];
  /** Without one, it is in neither the footer nor the help. */
  readonly label?: string;
  /** Says more than the label, in the help. */
  readonly help?: string;
  /** Stands for the keys, where they are too many to list. */
  readonly caption?: string;
  /** `spare`: in the footer if there is room. `never`: in the help alone. */
  readonly footer?: 'spare' | 'never';
}

/** One thing that keys do. The same list drives the keyboard, the footer and the help. */
export interface Binding extends KeyHelp {
  /** False keeps it in the help, though it does nothing just now. */
  readonly when?: boolean;
  /** The key goes on to the bindings after this one. */
  readonly passes?: boolean;
  /** The letter itself is meant, so the same key of another alphabet will not do. */
  readonly latinOnly?: boolean;
  /** It cannot be taken back, so a letter that names a column waits a moment for a digit. */
  readonly isFinal?: boolean;
  /** `text` is what the key types, or what was pasted. */
  readonly run: (key: string, text: string) => unknown;
}

/** Stand in `keys` for any key or click, and for any text that is typed or pasted. */
export const ANY_KEY = 'any key';
export const ANY_TEXT = 'any text';
/** A digit after a letter goes by this name in place of its own, with the whole cell as its text. */
export const TYPED_CELL = 'typed cell';

const STEPS: Readonly<Record<string, Cell>> = {
  left: { col: -1, row: 0 },
  up: { col: 0, row: -1 },
  down: { col: 0, row: 1 },
  right: { col: 1, row: 0 },
};

const STANDS_FOR: Readonly<Record<string, string>> = {
  h: 'left',
  j: 'down',
  k: 'up',
  l: 'right',
  'wheel-up': 'up',
  'wheel-down': 'down',
};

export const ARROWS: Readonly<Record<string, string>> = {
  left: '←',
  up: '↑',
  down: '↓',
  right: '→',
};

const CAPTIONS: Readonly<Record<string, string>> = {
  enter: 'Enter',
  space: 'Space',
  tab: 'Tab',
  'shift-tab': 'Shift+Tab',
  escape: 'Esc',
  backspace: 'Backspace',
  delete: 'Delete',
  home: 'Home',
  end: 'End',
  'page-up': 'PgUp',
  'page-down': 'PgDn',
  'ctrl-c': 'Ctrl+C',
  'ctrl-u': 'Ctrl+U',
};

export const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];
export const DIGITS = [...'0123456789'];

export const ANY_WAY = [...Object.keys(STEPS), ...Object.keys(STANDS_FOR)];
export const UP_OR_DOWN = ANY_WAY.filter((key) => stepOf(key).row !== 0);
export const LEFT_OR_RIGHT = ANY_WAY.filter((key) => stepOf(key).col !== 0);

/** Across and down the screen. */
export function stepOf(key: string): Cell {
  return STEPS[STANDS_FOR[key] ?? key] ?? { col: 0, row: 0 };
}

export function isActive(binding: Binding): boolean {
  return binding.when !== false;
}

/** Each way to press it, as written on a keyboard. */
export function captionsOf({ keys, caption }: KeyHelp): string[] {
  if (caption) return [caption];
  const arrows = keys.map((key) => ARROWS[key] ?? '').join('');
  const letters = keys.filter((key) => arrows && key.length === 1 && key in STANDS_FOR).join('');
  const others = keys.filter((key) => !(arrows && (key in ARROWS || key in STANDS_FOR)));
  return [arrows, letters, ...others.map((key) => CAPTIONS[key] ?? key)].filter(Boolean);
}

export function backKey(run: () => void, label = 'back'): Binding {
  return { keys: ['escape'], label, run };
}

export function quitKey(run: () => void, keys: readonly string[] = ['q', '4']): Binding {
  return {
    keys: [...keys, 'ctrl-c'],
    label: 'quit',
    help: 'quit; the game is saved',
    isFinal: true,
    run,
  };
}

/** Keys that move through a list, by a row, a page or all the way. */
export function listKeys(label: string, page: number, move: (rows: number) => void): Binding[] {
  const leaps: Record<string, number> = { 'page-up': -page, 'page-down': page, home: -Infinity };
  return [
    { keys: UP_OR_DOWN, label, run: (key) => move(stepOf(key).row) },
    { keys: ['page-up', 'page-down', 'home', 'end'], run: (key) => move(leaps[key] ?? Infinity) },
  ];
}
