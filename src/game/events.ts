import type { Cell } from './cell.js';
import type { Seat } from './seat.js';
import type { Ship } from './ship.js';

/**
 * `ship` is a place in the rules' fleet. A plain hit carries it only under `nameHits`, and a
 * sinking carries `wreck` only when sinkings are `shown`.
 */
export type Answer =
  | { readonly result: 'miss' }
  | { readonly result: 'hit'; readonly ship?: number }
  | { readonly result: 'sunk'; readonly ship: number; readonly wreck?: Ship };

/** All that both players know of a game. `seat` is the player who acts, or who is disqualified. */
export type GameEvent =
  | { readonly type: 'ready'; readonly seat: Seat }
  | { readonly type: 'fire'; readonly seat: Seat; readonly cells: readonly Cell[] }
  | { readonly type: 'answer'; readonly seat: Seat; readonly answers: readonly Answer[] }
  | { readonly type: 'resign'; readonly seat: Seat }
  | { readonly type: 'disqualify'; readonly seat: Seat };
