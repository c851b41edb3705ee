import { shipsAfloat } from '../../../game/chart.js';
import type { GameState } from '../../../game/game.js';
import type { Goals } from './stages.js';

export const STARS = ['win', 'par', 'afloat'] as const;

export type Star = (typeof STARS)[number];

/** A game with a hint earns only the first. */
export function starsLeft(stars: readonly Star[], hinted: boolean): Star[] {
  return stars.filter((star) => star === 'win' || !hinted);
}

/** What the first player has earned. Only a win earns any. */
export function starsOf(game: GameState, { par, afloat }: Goals, hinted: boolean): Star[] {
  if (game.outcome?.winner !== 0) return [];
  const earned = {
    win: true,
    par: game.turnsTaken[0] <= par,
    afloat: shipsAfloat(game.charts[1]) >= afloat,
  };
  return starsLeft(
    STARS.filter((star) => earned[star]),
    hinted,
  );
}
