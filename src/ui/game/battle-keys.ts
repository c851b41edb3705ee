import { ANY_WAY, type KeyHelp } from '../keys.js';

/** The battle's keys, in the order of the footer. The battle says which apply and what they do. */
export const BATTLE_KEYS = {
  aim: { keys: ANY_WAY, label: 'aim', help: 'aim; or click a cell', footer: 'spare' },
  mark: { keys: ['space'], label: 'mark', help: 'in a salvo, mark or unmark a cell' },
  fire: { keys: ['enter', 'space'], label: 'fire', help: 'fire; or click the aimed cell' },
  rematch: { keys: ['r'], label: 'rematch', help: 'after the game: play again' },
  replay: { keys: ['p'], label: 'replay', help: 'after the game: review it with the coach' },
  launch: { keys: ['1'], label: 'launch torpedo', help: 'launch a torpedo by typing its position' },
  scores: { keys: ['2', 's'], label: 'scores', help: "scores: a player's shots in order" },
  boards: { keys: ['3', 'b'], label: 'boards', help: "boards: a player's hits and misses" },
  quit: { keys: ['4', 'q', 'ctrl-c'], label: 'quit', help: 'quit; the game is saved' },
  help: { keys: ['?'], label: 'help', help: 'this page' },
  hint: {
    keys: ['i'],
    label: 'hint',
    help: 'against the computer, a heat map; marks the game as hinted',
    footer: 'spare',
  },
  peek: {
    keys: ['v'],
    label: 'my fleet',
    help: 'with two at the keyboard, look at your own fleet',
    footer: 'spare',
  },
  menu: { keys: ['escape'], label: 'menu', help: 'menu: resign, settings, home', footer: 'spare' },
  inspect: { keys: ['tab'], label: 'other grid', help: 'inspect the other grid', footer: 'spare' },
} as const satisfies Record<string, KeyHelp>;
