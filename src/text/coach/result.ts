import { formatCell } from '../../game/cell.js';
import { scoreOf } from '../../game/chart.js';
import type { Shot } from '../../game/events.js';
import { UNNAMED_COMPUTER } from '../../game/player.js';
import { other, type Seat } from '../../game/seat.js';
import { soleKeyboardSeat } from '../../session/match/view.js';
import { describeOutcome, type GameAndPlayers } from '../battle.js';
import { shipName } from '../refusals.js';
import { count } from '../words.js';

/** How a game ended, told to the one person here. With two, or none, it goes by their names. */
export function describeOwnResult(state: GameAndPlayers): string {
  const { game, players } = state;
  const seat = soleKeyboardSeat(players);
  if (seat === null || !game.outcome) return describeOutcome(state);
  const { winner, reason } = game.outcome;
  const { name, kind } = players[other(seat)];
  const beaten = kind === 'computer' && name === UNNAMED_COMPUTER ? 'the computer' : name;
  const own = scoreOf(game.charts[seat]);
  // A weapon fires at many cells at once, so there the turns are what counts.
  const shots = game.rules.weapons
    ? count(game.turnsTaken[seat], 'turn')
    : count(own.shots, 'shot');
  const sunk = `${own.sunk} of ${count(game.rules.fleet.length, 'ship')}`;
  const hits = `${count(own.hits, 'hit')} to ${scoreOf(game.charts[other(seat)]).hits}`;
  if (game.solo)
    return winner === seat
      ? `You sank the whole fleet in ${shots}.`
      : `You stopped after ${shots}, with ${sunk} sunk.`;
  if (winner === null) return `You drew with ${name}, at ${count(own.hits, 'hit')} each.`;
  if (winner === seat)
    return {
      'fleet-sunk': `You beat ${beaten} in ${shots}.`,
      resigned: `You won, because ${name} gave up.`,
      'out-of-turns': `You won, because ${name} ran out of turns.`,
      'most-hits': `You beat ${beaten} by ${hits}.`,
      disqualified: `You won, because ${name} cheated.`,
    }[reason];
  return {
    'fleet-sunk': `${name} won. You sank ${sunk}.`,
    resigned: `You gave up, with ${sunk} sunk.`,
    'out-of-turns': `You ran out of turns, with ${sunk} sunk.`,
    'most-hits': `You lost to ${name}, with ${hits}.`,
    disqualified: `${name} won, because your answers did not fit your fleet.`,
  }[reason];
}

/** One shot of a finished game. */
export function describeFiring({ game, players }: GameAndPlayers, seat: Seat, shot: Shot): string {
  const who = seat === soleKeyboardSeat(players) ? 'You' : players[seat].name;
  const found =
    shot.result === 'sunk'
      ? `sank the ${shipName(game.rules, shot.ship)}`
      : { hit: 'hit', miss: 'missed' }[shot.result];
  return `${who} fired at ${formatCell(shot.cell)} and ${found}.`;
}
