import { shipsAfloat } from '../../../game/chart.js';
import type { Game } from '../../../game/game.js';
import type { Goals } from './stages.js';

export const STARS = ['win', 'par', 'afloat'] as const;

export type Star = (typeof STARS)[number];

/** What the first player has earned. Only a win earns any, and a hinted one only the first. */
export function starsOf(game: Game, { par, afloat }: Goals, hinted: boolean): Star[] {
  if (game.outcome?.winner !== 0) return [];
  const earned = {
    win: true,
    par: !hinted && game.turnsTaken[0] <= par,
    afloat: !hinted && shipsAfloat(game.charts[1]) >= afloat,
  };
  return STARS.filter((star) => earned[star]);
}
