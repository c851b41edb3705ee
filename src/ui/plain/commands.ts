import { parseCells } from '../../game/cell.js';
import type { Player } from '../../game/player.js';
import { SEATS, type Pair, type Seat } from '../../game/seat.js';
import { typedWords } from '../../game/typed.js';

export const CHAT_COMMANDS = {
  say: 'say: a line of chat to a friend on the network, as in: say good luck',
  mute: "mute: stop showing your friend's chat",
  unmute: 'unmute: show it again',
} as const;

/** What a glance at the grid would tell. */
export const QUESTIONS = {
  status: 'status: the score, the enemy ships left and the unfinished hits',
  last: 'last: the latest shots again',
  row: 'row 5: your shots in that row; for the other grid, as in: row 5 for player2',
  column: 'column C: the same for a column',
  cell: 'cell C5: the same for one cell',
} as const;

export const COMMANDS = {
  launch: '1 or launch: asks for a position',
  scores: "2 or scores: a player's shots in order, as in: scores player1",
  boards: "3 or boards: a player's hits [x] and misses [0], as in: boards player2",
  quit: '4 or quit: leave; the game is saved',
  ...QUESTIONS,
  fleet: 'fleet: your own ships, unless two people share this terminal',
  hint: 'hint: where ships are likely, against the computer; marks the game as hinted',
  resign: 'resign: give the game up',
  rematch: 'rematch: play again, once the game is over',
  replay: 'replay: review the game with the coach, once it is over',
  ...CHAT_COMMANDS,
  settings: 'settings: lists them, or changes one, as in: settings brief on',
  home: 'home: the main menu',
  help: 'help: these lines and the rules',
} as const;

export type CommandName = keyof typeof COMMANDS;

export interface Command {
  readonly name: CommandName;
  readonly rest: string;
}

const SHORT_FORMS = new Map<string, CommandName>([
  ['1', 'launch'],
  ['2', 'scores'],
  ['3', 'boards'],
  ['4', 'quit'],
  ['fire', 'launch'],
  ['score', 'scores'],
  ['board', 'boards'],
  ['col', 'column'],
  ['q', 'quit'],
  ['exit', 'quit'],
  ['?', 'help'],
]);

const TAKE_MORE: readonly CommandName[] = [
  'launch',
  'scores',
  'boards',
  'status',
  'row',
  'column',
  'cell',
  'settings',
];

/** Null for anything else. A position wins, so `3 b` is the cell B3 and `q 4` the cell Q4. */
export function parseCommand(line: string): Command | null {
  if (parseCells(line).ok) return null;
  const [first = '', ...words] = line
    .toLowerCase()
    .replace(/^row(?=\d)/, 'row ')
    .split(/\s+/);
  const word = typedWords(first);
  const name = Object.hasOwn(COMMANDS, word) ? (word as CommandName) : SHORT_FORMS.get(word);
  // Chat keeps its capitals.
  if (name === 'say') return { name, rest: line.slice(first.length) };
  // The menu may be typed as it reads: `1 launch torpedo`.
  if (word !== name && words[0] === name) words.shift();
  if (name === 'launch' && words[0] === 'torpedo') words.shift();
  const rest = words.join(' ');
  return name && (rest === '' || TAKE_MORE.includes(name)) ? { name, rest } : null;
}

/** For a prompt that takes numbers of its own, where `4` is no way out. */
export function isQuitWord(line: string): boolean {
  return /^(quit|exit|q)$/.test(typedWords(line));
}

export const NO_SUCH_PLAYER = 'There is no such player. Type 1 or 2, as in: scores 1';

/** Reads `1`, `player1`, `player 1` or a name. */
export function parsePlayer(text: string, players: Pair<Player>): Seat | null {
  const typed = text.normalize('NFC').toLowerCase();
  const [, number] = /^(?:player|p)? ?([12])$/.exec(typedWords(text)) ?? [];
  if (number) return number === '1' ? 0 : 1;
  const named = (name: string): Seat | undefined =>
    SEATS.find((seat) => players[seat].name.toLowerCase() === name);
  return named(typed) ?? named(typedWords(typed)) ?? null;
}
