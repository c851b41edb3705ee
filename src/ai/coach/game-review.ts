import { isComplete, type Draft } from '../../game/fleet.js';
import type { GameState } from '../../game/game.js';
import { other, pairOf, type Pair, type Seat } from '../../game/seat.js';
import type { FleetPrior } from '../computer/priors.js';
import { reviewFleet, type FleetReview } from './fleet-review.js';
import { noticedHabits, type Habit, type Memory } from './noticed-habits.js';
import { reviewShots, type Review } from './review.js';

export interface ReviewRequest {
  readonly game: GameState;
  /** By the seat that fires. */
  readonly priors: Pair<FleetPrior>;
  /** The fleets to review: one that is not complete is left out. */
  readonly fleets: Pair<Draft | null>;
  /** Of the one person here. */
  readonly memory: Memory;
}

export interface GameReview extends Review {
  /** Null for a fleet that was left out. */
  readonly fleets: Pair<FleetReview | null>;
  /** Null if `hard` remembers no fleet. */
  readonly habits: readonly Habit[] | null;
}

/** The whole review. `onProgress` hears how far it has got, from 0 to 1. */
export function reviewGame(request: ReviewRequest, onProgress: (done: number) => void): GameReview {
  const { game, priors, fleets, memory } = request;
  return {
    ...reviewShots(game, priors, onProgress),
    fleets: pairOf((seat) => {
      const fleet = fleets[seat];
      if (!fleet || !isComplete(fleet)) return null;
      return reviewFleet(game.rules, fleet, volleySizes(game, other(seat)));
    }),
    habits: memory.fleets.length > 0 ? noticedHabits(game.rules, memory) : null,
  };
}

/** The sizes of a player's volleys, of which a weapon counts as one shot. */
function volleySizes({ volleys }: GameState, seat: Seat): number[] {
  const own = volleys.filter((volley) => volley.seat === seat);
  const sizes = own.map(({ weapon, shots }) => (weapon ? 1 : shots.length));
  return sizes.length > 0 ? sizes : [1];
}
