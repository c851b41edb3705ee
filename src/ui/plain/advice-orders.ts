import { formatCell, parseCell } from '../../game/cell.js';
import type { Report } from '../../game/events.js';
import type { Rules } from '../../game/rules.js';
import { sameShip } from '../../game/ship.js';
import { typedWords } from '../../game/typed.js';
import { reviewedFrom } from '../../session/coach.js';
import type { Games } from '../../session/games.js';
import type { AdvisedMatch } from '../../session/modes/advice/advice.js';
import type { BoardReply, Question } from '../../session/modes/advice/real-board.js';
import { parseReport, parseShipWords, type ShipWords } from '../../text/modes/advice-report.js';
import {
  describeMeaning,
  describeOwnFleet,
  describeQuestion,
  describeReply,
  describeShipsLeft,
} from '../../text/modes/advice.js';
import { quoted } from '../../text/printable.js';
import { describeRules } from '../../text/rules.js';
import { count, oneOf } from '../../text/words.js';
import { isQuitWord, parseCommand, type Command } from './commands.js';
import { Quit, type Dialogue } from './dialogue.js';
import { answerQuestion } from './questions.js';
import { boardReport, heatReport, scoresReport } from './reports.js';
import { showReview } from './review.js';
import { setByLine } from './settings.js';

export const HOW_TO_REPORT =
  'Type miss, hit or sunk for the advised cell, or for any cell: B7 hit.';

const HELP = [
  'miss, hit, sunk (or m, h, s): the answer for the first cell advised',
  'B7 hit: the answer for any cell; for one already reported, this corrects it',
  'B8 sunk Patrol Boat, or sunk 2: names the ship, or gives its length',
  'undo: takes back the last thing said',
  'fleet: a well-hidden fleet of your own to copy; fleet 2 gives another',
  'shots 4: under salvo rules, how many ships you have left to fire with',
  'ships: the ships left; scores: your shots in order; boards: the grid; hint: the odds',
  'status, last, row 5, column C, cell C5: the same in a sentence, with no grid',
  'resign: ends a game that the other side has won',
  'replay, rematch: once the game is over',
  'home, help, quit',
];

/** `instead` is a line that was typed in place of an answer, and is still to be obeyed. */
type Done = 'changed' | 'same' | 'home' | { readonly instead: string };

/** Those of the meanings that the words allow, each with only the ships that they name. */
function narrowed(meanings: readonly Report[], { ships, wreck }: ShipWords): Report[] {
  return meanings
    .map((one) => ({ ...one, ships: one.ships?.filter((ship) => ships?.includes(ship) ?? true) }))
    .filter((one) => one.ships?.length && (!wreck || !one.wreck || sameShip(wreck, one.wreck)));
}

/** Asks until one meaning is left. A line that names no ship calls the report off. */
async function ask(
  io: Dialogue,
  match: AdvisedMatch,
  question: Question,
): Promise<Report | string> {
  const { rules, charts } = match.view().game;
  for (let { meanings } = question; ;) {
    const choices = oneOf(meanings.map((meaning) => describeMeaning(rules, charts[0], meaning)));
    const line = await io.ask(`${describeQuestion({ ...question, meanings })} Type ${choices}.`);
    if (isQuitWord(line)) throw new Quit();
    const words = parseShipWords(rules, line.replace(/^(sunk|hit) /i, ''));
    if (!words.ok && !isOrder(rules, line)) io.say(words.error);
    else if (!words.ok || !words.value.ships) return callsOff(line) ? '' : line;
    const left = words.ok ? narrowed(meanings, words.value) : meanings;
    if (left.length === 1) return left[0]!;
    if (left.length === 0) io.say('That ship does not fit there.');
    else meanings = left;
  }
}

function callsOff(line: string): boolean {
  return /^(undo|cancel|back)$/.test(typedWords(line));
}

function isOrder(rules: Rules, line: string): boolean {
  return parseReport(rules, line) !== null || parseCommand(line) !== null || callsOff(line);
}

