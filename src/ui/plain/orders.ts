import { parseCells } from '../../game/cell.js';
import { phaseOf, volleySize } from '../../game/game.js';
import type { Seat } from '../../game/seat.js';
import { reviewedFrom } from '../../session/coach.js';
import type { Games } from '../../session/games.js';
import type { Match } from '../../session/match/match.js';
import { canHint, seatToAct, soleHuman, type MatchView } from '../../session/match/view.js';
import { describeMuting } from '../../text/network.js';
import { describeRefusal } from '../../text/refusals.js';
import { describeRules } from '../../text/rules.js';
import { count } from '../../text/words.js';
import {
  CHAT_COMMANDS,
  COMMANDS,
  NO_SUCH_PLAYER,
  parseCommand,
  parsePlayer,
  type Command,
} from './commands.js';
import { Quit, type Dialogue } from './dialogue.js';
import { PLACING_HELP } from './placing.js';
import { answerQuestion } from './questions.js';
import { boardReport, fleetReport, heatReport, scoresReport } from './reports.js';
import { showReview } from './review.js';
import { setByLine } from './settings.js';

/** Whoever is at the keyboard: the one person here, or of two, the one whose move it is. */
function speaker(view: MatchView): Seat {
  return soleHuman(view.players) ?? seatToAct(view) ?? view.game.turn;
}

export function positionsWanted(view: MatchView): string {
  const size = volleySize(view.game, speaker(view));
  return size === 1 ? 'a position' : `${count(size, 'position')} on one line`;
}

/** Returns whether the volley was accepted. */
export function fireByLine(io: Dialogue, match: Match, line: string): boolean {
  const view = match.view();
  const [, item, name = ''] = /^([23]) +([a-z])$/i.exec(line) ?? [];
  if (parsePlayer(name, view.players) !== null) {
    const report = item === '2' ? 'scores' : 'boards';
    io.say(`That could be a cell or a player. Type ${name}${item} or ${report} ${name}.`);
    return false;
  }
  const cells = parseCells(line);
  const refusal = cells.ok ? match.person(speaker(view)).fire(cells.value) : cells.error;
  if (refusal) io.say(describeRefusal(view.game.rules, refusal));
  return !refusal;
}

async function launch(io: Dialogue, match: Match, given: string): Promise<Command | null> {
  const view = match.view();
  // Out of turn there is nothing to ask for: any volley draws the reason.
  if (given || seatToAct(view) === null || phaseOf(view.game) !== 'firing') {
    fireByLine(io, match, given || 'A1');
    return null;
  }
  for (;;) {
    const prompt = `Launch a torpedo: type ${positionsWanted(view)}, like B7.`;
    const line = await io.ask(io.isBrief ? 'Where?' : prompt);
    const command = parseCommand(line);
    if (command || line === '' || fireByLine(io, match, line)) return command;
  }
}

async function choosePlayer(io: Dialogue, view: MatchView, given: string): Promise<Seat | null> {
  if (view.game.solo) return view.game.first;
  const [first, second] = view.players.map(({ name }) => name);
  const line = given || (await io.ask(`Which player? Type 1 for ${first} or 2 for ${second}.`));
  const seat = parsePlayer(line, view.players);
  if (seat === null && parseCommand(line)?.name === 'quit') throw new Quit();
  if (seat === null) io.say(NO_SUCH_PLAYER);
  return seat;
}

function chat(io: Dialogue, match: Match, { name, rest }: Command): void {
  if (!match.chat) return io.say('Chat is for a game with a friend on the network.');
  if (name === 'say') {
    const refusal = match.chat.say(rest);
    if (refusal) io.say(refusal);
  } else {
    match.chat.mute(name === 'mute');
    io.say(describeMuting(match.view().players, name === 'mute'));
  }
}

/** Returns `home` when the player leaves the game for the main menu. */
export async function runCommand(
  io: Dialogue,
  match: Match,
  command: Command,
  games: Games,
): Promise<'home' | null> {
  const human = soleHuman(match.view().players);
  const view = human === null ? match.view() : match.person(human).view();
  const { game } = view;
  const seat = speaker(view);
  const settings = io.settings.current();
  switch (command.name) {
    case 'quit':
      throw new Quit();
    case 'home':
      return 'home';
    case 'launch': {
      const instead = await launch(io, match, command.rest);
      return instead && runCommand(io, match, instead, games);
    }
    case 'scores':
    case 'boards': {
      const chosen = await choosePlayer(io, view, command.rest);
      const report = command.name === 'scores' ? scoresReport : boardReport;
      if (chosen !== null) io.say(...report(match.view(), chosen, settings));
      break;
    }
    case 'status':
    case 'last':
    case 'row':
    case 'column':
    case 'cell':
      io.say(...answerQuestion(view, seat, command.name, command.rest, settings));
      break;
    case 'settings':
      io.say(setByLine(io, command.rest));
      break;
    case 'fleet':
      io.say(human === null ? 'No fleet is printed for two people.' : fleetReport(view, human));
      break;
    case 'hint': {
      const chart = game.charts[seat];
      if (!canHint(view)) io.say('Hints are for your turn in a battle against the computer.');
      else if (match.takeHint()) {
        const odds = await games.runJob('odds', { rules: game.rules, chart });
        io.say(...heatReport(game.rules, chart, odds, settings));
      }
      break;
    }
    case 'resign': {
      const refusal = match.person(seat).resign();
      if (refusal) io.say(describeRefusal(game.rules, refusal));
      break;
    }
    case 'rematch':
    case 'replay':
      if (!game.outcome) io.say(`A ${command.name} must wait until the game is over.`);
      else if (command.name === 'rematch') match.rematch();
      else await showReview(io, games.coach(reviewedFrom(view)), io.isLive);
      break;
    case 'say':
    case 'mute':
    case 'unmute':
      chat(io, match, command);
      break;
    case 'help': {
      const placing = [...PLACING_HELP, ...(view.remote ? Object.values(CHAT_COMMANDS) : [])];
      const firing = ['A position, like B7, fires at it.', ...Object.values(COMMANDS)];
      io.say(
        ...describeRules(game.rules, settings.letters),
        ...(phaseOf(game) === 'placing' ? placing : firing),
      );
      break;
    }
  }
  return null;
}
