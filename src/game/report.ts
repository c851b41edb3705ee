import type { Cell } from './cell.js';
import type { Shot } from './chart.js';
import type { Ship } from './ship.js';

/** What was said of a shot across a real table, which may be less than a whole answer. */
export interface Report {
  readonly cell: Cell;
  readonly result: 'miss' | 'hit' | 'sunk';
  /** The ships, by their places in the rules' fleet, that the words can mean. Absent if any. */
  readonly ships?: readonly number[] | undefined;
  readonly wreck?: Ship | undefined;
}

export function reportOf(shot: Shot): Report {
  const { cell, result } = shot;
  if (shot.result === 'miss' || shot.ship === undefined) return { cell, result };
  const ships = [shot.ship];
  return shot.result === 'sunk' && shot.wreck
    ? { cell, result, ships, wreck: shot.wreck }
    : { cell, result, ships };
}
