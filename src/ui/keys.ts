import type { Cell } from '../game/cell.js';

export interface KeyHelp {
  /** The footer shows the first, or the arrows among them. */
  readonly keys: readonly string[];
  readonly label: string;
  /** Says more than the label, in the help. */
  readonly help?: string;
  /** `spare`: in the footer if there is room. `never`: in the help alone. */
  readonly footer?: 'spare' | 'never';
}

/** One thing that keys do. The same list drives the keyboard, the footer and the help. */
export interface Binding extends KeyHelp {
  /** False keeps it in the help, though it does nothing just now. */
  readonly when?: boolean;
  readonly run: (key: string) => void;
}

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

const ARROWS: Readonly<Record<string, string>> = { left: '←', up: '↑', down: '↓', right: '→' };

const CAPTIONS: Readonly<Record<string, string>> = {
  enter: 'Enter',
  space: 'Space',
  tab: 'Tab',
  'shift-tab': 'Shift+Tab',
  escape: 'Esc',
  backspace: 'Backspace',
  home: 'Home',
  end: 'End',
  'page-up': 'PgUp',
  'page-down': 'PgDn',
  'ctrl-c': 'Ctrl+C',
  'ctrl-u': 'Ctrl+U',
};

export const ANY_WAY = [
  'left',
  'up',
  'down',
  'right',
  'h',
  'j',
  'k',
  'l',
  'wheel-up',
  'wheel-down',
];
export const UP_OR_DOWN = ['up', 'down', 'j', 'k', 'wheel-up', 'wheel-down'];
export const LEFT_OR_RIGHT = ['left', 'right', 'h', 'l'];

export function stepOf(key: string): Cell {
  return STEPS[STANDS_FOR[key] ?? key] ?? { col: 0, row: 0 };
}

export function isActive(binding: Binding): boolean {
  return binding.when !== false;
}

/** Each way to press it, as written on a keyboard. */
export function captionsOf({ keys }: KeyHelp): string[] {
  if (keys.length > 1 && keys.every((key) => /\d/.test(key))) return [`${keys[0]}-${keys.at(-1)}`];
  const arrows = keys.map((key) => ARROWS[key] ?? '').join('');
  const letters = arrows
    ? keys.filter((key) => key.length === 1 && key in STANDS_FOR).join('')
    : '';
  const others = keys.filter((key) => !(arrows && (key in ARROWS || key in STANDS_FOR)));
  return [arrows, letters, ...others.map((key) => CAPTIONS[key] ?? key)].filter(Boolean);
}

export function back(run: () => void, label = 'back'): Binding {
  return { keys: ['escape'], label, run };
}

/** Keys that move through a list, by a row, a page or all the way. */
export function listKeys(label: string, page: number, move: (rows: number) => void): Binding[] {
  const leaps: Record<string, number> = { 'page-up': -page, 'page-down': page, home: -Infinity };
  return [
    { keys: UP_OR_DOWN, label, run: (key) => move(stepOf(key).row) },
    {
      keys: ['page-up', 'page-down', 'home', 'end'],
      label: 'leap',
      footer: 'never',
      run: (key) => move(leaps[key] ?? Infinity),
    },
  ];
}
