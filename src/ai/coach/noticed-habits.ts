import type { Fleet } from '../../game/fleet.js';
import type { Rules } from '../../game/rules.js';
import type { Ship } from '../../game/ship.js';
import { openingShares } from '../computer/belief.js';
import { habitsOf, isSpaced, traitsOf, type Trait } from '../computer/habits.js';
import { findsOf, type Finds, type Hunt } from '../computer/hunts.js';
import { placementOf, placementTable, totalOf, type Placement } from '../computer/placements.js';

/** A habit in placing, and how many of the ships or fleets that `hard` remembers show it. */
type HidingHabit = { readonly times: number; readonly outOf: number } & (
  | { readonly trait: Exclude<Trait['name'], 'place'>; readonly kind: number }
  | { readonly trait: 'place'; readonly ship: Ship }
  | { readonly trait: 'spacing' }
);

/** Where a player searches late. `readiness` is 1 for a place that they search like any other. */
interface SearchingHabit {
  readonly trait: 'searching';
  readonly where: 'depth' | 'quarter';
  readonly kind: number;
  readonly readiness: number;
}

export type Habit = HidingHabit | SearchingHabit;

/** What `hard` remembers of a player, oldest first. */
export interface Memory {
  readonly fleets: readonly Fleet[];
  readonly hunts: readonly Hunt[];
}

// Over fewer hunts, or at a smaller difference, chance would pass for a habit.
const LEAST_HUNTS = 3;
const LATE_BELOW = 0.6;
// `hard` has noticed a habit once it expects this much more of the ships to follow it than chance would.
const NOTICED_SHARE = 0.1;

export function noticedHabits(rules: Rules, { fleets, hunts }: Memory): Habit[] {
  return [...hidingHabits(rules, fleets), ...searchingHabits(rules, hunts)];
}

/** The one part of the grid where the player has found ships least readily, if it stands out. */
function searchingHabits(rules: Rules, hunts: readonly Hunt[]): SearchingHabit[] {
  if (hunts.length < LEAST_HUNTS) return [];
  const finds = hunts.map((hunt) => findsOf(rules, hunt));
  const { all } = placementTable(rules);
  const parts = traitsOf(rules).flatMap(({ name, kindOf, byLength }) => {
    if (byLength || (name !== 'depth' && name !== 'quarter')) return [];
    return [...new Set(all.map(kindOf))].map((kind): SearchingHabit => {
      const there = all.filter((placement) => kindOf(placement) === kind);
      const sumOf = (figure: keyof Finds): number =>
        finds.reduce((sum, one) => sum + totalOf(there, one[figure]), 0);
      return { trait: 'searching', where: name, kind, readiness: sumOf('found') / sumOf('due') };
    });
  });
  return parts
    .filter(({ readiness }) => readiness < LATE_BELOW)
    .sort((a, b) => a.readiness - b.readiness)
    .slice(0, 1);
}

function hidingHabits(rules: Rules, pastFleets: readonly Fleet[]): HidingHabit[] {
  const { prior, spacing } = habitsOf(rules, pastFleets);
  const { all, byLength } = placementTable(rules);
  const byChance = openingShares(rules);
  const expected = byChance.map((share, id) => share * prior[id]!);
  const shareOf = (
    some: readonly Placement[],
    pool: readonly Placement[],
    shares: Float64Array,
  ): number => totalOf(some, shares) / totalOf(pool, shares);
  const isNoticed = (some: readonly Placement[], pool: readonly Placement[]): boolean =>
    shareOf(some, pool, expected) - shareOf(some, pool, byChance) >= NOTICED_SHARE;
  const seen = pastFleets.flat().map((ship) => placementOf(rules, ship));
  const habits: HidingHabit[] = [];

  for (const { name, kindOf, byLength } of traitsOf(rules)) {
    if (byLength || name === 'place') continue;
    for (const kind of new Set(seen.map(kindOf))) {
      const alike = all.filter((placement) => kindOf(placement) === kind);
      const times = seen.filter((placement) => kindOf(placement) === kind).length;
      const usual = Math.round(shareOf(alike, all, byChance) * seen.length);
      if (times <= usual || !isNoticed(alike, all)) continue;
      habits.push({ trait: name, kind, times, outOf: seen.length });
    }
  }
  for (const placement of new Set(seen)) {
    const { ship } = placement;
    const times = seen.filter((other) => other === placement).length;
    if (times < 2 || !isNoticed([placement], byLength.get(ship.length)!)) continue;
    habits.push({ trait: 'place', ship, times, outOf: pastFleets.length });
  }
  if (spacing > 1) {
    const times = pastFleets.filter((fleet) => isSpaced(rules, fleet)).length;
    habits.push({ trait: 'spacing', times, outOf: pastFleets.length });
  }
  return habits;
}
