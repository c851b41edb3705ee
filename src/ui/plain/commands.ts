import { parseCells } from '../../game/cell.js';
import { phaseOf } from '../../game/game.js';
import type { Result } from '../../game/result.js';
import type { Seat } from '../../game/seat.js';
import { typedWords } from '../../game/typed.js';
import { reviewedFrom, weaponHintRequest } from '../../session/coach.js';
import type { GameLibrary } from '../../session/game-library.js';
import type { Match } from '../../session/match/match.js';
import {
  canHint,
  hasHint,
  seatToAct,
  soleKeyboardSeat,
  type MatchView,
} from '../../session/match/view.js';
import { describeMuting } from '../../text/network.js';
import { describeRefusal } from '../../text/refusals.js';
import { describeRules } from '../../text/rules.js';
import { describeBestMove } from '../../text/weapons.js';
import { Quit, type Dialogue } from './dialogue.js';
import { fireByLine, FIRING_HELP, positionsWanted, seatAtKeyboard } from './firing.js';
import { setByLine } from './forms.js';
import { answerQuestion, NO_SUCH_PLAYER, parsePlayer, type QuestionName } from './questions.js';
import { readSaves } from './read-saves.js';
import { boardReport, fleetReport, heatReport, scoresReport } from './reports.js';
import { showReview } from './review.js';

/** What a command or a mode has to work with. */
export interface Context {
  readonly io: Dialogue;
  readonly games: GameLibrary;
  readonly match: Match;
}

/** What follows a line: the next prompt, the main menu, another game, or a line typed for an answer. */
export type Next = void | 'home' | { readonly play: Match } | { readonly instead: string };

/** An action that asks something more hands a command back, as `instead`, for the mode to run. */
interface HandlerContext extends Context {
  /** Whether the line is a command of any game, or of this mode. */
  readonly isCommand: (line: string) => boolean;
}

/** `rest` is what was typed after the command's name. */
export type Handler = (context: HandlerContext, rest: string) => Next | Promise<Next>;

interface Command {
  readonly shortForms?: readonly string[];
  /** What may follow its name: words, in small letters, or text as it was typed. */
  readonly takes?: 'words' | 'text';
  readonly help: string;
  readonly run: Handler;
}

/** The commands of every game, in the order of the help. A mode may override what one does. */
export const COMMANDS = {
  launch: {
    shortForms: ['1', 'fire'],
    takes: 'words',
    help: '1 or launch: asks for a position',
    run: launch,
  },
  scores: {
    shortForms: ['2', 'score'],
    takes: 'words',
    help: "2 or scores: a player's shots in order, as in: scores player1",
    run: reportOnPlayer(scoresReport),
  },
  boards: {
    shortForms: ['3', 'board'],
    takes: 'words',
    help: "3 or boards: a player's hits [x] and misses [0], as in: boards player2",
    run: reportOnPlayer(boardReport),
  },
  quit: { shortForms: ['4', 'q', 'exit'], help: '4 or quit: leave; the game is saved', run: quit },
  status: {
    takes: 'words',
    help: 'status: the score, the enemy ships left and the unfinished hits',
    run: answer('status'),
  },
  last: { help: 'last: the latest shots again', run: answer('last') },
  row: {
    takes: 'words',
    help: 'row 5: your shots in that row; for the other grid, as in: row 5 for player2',
    run: answer('row'),
  },
  column: {
    shortForms: ['col'],
    takes: 'words',
    help: 'column C: the same for a column',
    run: answer('column'),
  },
  cell: { takes: 'words', help: 'cell C5: the same for one cell', run: answer('cell') },
  fleet: { help: 'fleet: your own ships, unless two people share this terminal', run: showFleet },
  hint: {
    help: 'hint: where ships are likely, against the computer; marks the game as hinted',
    run: showHint,
  },
  resign: { help: 'resign: give the game up', run: resign },
  rematch: { help: 'rematch: play again, once the game is over', run: rematch },
  replay: { help: 'replay: review the game with the coach, once it is over', run: replay },
  say: {
    takes: 'text',
    help: 'say: a line of chat to a friend on the network, as in: say good luck',
    run: sendChat,
  },
  mute: { help: "mute: stop showing your friend's chat", run: setMuted(true) },
  unmute: { help: 'unmute: show it again', run: setMuted(false) },
  relay: {
    help: 'relay: while an online game waits for a link, try the public relay too',
    run: tryPublicRelay,
  },
  settings: {
    takes: 'text',
    help: 'settings: lists them, or changes one, as in: settings brief on',
    run: ({ io }, rest): void => io.say(setByLine(io, rest)),
  },
  home: { help: 'home: the main menu', run: (): Next => 'home' },
  help: { shortForms: ['?'], help: 'help: these lines and the rules', run: showHelp },
} satisfies Record<string, Command>;

export type CommandName = keyof typeof COMMANDS;

const BY_NAME: Record<CommandName, Command> = COMMANDS;
const NAMES = Object.keys(COMMANDS) as CommandName[];

/** The help lines of these commands, or of all. */
export function helpFor(names: readonly CommandName[] = NAMES): string[] {
  return names.map((name) => BY_NAME[name].help);
}

/** Null for anything else. A position wins, so `3 b` is the cell B3 and `q 4` the cell Q4. */
export function parseCommand(line: string): { name: CommandName; rest: string } | null {
  if (parseCells(line).ok) return null;
  const [first = '', ...words] = line
    .toLowerCase()
    .replace(/^row(?=\d)/, 'row ')
    .split(/\s+/);
  const word = typedWords(first);
  const name = NAMES.find((one) => one === word || BY_NAME[one].shortForms?.includes(word));
  if (!name) return null;
  const { takes } = BY_NAME[name];
  if (takes === 'text') return { name, rest: line.slice(first.length) };
  // The menu may be typed as it reads: `1 launch torpedo`.
  if (word !== name && words[0] === name) words.shift();
  if (name === 'launch' && words[0] === 'torpedo') words.shift();
  const rest = words.join(' ');
  return rest === '' || takes ? { name, rest } : null;
}

