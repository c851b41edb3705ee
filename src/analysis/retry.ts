import { onGrid, sameCell, type Cell } from '../game/cell.js';
import { chartBefore, type Game } from '../game/game.js';
import { markAt } from '../game/chart.js';
import { isPerson, type Player } from '../game/player.js';
import type { Pair } from '../game/seat.js';
import type { Review, ReviewedShot, ShotPlace } from './review.js';

/** The costly shots of the people at this keyboard, in order: a later one would give ships away. */
export function mistakesToRetry({ moves }: Review, players: Pair<Player>): ReviewedShot[] {
  return moves.flatMap(({ seat, grades }) =>
    isPerson(players[seat]) ? grades.filter(({ reason }) => reason) : [],
  );
}

/** The other shots of the same salvo, which stand while this one is tried again. */
export function restOfSalvo(game: Game, { move, order }: ShotPlace): Cell[] {
  return game.volleys[move]!.shots.toSpliced(order, 1).map(({ cell }) => cell);
}

export type RetryError = 'off-grid' | 'fired-at' | 'in-salvo';

export function retryError(game: Game, place: ShotPlace, cell: Cell): RetryError | null {
  const chart = chartBefore(game, game.volleys[place.move]!.seat, place.move);
  if (!onGrid(game.rules, cell)) return 'off-grid';
  if (markAt(game.rules, chart, cell) !== 'unknown') return 'fired-at';
  return restOfSalvo(game, place).some((other) => sameCell(other, cell)) ? 'in-salvo' : null;
}
