import { formatCell } from '../../game/cell.js';
import { mustBeEmpty } from '../../game/chart.js';
import { volleySize } from '../../game/game.js';
import { reduce } from '../../game/reducer.js';
import type { Seat } from '../../game/seat.js';
import { parseMove, type Move } from '../../game/weapons.js';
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

/** The volley that each match last warned of. */
const warnings = new WeakMap<Match, string>();

/** As on the full screen, a person fires at empty water only at the second time of asking. */
function warnsOfWaste(io: Dialogue, match: Match, { cells, weapon }: Move): boolean {
  const view = match.view();
  const [{ game }, seat] = [view, seatAtKeyboard(view)];
  const isLegal = reduce(game, { type: 'fire', seat, cells }).ok;
  if (!io.isLive || weapon || !isLegal) return false;
  const empty = cells.filter((cell) => mustBeEmpty(game.rules, game.charts[seat], cell));
  const volley = JSON.stringify([view.id, seat, cells]);
  const isNew = warnings.get(match) !== volley;
  warnings.set(match, volley);
  if (empty.length === 0 || !isNew) return false;
  const at = empty.map(formatCell).join(', ');
  io.say(`No ship can be at ${at}. Ships never touch. Type it again to fire anyway.`);
  return true;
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
  const move = parseMove(view.game.rules, line, io.settings.current().letters === 'rows');
  if (move.ok && warnsOfWaste(io, match, move.value)) return false;
  const refusal = move.ok ? match.person(seatAtKeyboard(view)).move(move.value) : move.error;
  if (refusal) io.say(describeRefusal(view.game.rules, refusal));
  return !refusal;
}
