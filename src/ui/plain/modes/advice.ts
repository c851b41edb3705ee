import type { SalvoAdvice } from '../../../ai/adviser/advice.js';
import type { UsualPrior } from '../../../ai/computer/priors.js';
import { formatCell, parseCell } from '../../../game/cell.js';
import type { Report } from '../../../game/events.js';
import type { GameState } from '../../../game/game.js';
import type { Rules } from '../../../game/rules.js';
import { sameShip } from '../../../game/ship.js';
import { typedWords } from '../../../game/typed.js';
import type { MatchView } from '../../../session/match/view.js';
import { AdvisedMatch } from '../../../session/modes/advice/advice.js';
import type { BoardReply, Question } from '../../../session/modes/advice/real-board.js';
import { OVERTAKEN } from '../../../text/battle.js';
import { parseReport, parseShipWords, type ShipWords } from '../../../text/modes/advice-report.js';
import {
  describeAdvice,
  describeEnd,
  describeMeaning,
  describeOwnFleet,
  describeQuestion,
  describeReply,
  describeShipsLeft,
  describeWithdrawn,
  FLEET_PRIOR_LINES,
  UNPROVEN_ADVICE,
} from '../../../text/modes/advice.js';
import { quoted } from '../../../text/printable.js';
import { describeRules } from '../../../text/rules.js';
import { count, oneOf } from '../../../text/words.js';
import {
  COMMANDS,
  parseCommand,
  saying,
  type Handler,
  type Context,
  type Next,
} from '../commands.js';
import { quitIfAsked, type Dialogue } from '../dialogue.js';
import { heatReport } from '../reports.js';
import type { ModeHooks, OwnCommand } from './mode.js';

const HOW_TO_REPORT = 'Type miss, hit or sunk for the advised cell, or for any cell: B7 hit.';

const IF_UNKNOWN = 'If your opponent will not say, type unknown.';

const REPORT_HELP = [
  'miss, hit, sunk (or m, h, s): the answer for the first cell advised',
  'B7 hit: the answer for any cell; for one already reported, this corrects it',
  'B8 sunk Patrol Boat, or sunk 2: names the ship, or gives its length',
  'B8 sunk unknown: for an opponent who will not say which ship, here or at the question',
];

const SHARED_HELP = [
  'status, last, row 5, column C, cell C5: the same in a sentence, with no grid',
  'resign: ends a game that the other side has won',
  'replay, rematch: once the game is over',
  'home, help, quit',
];

function introduction(io: Dialogue, { id, game }: MatchView, prior: UsualPrior): string[] {
  return [
    `Battleship, game ${id}: advice for a real board.`,
    ...(io.isBrief ? [] : describeRules(game.rules, io.settings.current().letters)),
    FLEET_PRIOR_LINES[prior],
    `${HOW_TO_REPORT} Also: undo, fleet, ${game.rules.shots === 'salvo' ? 'shots, ' : ''}help, quit.`,
  ];
}

/** Those of the meanings that the words allow, each with only the ships that they name. */
function narrowed(meanings: readonly Report[], words: ShipWords): Report[] {
  const { ships, olderShips, wreck } = words;
  const left = meanings
    .map((one) => ({ ...one, ships: one.ships?.filter((ship) => ships?.includes(ship) ?? true) }))
    .filter((one) => one.ships?.length && (!wreck || !one.wreck || sameShip(wreck, one.wreck)));
  return left.length === 0 && olderShips ? narrowed(meanings, { ships: olderShips, wreck }) : left;
}

