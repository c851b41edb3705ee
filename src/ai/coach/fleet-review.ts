import type { Fleet } from '../../game/fleet.js';
import type { Rules } from '../../game/rules.js';
import type { Ship } from '../../game/ship.js';
import { meanTrial, type Trial } from './trials.js';

/** Mean shots of a strong shooter: against this fleet, and against random ones. */
interface Survival {
  readonly shots: number;
  readonly usual: number;
}

export interface FleetReview extends Survival {
  /** Until the first hit on each ship. */
  readonly ships: readonly (Survival & { readonly ship: Ship })[];
  /** The ship that is found soonest, beside a ship of its length in a random fleet. */
  readonly exposed: number;
}

/** `usual` is the mean trial on random fleets, in volleys of the same sizes. */
export function reviewFleet(
  rules: Rules,
  fleet: Fleet,
  volleySizes: readonly number[],
  usual: Trial,
): FleetReview {
  const { hits, found } = meanTrial(rules, volleySizes, fleet);
  const ships = fleet.map((ship, at) => {
    const alike = usual.found.filter((_, other) => fleet[other]!.length === ship.length);
    return { ship, shots: found[at]!, usual: alike.reduce((sum, one) => sum + one) / alike.length };
  });
  const shares = ships.map((ship) => ship.shots / ship.usual);
  const exposed = shares.indexOf(Math.min(...shares));
  return { shots: hits.at(-1)!, usual: usual.hits.at(-1)!, ships, exposed };
}
