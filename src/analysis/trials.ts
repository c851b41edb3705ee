import type { Fleet } from '../game/fleet.js';
import { randomFleet } from '../game/random-fleet.js';
import { pick, seededRandom, type Random } from '../game/random.js';
import type { Rules } from '../game/rules.js';
import {
  clash,
  marginOf,
  placementOf,
  placementTable,
  type Placement,
} from '../opponent/placements.js';
import { QuickShooter, type Trial } from './quick-shooter.js';

// A trial's work grows as the square of the cells. This is about a tenth of a second's worth.
const WORK = 14_000_000;
const MOST_TRIALS = 400;
// `hard` needs about this share of the quick shooter's shots.
const HARD_SHARE = 0.98;
// Enough for a ship to find a new place on all but the most crowded grids.
const MOVES_TRIED = 30;

/** The mean of many trials by a shooter as strong as `hard`: on this fleet, or else on random ones. */
export function meanTrial(rules: Rules, volleySizes: readonly number[], fleet?: Fleet): Trial {
  const random = seededRandom(0, 'trials');
  const placed = fleet?.map((ship) => placementOf(rules, ship));
  const nextFleet = placed ? () => placed : randomFleets(rules, random);
  const shooter = new QuickShooter(rules);
  const length = Math.min(Math.ceil(WORK / (rules.width * rules.height) ** 2), MOST_TRIALS);
  const trials = Array.from({ length }, () => shooter.play(nextFleet(), volleySizes, random));
  const mean = (part: keyof Trial): number[] =>
    trials[0]![part].map(
      (_, at) => (HARD_SHARE * trials.reduce((sum, trial) => sum + trial[part][at]!, 0)) / length,
    );
  return { hits: mean('hits'), found: mean('found') };
}

/** Makes each fleet by moving the ships of the last: a large fleet takes long to draw afresh. */
function randomFleets(rules: Rules, random: Random): () => readonly Placement[] {
  const { byLength } = placementTable(rules);
  const margin = marginOf(rules);
  const fleet = randomFleet(rules, random).map((ship) => placementOf(rules, ship));
  return () => {
    for (const [moved, { length }] of rules.fleet.entries()) {
      for (let tries = 0; tries < MOVES_TRIED; tries++) {
        const place = pick(random, byLength.get(length)!);
        if (fleet.some((other, at) => at !== moved && clash(place, other, margin))) continue;
        fleet[moved] = place;
        break;
      }
    }
    return fleet;
  };
}