/** Asks until one meaning is left. A line that names no ship calls the report off, and is returned. */
async function askMeaning(
  io: Dialogue,
  { rules, charts }: GameState,
  question: Question,
): Promise<Report | string> {
  for (let { meanings } = question; ;) {
    const choices = oneOf(meanings.map((meaning) => describeMeaning(rules, charts[0], meaning)));
    const line = await io.ask(`${describeQuestion({ ...question, meanings })} Type ${choices}.`);
    quitIfAsked(line);
    const words = parseShipWords(rules, line.replace(/^(sunk|hit) /i, ''));
    if (words.ok && words.value.unknown) return question.unknown;
    if (!words.ok && !isReportOrCommand(rules, line)) io.say(words.error);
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

function isReportOrCommand(rules: Rules, line: string): boolean {
  return parseReport(rules, line) !== null || parseCommand(line) !== null || callsOff(line);
}

/** A game on a real board. The advice stands for the prompt, and is said once for each change. */
export function adviceMode(context: Context): ModeHooks {
  const { io, match } = context;
  if (!(match instanceof AdvisedMatch)) throw new Error('This game is not on a real board.');
  const { board } = match;
  const game = (): GameState => match.view().game;
  let isAdviceDue = true;
  let wasProven = true;
  let knowsOfUnknown = false;

  async function tellAdvice(view: MatchView): Promise<void> {
    if (view.overtaken) io.say(OVERTAKEN);
    const advice = await board.advice();
    if (!advice) return io.say(describeEnd(view.game));
    io.say(...describeWithdrawn(advice), ...(wasProven && !advice.proven ? [UNPROVEN_ADVICE] : []));
    io.say(describeAdvice(view.game.rules, advice));
    wasProven = advice.proven;
  }

  async function onReply(reply: BoardReply): Promise<Next> {
    const { rules, charts, outcome } = game();
    if (reply.kind === 'unclear') {
      if (!knowsOfUnknown) io.say(IF_UNKNOWN);
      knowsOfUnknown = true;
      const meaning = await askMeaning(io, game(), reply);
      if (typeof meaning !== 'string') return onReply(await reply.choose(meaning));
      io.say('Nothing was reported.');
      if (meaning) return { instead: meaning };
    } else io.say(...describeReply(rules, reply));
    const sank = reply.kind === 'accepted' && reply.report.result === 'sunk';
    if (sank && !outcome) io.say(describeShipsLeft(rules, charts[0]));
    isAdviceDue = ['accepted', 'undone', 'reopened', 'unsaved', 'unclear'].includes(reply.kind);
  }

  async function onLine(line: string): Promise<Next> {
    const report = parseReport(game().rules, line);
    if (report?.ok) return onReply(await board.report(report.value));
    const cell = parseCell(line);
    if (report) io.say(report.error);
    else if (cell.ok) io.say(`Give the answer too, as in: ${formatCell(cell.value)} miss`);
    else io.say(`${line ? `${quoted(line)} is not a report. ` : ''}${HOW_TO_REPORT}`);
  }

  async function setShots(shots: number): Promise<void> {
    const { rules } = game();
    if (rules.shots !== 'salvo') io.say('Only under salvo rules does the number of shots change.');
    else if (shots < 1 || shots > rules.fleet.length) {
      io.say(`Say how many ships you have left, from 1 to ${rules.fleet.length}, as in: shots 1`);
    } else {
      await board.setOwnShips(() => shots);
      io.say(`A salvo is now ${count(shots, 'shot')}.`);
      isAdviceDue = true;
    }
  }

  const whileAdvising =
    (run: (advice: SalvoAdvice) => void): Handler =>
    async () => {
      const advice = await board.advice();
      return advice ? run(advice) : onReply({ kind: 'over' });
    };

  const onceOver =
    (name: 'rematch' | 'replay'): Handler =>
    () => {
      if (!game().outcome)
        return io.say(`A ${name} must wait until the game is over. To end it now: resign`);
      isAdviceDue = name === 'rematch';
      return COMMANDS[name].run(context);
    };

  const ownCommands: OwnCommand[] = [
    {
      pattern: /^undo$/,
      help: 'undo: takes back the last thing said',
      run: async () => onReply(await board.undo()),
    },
    {
      pattern: /^fleet(?: (\d{1,9}))?$/,
      help: 'fleet: a well-hidden fleet of your own to copy; fleet 2 gives another',
      run: async (_, number) =>
        io.say(describeOwnFleet(game().rules, await board.ownFleet(Number(number || 1)))),
    },
    {
      pattern: /^(?:shots|salvo)(?: (\d{1,9}))?$/,
      help: 'shots 4: under salvo rules, how many ships you have left to fire with',
      run: (_, number) => setShots(Number(number)),
    },
    {
      pattern: /^ships(?: \d{1,9})?$/,
      help: 'ships: the ships left; scores: your shots in order; boards: the grid; hint: the odds',
      run: () => io.say(describeShipsLeft(game().rules, game().charts[0])),
    },
  ];

  return {
    introduction: (view) => introduction(io, view, board.view().expect),
    async prompt(view) {
      if (isAdviceDue) await tellAdvice(view);
      isAdviceDue = false;
      return { text: null };
    },
    onLine,
    ownCommands,
    overrides: {
      launch: saying(HOW_TO_REPORT),
      say: saying(HOW_TO_REPORT),
      mute: saying(HOW_TO_REPORT),
      unmute: saying(HOW_TO_REPORT),
      hint: whileAdvising((advice) =>
        io.say(...heatReport(game().rules, game().charts[0], advice, io.settings.current())),
      ),
      resign: whileAdvising(() => {
        match.person(0).resign();
        isAdviceDue = true;
      }),
      rematch: onceOver('rematch'),
      replay: onceOver('replay'),
      help: () =>
        io.say(
          ...describeRules(game().rules, io.settings.current().letters),
          ...REPORT_HELP,
          ...ownCommands.map(({ help }) => help),
          ...SHARED_HELP,
        ),
    },
  };
}
