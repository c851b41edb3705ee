import type { Seat } from '../../game/seat.js';
import type { Color } from './colors.js';

export function toneOf(seat: Seat): Color {
  return seat === 0 ? 'player1' : 'player2';
}

/** For a shot that is written out in a list. */
export const SHOT_TONES = { miss: 'dim', hit: 'accent', sunk: 'bad' } as const;