/** An action that only says these lines. */
export function saying(...lines: readonly string[]): Handler {
  return ({ io }) => io.say(...lines);
}

/** Goes on to that game, or says why it did not open. */
export function playOrRefuse(io: Dialogue, opened: Result<Match, string>): Next {
  return opened.ok ? { play: opened.value } : io.say(opened.error);
}

/** The game with the fleet of the one person here, if there is only one. */
function ownView(match: Match): MatchView {
  const human = soleKeyboardSeat(match.view().players);
  return human === null ? match.view() : match.person(human).view();
}

async function launch({ io, match, isCommand }: HandlerContext, given: string): Promise<Next> {
  const view = match.view();
  // Out of turn there is nothing to ask for: any volley draws the reason.
  if (given || seatToAct(view) === null || phaseOf(view.game) !== 'firing') {
    fireByLine(io, match, given || 'A1');
    return;
  }
  for (;;) {
    const prompt = `Launch a torpedo: type ${positionsWanted(view)}, like B7.`;
    const line = await io.ask(io.isBrief ? 'Where?' : prompt);
    if (isCommand(line)) return { instead: line };
    if (line === '' || fireByLine(io, match, line)) return;
  }
}

function reportOnPlayer(report: typeof boardReport): Handler {
  return async ({ io, match, isCommand }, given) => {
    const { game, players } = match.view();
    const tell = (seat: Seat): void => io.say(...report(match.view(), seat, io.settings.current()));
    // With one shooter there is nobody to choose.
    if (game.solo) return tell(game.first);
    const [first, second] = players.map(({ name }) => name);
    const line = given || (await io.ask(`Which player? Type 1 for ${first} or 2 for ${second}.`));
    const seat = parsePlayer(line, players);
    if (seat !== null) return tell(seat);
    return !given && isCommand(line) ? { instead: line } : io.say(NO_SUCH_PLAYER);
  };
}

function quit(): never {
  throw new Quit();
}

function answer(question: QuestionName): Handler {
  return ({ io, match }, rest) => {
    const view = match.view();
    io.say(...answerQuestion(view, seatAtKeyboard(view), question, rest, io.settings.current()));
  };
}

function showFleet({ io, match }: Context): void {
  const view = ownView(match);
  const human = soleKeyboardSeat(view.players);
  io.say(human === null ? 'No fleet is printed for two people.' : fleetReport(view, human));
}

async function showHint({ io, games, match }: Context): Promise<void> {
  const view = match.view();
  if (!canHint(view)) return io.say('Hints are for your turn in a battle against the computer.');
  if (!match.takeHint()) return;
  const { rules, chart, expect } = match.hintRequest(seatAtKeyboard(view));
  const odds = await games.runJob('odds', { rules, chart, expect });
  io.say(...heatReport(rules, chart, odds, io.settings.current()));
  const request = weaponHintRequest(view.game, seatAtKeyboard(view));
  if (!request) return;
  const best = await games.runJob('volley', { ...request, expect });
  io.say(describeBestMove(best, io.settings.current().letters));
}

function resign({ io, match }: Context): void {
  const view = match.view();
  const refusal = match.person(seatAtKeyboard(view)).resign();
  if (refusal) io.say(describeRefusal(view.game.rules, refusal));
}

function rematch({ io, match }: Context): void {
  if (match.view().game.outcome) match.rematch();
  else io.say('A rematch must wait until the game is over.');
}

async function replay({ io, games, match }: Context): Promise<void> {
  const view = ownView(match);
  if (!view.game.outcome) return io.say('A replay must wait until the game is over.');
  await showReview(io, games.coach(reviewedFrom(view)), await readSaves(io, games), io.isLive);
}

const NO_CHAT = 'Chat is for a game with a friend on the network.';

function sendChat({ io, match }: Context, text: string): void {
  const refusal = match.chat ? match.chat.say(text) : NO_CHAT;
  if (refusal) io.say(refusal);
}

function setMuted(muted: boolean): Handler {
  return ({ io, match }) => {
    if (!match.chat) return io.say(NO_CHAT);
    match.chat.mute(muted);
    io.say(describeMuting(match.view().players, muted));
  };
}

function tryPublicRelay({ io, match }: Context): void {
  if (!match.view().remote?.publicRelay) {
    return io.say('The public relay is for an online game that has no link and no relay.');
  }
  io.say('Trying the public relay too. Your friend must choose it as well.');
  match.tryPublicRelay();
}

const PLACING_HELP = [
  'A1 down or A1 across: places the ship asked for, from that cell',
  'A1-A5: places any unplaced ship of that length',
  'random: places the rest',
  'undo: takes a ship back',
  'last fleet: places all ships as in your last game under these rules',
  'fleet, home, help, quit',
];

/** Only what applies just now. */
function showHelp({ io, match }: Context): void {
  const view = match.view();
  const { game, remote } = view;
  const chat = helpFor(remote ? ['say', 'mute', 'unmute'] : []);
  const notNow: CommandName[] = game.outcome ? ['launch', 'hint', 'resign'] : [];
  if (!hasHint(view)) notNow.push('hint');
  const battle = [
    ...(game.outcome ? [] : [FIRING_HELP]),
    ...helpFor(NAMES.filter((name) => !notNow.includes(name))),
  ];
  io.say(
    ...describeRules(game.rules, io.settings.current().letters),
    ...(phaseOf(game) === 'placing' ? [...PLACING_HELP, ...chat] : battle),
  );
}
