import type { Size } from '../../game/cell.js';
import type { Direction } from '../../game/ship.js';
import type { Evidence, ShipGroup } from './evidence.js';
import { totalOf, type Placement } from './placements.js';

/** Makes a measure of the share, by weight, of a group's hidden placements that a placement rules out. */
export function blockingOf(
  { rules, margin }: Evidence,
  { hidden, length }: ShipGroup,
  weights: Float64Array,
): (placement: Placement) => number {
  const total = totalOf(hidden, weights);
  if (total === 0) return () => 0;
  const lying = (direction: Direction): Placement[] =>
    hidden.filter(({ ship }) => ship.direction === direction);
  const across = bowsInBox(rules, lying('across'), weights);
  const down = bowsInBox(rules, lying('down'), weights);
  return (placement) => {
    const top = Math.max(placement.top - margin, 0);
    const left = Math.max(placement.left - margin, 0);
    const bottom = Math.min(placement.bottom + margin + 1, rules.height);
    const right = Math.min(placement.right + margin + 1, rules.width);
    const farTop = Math.max(top - (length - 1), 0);
    const farLeft = Math.max(left - (length - 1), 0);
    return (across(top, farLeft, bottom, right) + down(farTop, left, bottom, right)) / total;
  };
}

/**
 * Makes a measure of the weight of the placements whose bows are in a box, which ends before
 * `bottom` and `right`. With a summed-area table, that is four look-ups.
 */
function bowsInBox(
  { width, height }: Size,
  placements: readonly Placement[],
  weights: Float64Array,
): (top: number, left: number, bottom: number, right: number) => number {
  const sums = Array.from({ length: height + 1 }, () => new Array<number>(width + 1).fill(0));
  for (const { id, top, left } of placements) sums[top + 1]![left + 1] = weights[id]!;
  for (let row = 1; row <= height; row++) {
    let inRow = 0;
    sums[row] = sums[row]!.map((weight, col) => (inRow += weight) + sums[row - 1]![col]!);
  }
  return (top, left, bottom, right) =>
    sums[bottom]![right]! - sums[bottom]![left]! - sums[top]![right]! + sums[top]![left]!;
}

/** How the hidden ships get in each other's way, taken a pair at a time. */
export interface Crowding {
  /** The prior of each placement, shifted towards those that leave the other ships more room. */
  readonly weights: Float64Array;
  /** For two groups, the chance that a ship of each, dropped at random, do not clash. */
  readonly pairFits: readonly (readonly number[])[];
}

// The other ship may lie on a hit instead, so a placement that leaves it no room is not impossible.
const LEAST_FIT = 1e-4;
// Pairs overstate the shift, as the other ships shift too. This power best matches sampled fleets.
const DAMPING = 0.8;

export function crowdingOf(evidence: Evidence, prior: Float64Array): Crowding {
  const { groups } = evidence;
  const totals = groups.map(({ hidden }) => totalOf(hidden, prior));
  const fits = new Float64Array(prior.length).fill(1);

  const pairFits = groups.map((other) => {
    const blockedBy = blockingOf(evidence, other, prior);
    return groups.map((own, at) => {
      const rivals = other.ships - (own === other ? 1 : 0);
      if (rivals === 0 || own.hidden.length === 0) return 1;
      let fitting = 0;
      for (const placement of own.hidden) {
        const fit = Math.max(1 - blockedBy(placement), LEAST_FIT);
        fitting += fit * prior[placement.id]!;
        for (let rival = 0; rival < rivals; rival++) fits[placement.id]! *= fit;
      }
      return fitting / totals[at]!;
    });
  });

  const weights = prior.slice();
  for (const [at, { hidden }] of groups.entries()) {
    for (const { id } of hidden) weights[id]! *= fits[id]! ** DAMPING;
    const scale = totals[at]! / totalOf(hidden, weights);
    for (const { id } of hidden) weights[id]! *= scale;
  }
  return { weights, pairFits };
}
