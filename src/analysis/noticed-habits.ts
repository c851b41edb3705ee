import type { Fleet } from '../game/fleet.js';
import type { Rules } from '../game/rules.js';
import type { Ship } from '../game/ship.js';
import { openingShares } from '../opponent/belief.js';
import { habitsOf, isSpaced } from '../opponent/habits.js';
import { placementOf, placementTable, totalOf, type Placement } from '../opponent/placements.js';
import { traitsOf, type Trait } from '../opponent/traits.js';

/** A habit that `hard` acts on, and how many of the ships or fleets that it remembers show it. */
export type Habit = { readonly times: number; readonly outOf: number } & (
  | {
      readonly trait: Exclude<Trait['name'], 'place'>;
      readonly kind: number;
      readonly byChance: number;
    }
  | { readonly trait: 'place'; readonly ship: Ship }
  | { readonly trait: 'spacing' }
);

// `hard` has noticed a habit once it expects this much more of the ships to follow it than chance would.
const NOTICED_SHARE = 0.1;

/** What `hard` makes of the fleets that it remembers. */
export function noticedHabits(rules: Rules, pastFleets: readonly Fleet[]): Habit[] {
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
  const habits: Habit[] = [];

  for (const { name, kindOf, byLength } of traitsOf(rules)) {
    if (byLength || name === 'place') continue;
    for (const kind of new Set(seen.map(kindOf))) {
      const alike = all.filter((placement) => kindOf(placement) === kind);
      const times = seen.filter((placement) => kindOf(placement) === kind).length;
      const usual = Math.round(shareOf(alike, all, byChance) * seen.length);
      if (times <= usual || !isNoticed(alike, all)) continue;
      habits.push({ trait: name, kind, times, outOf: seen.length, byChance: usual });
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
