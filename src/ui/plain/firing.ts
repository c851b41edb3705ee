import { volleySize } from '../../game/game.js';
import type { Seat } from '../../game/seat.js';
import { parseMove } from '../../game/weapons.js';
import type { Match } from '../../session/match/match.js';
import { seatToAct, soleKeyboardSeat, type MatchView } from '../../session/match/view.js';
import { describeRefusal } from '../../text/refusals.js';
import { count } from '../../text/words.js';
import type { Dialogue } from './dialogue.js';
import { parsePlayer } from './questions.js';

export const FIRING_HELP = 'A position, like B7, fires at it.';

/** Whoever is at the keyboard: the one person here, or of two, the one whose move it is. */
export function seatAtKeyboard(view: MatchView): Seat {
  return soleKeyboardSeat(view.players) ?? seatToAct(view) ?? view.game.turn;
}

export function positionsWanted(view: MatchView): string {
  const size = volleySize(view.game, seatAtKeyboard(view));
  return size === 1 ? 'a position' : `${count(size, 'position')} on one line`;
}

/** Returns whether the move was accepted. */
export function fireByLine(io: Dialogue, match: Match, line: string): boolean {
  const view = match.view();
  const [, item, name = ''] = /^([23]) +([a-z])$/i.exec(line) ?? [];
  if (parsePlayer(name, view.players) !== null) {
    const report = item === '2' ? 'scores' : 'boards';
    io.say(`That could be a cell or a player. Type ${name}${item} or ${report} ${name}.`);
    return false;
  }
  const move = parseMove(view.game.rules, line);
  const refusal = move.ok ? match.person(seatAtKeyboard(view)).move(move.value) : move.error;
  if (refusal) io.say(describeRefusal(view.game.rules, refusal));
  return !refusal;
}
