import type { Daily } from '../daily/daily.js';
import { isComplete, type Draft } from '../game/fleet.js';
import { phaseOf, type Game } from '../game/game.js';
import { isComputer, isPerson, type Player } from '../game/player.js';
import { other, pairOf, SEATS, type Pair, type Seat } from '../game/seat.js';
import type { SavedGame } from '../record/record.js';
import type { RemoteView } from './remote.js';

/** All that a front end gets of a game: the public state, and at most the viewer's own fleet. */
export interface MatchView {
  readonly id: string;
  readonly players: Pair<Player>;
  readonly game: Game;
  /** Of a hidden fleet, only the wrecks. */
  readonly fleets: Pair<Draft>;
  readonly saveProblem: string | null;
  readonly overtaken: boolean;
  readonly remote: RemoteView | null;
  readonly daily: Daily | null;
}

export function visibleFleets({ record, game }: SavedGame, viewer: Seat | null): Pair<Draft> {
  return pairOf((seat) => {
    const fleet = record.fleets[seat];
    const shown = seat === viewer || (game.outcome !== null && isComplete(fleet));
    return shown ? fleet : game.charts[other(seat)].wrecks;
  });
}

/** The one person at this keyboard, or null when two share it. */
export function soleHuman(players: Pair<Player>): Seat | null {
  const [first = null, second] = SEATS.filter((seat) => isPerson(players[seat]));
  return second === undefined ? first : null;
}

/** Who at this keyboard is to place or fire now, if anyone. */
export function seatToAct({ game, players }: Pick<MatchView, 'game' | 'players'>): Seat | null {
  const phase = phaseOf(game);
  const acts = (seat: Seat): boolean =>
    phase === 'placing' ? !game.ready[seat] : phase === 'firing' && game.turn === seat;
  return SEATS.find((seat) => isPerson(players[seat]) && acts(seat)) ?? null;
}

export function isComputerToFire({ game, players }: MatchView): boolean {
  return phaseOf(game) === 'firing' && isComputer(players[game.turn]);
}

export function canHint(view: MatchView): boolean {
  const againstComputer = view.players.some(isComputer);
  return againstComputer && phaseOf(view.game) === 'firing' && seatToAct(view) !== null;
}

/** The game is over, and the other side of a live link is about to reveal its fleet. */
export function isAuditDue({ remote }: MatchView): boolean {
  return remote?.link === 'connected' && remote.verdict?.kind === 'unrevealed';
}
