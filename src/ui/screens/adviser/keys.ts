import { ANY_WAY, type KeyHelp } from '../../keys.js';

/** The adviser's keys. Each command has one that is no letter, as a letter may name a column. */
export const ADVISER_KEYS = {
  miss: { keys: ['1', 'm'], label: 'miss', help: 'miss, at the cursor; on an answer, corrects it' },
  hit: { keys: ['2', 'x'], label: 'hit' },
  sunk: { keys: ['3', 's'], label: 'sunk', help: 'sunk; it asks which ship only if it must' },
  undo: { keys: ['u', '0', 'backspace'], label: 'undo', help: 'undo, as far as the start' },
  next: { keys: ['tab'], label: 'next', help: 'the next answer in doubt, or cell of the salvo' },
  move: { keys: ANY_WAY, label: 'other cell', help: 'another cell; or click it', footer: 'spare' },
  back: { keys: ['space', 'enter'], label: 'advice', help: 'back to the advice', footer: 'spare' },
  fleet: {
    keys: ['5', 'f'],
    label: 'my fleet',
    help: 'a well-hidden fleet to copy',
    footer: 'spare',
  },
  fewer: { keys: ['6'], label: 'lost a ship', help: 'under salvo rules, a shot fewer from now on' },
  more: {
    keys: ['9'],
    label: 'ship back',
    help: 'under salvo rules, a shot more',
    footer: 'never',
  },
  type: {
    keys: ['/'],
    caption: 'c5',
    label: 'type a cell',
    help: 'type a cell, or a whole report: c5 sunk patrol. / opens the prompt',
    footer: 'spare',
  },
} as const satisfies Record<string, KeyHelp>;