async function hear(io: Dialogue, match: AdvisedMatch, reply: BoardReply): Promise<Done> {
  if (reply.kind === 'unclear') {
    const meaning = await ask(io, match, reply);
    if (typeof meaning !== 'string') return hear(io, match, await reply.choose(meaning));
    io.say('Nothing was reported.');
    return meaning ? { instead: meaning } : 'changed';
  }
  const { rules, charts, outcome } = match.view().game;
  io.say(...describeReply(rules, reply));
  const sank = reply.kind === 'accepted' && reply.report.result === 'sunk';
  if (sank && !outcome) io.say(describeShipsLeft(rules, charts[0]));
  return ['accepted', 'undone', 'reopened', 'unsaved'].includes(reply.kind) ? 'changed' : 'same';
}

async function setShots(io: Dialogue, match: AdvisedMatch, shots: number): Promise<Done> {
  const { rules } = match.view().game;
  if (rules.shots !== 'salvo') io.say('Only under salvo rules does the number of shots change.');
  else if (!(shots >= 1 && shots <= rules.fleet.length)) {
    io.say(`Say how many ships you have left, from 1 to ${rules.fleet.length}, as in: shots 1`);
  } else {
    await match.board.setOwnShips(() => shots);
    io.say(`A salvo is now ${count(shots, 'shot')}.`);
    return 'changed';
  }
  return 'same';
}

/** The commands that a battle has too. */
async function runCommand(
  io: Dialogue,
  match: AdvisedMatch,
  games: Games,
  { name, rest }: Command,
): Promise<Done> {
  const view = match.view();
  const { rules, charts, outcome } = view.game;
  const settings = io.settings.current();
  switch (name) {
    case 'quit':
      throw new Quit();
    case 'home':
      return 'home';
    case 'scores':
    case 'boards':
      io.say(...(name === 'scores' ? scoresReport : boardReport)(view, 0, settings));
      return 'same';
    case 'status':
    case 'last':
    case 'row':
    case 'column':
    case 'cell':
      io.say(...answerQuestion(view, 0, name, rest, settings));
      return 'same';
    case 'settings':
      io.say(setByLine(io, rest));
      return 'same';
    case 'help':
      io.say(...describeRules(rules, settings.letters), ...HELP);
      return 'same';
    case 'hint':
    case 'resign': {
      const advice = await match.board.advice();
      if (!advice) return hear(io, match, { kind: 'over' });
      if (name === 'resign') match.person(0).resign();
      else io.say(...heatReport(rules, charts[0], advice, settings));
      return name === 'resign' ? 'changed' : 'same';
    }
    case 'rematch':
    case 'replay':
      if (!outcome) io.say(`A ${name} must wait until the game is over. To end it now: resign`);
      else if (name === 'rematch') match.rematch();
      else await showReview(io, games.coach(reviewedFrom(view)), io.isLive);
      return outcome && name === 'rematch' ? 'changed' : 'same';
    default:
      io.say(HOW_TO_REPORT);
      return 'same';
  }
}

/** Carries out one line of an advised game. */
export async function obeyAdvised(
  io: Dialogue,
  match: AdvisedMatch,
  games: Games,
  line: string,
): Promise<Done> {
  const { board } = match;
  const { rules, charts } = match.view().game;
  const [, word, number] =
    /^(undo|ships|fleet|shots|salvo)(?: (\d{1,9}))?$/.exec(typedWords(line)) ?? [];
  if (word === 'undo' && !number) return hear(io, match, await board.undo());
  if (word === 'shots' || word === 'salvo') return setShots(io, match, Number(number));
  const command = word ? null : parseCommand(line);
  if (command) return runCommand(io, match, games, command);
  const said = parseReport(rules, line);
  if (said?.ok) return hear(io, match, await board.report(said.value));
  const cell = parseCell(line);
  if (said) io.say(said.error);
  else if (word === 'ships') io.say(describeShipsLeft(rules, charts[0]));
  else if (word === 'fleet')
    io.say(describeOwnFleet(rules, await board.ownFleet(Number(number ?? 1))));
  else if (cell.ok) io.say(`Give the answer too, as in: ${formatCell(cell.value)} miss`);
  else io.say(`${line ? `${quoted(line)} is not a report. ` : ''}${HOW_TO_REPORT}`);
  return 'same';
}
