import type { KeyHelp } from '../../keys.js';

/** The battle's keys beyond those that aim and fire. Each has one that is no letter. */
export const BATTLE_KEYS = {
  scores: { keys: ['2', 's'], label: 'scores', help: "scores: a player's shots in order" },
  boards: { keys: ['3', 'b'], label: 'boards', help: "boards: a player's hits and misses" },
  hint: {
    keys: ['5', 'i'],
    label: 'hint',
    help: 'against the computer, a heat map; marks the game as hinted',
    footer: 'spare',
  },
  peek: {
    keys: ['v', '6'],
    label: 'my fleet',
    help: 'with two at the keyboard, look at your own fleet',
    footer: 'spare',
  },
  inspect: { keys: ['tab'], label: 'other grid', help: 'inspect the other grid', footer: 'spare' },
  rematch: { keys: ['r', '7'], label: 'rematch', help: 'after the game: play again' },
  replay: { keys: ['p', '8'], label: 'review', help: 'after the game: review it with the coach' },
} as const satisfies Record<string, KeyHelp>;
