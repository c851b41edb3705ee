import { emptyDraft, leastDistance, placementsFor, type Draft, type Fleet } from './fleet.js';
import { packFleet } from './packing.js';
import { pick, type Random } from './random.js';
import type { Rules } from './rules.js';
import { distance } from './ship.js';

// The `russian` fleet survives about one draw in 4,000, so it all but never runs out of draws.
const MOST_DRAWS = 100_000;

/**
 * Places the ships that the draft lacks, uniformly over all legal ways: a clash redraws them all,
 * since redrawing one ship would favour some fleets. Null when no way is found.
 */
export function completeFleet(rules: Rules, draft: Draft, random: Random): Fleet | null {
  const placements = placementsFor(rules);
  const least = leastDistance(rules);
  const missing = [...draft.keys()].filter((index) => !draft[index]);
  for (let draw = 0; draw < MOST_DRAWS; draw++) {
    const ships = [...draft];
    const allFit = missing.every((index) => {
      const ship = pick(random, placements[index]!);
      const fits = ships.every((placed) => !placed || distance(placed, ship) >= least);
      ships[index] = ship;
      return fits;
    });
    if (allFit) return ships as Fleet;
  }
  return packFleet(rules, random, draft);
}

export function randomFleet(rules: Rules, random: Random): Fleet {
  const fleet = completeFleet(rules, emptyDraft(rules), random) ?? packFleet(rules);
  if (!fleet) throw new Error('These rules have not passed checkRules: their fleet does not fit.');
  return fleet;
}
