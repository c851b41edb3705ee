import type { ActionHelp } from '../../actions.js';

/** What a screen has to say besides its actions. */
export interface Help {
  readonly heading: string;
  readonly paragraphs: () => readonly string[];
  /** To list in place of the screen's own. */
  readonly actions?: readonly ActionHelp[];
}

export const HELP: ActionHelp = { keys: ['?'], label: 'help', help: 'this page' };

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

/** Each way to take an action, as written on a keyboard. The arrows go together, and so do hjkl. */
export function captionsOf({ keys, caption }: ActionHelp): string[] {
  if (caption) return [caption];
  const arrows = keys.map((key) => ARROWS[key] ?? '').join('');
  const letters = keys.filter((key) => arrows && /^[hjkl]$/.test(key));
  const others = keys.filter(
    (key) => !(key in ARROWS || letters.includes(key) || key.startsWith('wheel')),
  );
  return [arrows, letters.join(''), ...others.map((key) => CAPTIONS[key] ?? key)].filter(Boolean);
}
