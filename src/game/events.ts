import type { Cell } from './cell.js';
import type { Seat } from './seat.js';
import type { Ship } from './ship.js';
import type { Move } from './weapons.js';

/**
 * `ship` is a place in the rules' fleet. A plain hit carries it only under `nameHits`, and a
 * sinking carries `wreck` only when sinkings are `shown`.
 */
export type Answer =
  | { readonly result: 'miss' }
  | { readonly result: 'hit'; readonly ship?: number }
  | { readonly result: 'sunk'; readonly ship: number; readonly wreck?: Ship };

export type Shot = Answer & { readonly cell: Cell };

/** All that both players know of a game. `seat` is the player who acts, or who is disqualified. */
export type GameEvent =
  | { readonly type: 'ready'; readonly seat: Seat }
  | ({ readonly type: 'fire'; readonly seat: Seat } & Move)
  | { readonly type: 'answer'; readonly seat: Seat; readonly answers: readonly Answer[] }
  | { readonly type: 'resign'; readonly seat: Seat }
  | { readonly type: 'disqualify'; readonly seat: Seat };

/** What was said of a shot across a real table, which may be less than a whole answer. */
export interface Report {
  readonly cell: Cell;
  readonly result: 'miss' | 'hit' | 'sunk';
  /** The ships, by their places in the rules' fleet, that the words can mean. Absent if any. */
  readonly ships?: readonly number[] | undefined;
  readonly wreck?: Ship | undefined;
  /** The opponent would not say which ship it was. */
  readonly unknown?: true | undefined;
}

export function reportOf(shot: Shot): Report {
  const { cell, result } = shot;
  if (shot.result === 'miss' || shot.ship === undefined) return { cell, result };
  const ships = [shot.ship];
  return shot.result === 'sunk' && shot.wreck
    ? { cell, result, ships, wreck: shot.wreck }
    : { cell, result, ships };
}
