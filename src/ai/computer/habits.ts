import type { Size } from '../../game/cell.js';
import { emptyChart } from '../../game/chart.js';
import { draftError, type Draft, type Fleet } from '../../game/fleet.js';
import type { Rules } from '../../game/rules.js';
import { beliefOf, evenPrior, GLANCE, openingShares, type Belief, type Effort } from './belief.js';
import { readChart, type Evidence } from './evidence.js';
import { isAlongEdge, placementOf, placementTable, type Placement } from './placements.js';
import { leaning, leanOf, priorFor, type FleetPrior } from './priors.js';

/** A way to sort placements into kinds, some of which a player may favour. */
export interface Trait {
  readonly name: 'depth' | 'direction' | 'quarter' | 'place';
  readonly kindOf: (placement: Placement) => number;
  /** Whether ships of each length have a habit of their own, or all share one. */
  readonly byLength: boolean;
}

// Further from the edge than this, it is all just the middle.
const DEEPEST = 2;

/** The broadest habits first. */
export function traitsOf(size: Size): Trait[] {
  const { width, height } = size;
  const depth = (placement: Placement): number => {
    const { top, left, bottom, right } = placement;
    if (isAlongEdge(size, placement)) return -1;
    return Math.min(top, left, height - 1 - bottom, width - 1 - right, DEEPEST);
  };
  const quarter = ({ top, left, bottom, right }: Placement): number =>
    (top + bottom < height ? 0 : 2) + (left + right < width ? 0 : 1);
  return [
    { name: 'depth', kindOf: depth, byLength: false },
    {
      name: 'direction',
      kindOf: ({ ship }) => (ship.direction === 'across' ? 0 : 1),
      byLength: false,
    },
    { name: 'quarter', kindOf: quarter, byLength: false },
    { name: 'depth', kindOf: depth, byLength: true },
    { name: 'place', kindOf: ({ id }) => id, byLength: true },
  ];
}

/** Enough to be sure of a habit, and few enough that a dropped habit is soon forgotten. */
export const REMEMBERED_FLEETS = 10;

/** What an enemy's past fleets say about the next. */
interface Habits {
  /** For each placement, how much they like it. */
  readonly prior: Float64Array;
  /** How much more a fleet with no ships touching weighs, over and above what any fleet does. */
  readonly spacing: number;
}

// The odds of any one habit before a fleet is seen: low, so that chance seldom passes for one.
const HABIT_ODDS = 0.05;
// A habit's forecast starts as if this many ships had lain as chance would have them.
const IMAGINED_SHIPS = 3;
// Even a player who keeps ships apart may not do so every time.
const SPACING_KEPT = 0.95;
const SPACED = 1;

/** What to expect of the fleet behind this chart, from people at large and from its owner's past. */
export function expectedHabits(
  evidence: Evidence,
  pastFleets: readonly Fleet[],
  expect: FleetPrior,
): Habits {
  const { rules } = evidence;
  if (pastFleets.length === 0) return { prior: priorFor(evidence, expect), spacing: 0 };
  if (expect === 'uniform') return habitsOf(rules, pastFleets);
  const fleets = pastFleets.slice(-REMEMBERED_FLEETS);
  const lean = leanOf(rules, fleets);
  const { prior, spacing } = habitsOf(rules, pastFleets, lean);
  return { prior: leaning(rules, prior, leanOf(rules, fleets, evidence) - lean), spacing };
}

/** The habits that the fleets show over and above this lean. */
export function habitsOf(rules: Rules, pastFleets: readonly Fleet[], lean = 0): Habits {
  const fleets = pastFleets.slice(-REMEMBERED_FLEETS);
  const prior = learnPrior(rules, fleets, lean);
  return { prior, spacing: learnSpacing(rules, fleets, prior) };
}

/** Takes the ships to be apart for as long as the habit and the chart make that the likelier. */
export function beliefByHabit(evidence: Evidence, effort: Effort, habits: Habits): Belief {
  const { rules, chart } = evidence;
  const belief = beliefOf(evidence, effort, habits.prior);
  // Spaced fleets are among all fleets, so a weight of 1 or less could never tip the scale.
  if (habits.spacing <= 1 || !isSpaced(rules, chart.wrecks)) return belief;
  const spaced = beliefOf(readChart(rules, chart, SPACED), effort, habits.prior);
  return spaced.weight * habits.spacing > belief.weight ? spaced : belief;
}

export function isSpaced(rules: Rules, ships: Draft): boolean {
  return draftError({ ...rules, spacing: 'apart' }, ships) === null;
}

/** `foresight` is how much better than chance a habit foretold each fleet from those before it. */
function trustIn(foresight: number): number {
  return 1 - 1 / (1 + HABIT_ODDS * foresight);
}

/** Each trait explains only what those before it have not, so that no habit counts twice. */
function learnPrior(rules: Rules, fleets: readonly Fleet[], lean: number): Float64Array {
  const prior = leaning(rules, evenPrior(rules), lean);
  const shares = openingShares(rules);
  const seen = fleets.flat().map((ship) => placementOf(rules, ship));
  const { all, byLength } = placementTable(rules);
  for (const trait of traitsOf(rules)) {
    for (const pool of trait.byLength ? byLength.values() : [all]) {
      const ships = seen.filter((placement) => pool.includes(placement));
      const liking = likingFor(
        trait,
        pool,
        ships,
        (placement) => shares[placement.id]! * prior[placement.id]!,
      );
      for (const placement of pool) prior[placement.id]! *= liking(placement);
    }
  }
  return prior;
}

/** How many times likelier than expected a placement is, going by its kind. */
function likingFor(
  { kindOf }: Trait,
  pool: readonly Placement[],
  ships: readonly Placement[],
  expectedOf: (placement: Placement) => number,
): (placement: Placement) => number {
  const total = pool.reduce((sum, placement) => sum + expectedOf(placement), 0);
  const expected = new Map<number, number>();
  for (const placement of pool) addTo(expected, kindOf(placement), expectedOf(placement) / total);

  const counts = new Map<number, number>();
  const forecast = (kind: number, shipsSeen: number): number =>
    (IMAGINED_SHIPS + (counts.get(kind) ?? 0) / expected.get(kind)!) / (IMAGINED_SHIPS + shipsSeen);
  let foresight = 1;
  for (const [shipsSeen, ship] of ships.entries()) {
    foresight *= forecast(kindOf(ship), shipsSeen);
    addTo(counts, kindOf(ship), 1);
  }
  const trust = trustIn(foresight);
  return (placement) => 1 - trust + trust * forecast(kindOf(placement), ships.length);
}

function addTo(sums: Map<number, number>, key: number, amount: number): void {
  sums.set(key, (sums.get(key) ?? 0) + amount);
}

function learnSpacing(rules: Rules, fleets: readonly Fleet[], prior: Float64Array): number {
  const spaced = fleets.map((fleet) => isSpaced(rules, fleet));
  if (rules.spacing === 'apart' || !spaced.includes(true)) return 0;
  const weightAt = (margin: number): number =>
    beliefOf(readChart(rules, emptyChart(rules), margin), GLANCE, prior).weight;
  const byChance = weightAt(SPACED) / weightAt(0);
  const foresight = spaced.reduce(
    (product, kept) => product * (1 - SPACING_KEPT + (kept ? SPACING_KEPT / byChance : 0)),
    1,
  );
  const onPurpose = trustIn(foresight) * SPACING_KEPT;
  return onPurpose / (1 - onPurpose) / byChance;
}
