import { isComplete, type Draft } from '../../game/fleet.js';
import type { GameState, Volley } from '../../game/game.js';
import { other, pairOf, type Pair, type Seat } from '../../game/seat.js';
import type { FleetPrior } from '../computer/priors.js';
import { reviewFleet, type FleetReview } from './fleet-review.js';
import { noticedHabits, type Habit, type Memory } from './noticed-habits.js';
import { meanTrial, type Trial } from './trials.js';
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
  const { rules } = game;
  const { moves, players } = reviewShots(game, priors, onProgress);

  const sizes = pairOf((seat) => volleySizes(game, seat));
  const trials = new Map<string, Trial>();
  const usual = (seat: Seat): Trial => {
    const key = sizes[seat].join();
    if (!trials.has(key)) trials.set(key, meanTrial(rules, sizes[seat]));
    return trials.get(key)!;
  };
  return {
    moves,
    players,
    fleets: pairOf((seat) => {
      const fleet = fleets[seat];
      if (!fleet || !isComplete(fleet)) return null;
      return reviewFleet(rules, fleet, sizes[other(seat)], usual(other(seat)));
    }),
    habits: memory.fleets.length > 0 ? noticedHabits(rules, memory) : null,
  };
}

/** A weapon counts as one shot, however many cells it reaches. */
function sizeOf({ weapon, shots }: Volley): number {
  return weapon ? 1 : shots.length;
}

/** The sizes of a player's volleys, up to the last change of size. */
function volleySizes({ volleys }: GameState, seat: Seat): number[] {
  const sizes = volleys.flatMap((volley) => (volley.seat === seat ? sizeOf(volley) : []));
  while (sizes.length > 1 && sizes.at(-1) === sizes.at(-2)) sizes.pop();
  return sizes.length > 0 ? sizes : [1];
}
