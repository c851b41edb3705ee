import type { Size } from '../../game/cell.js';
import type { Evidence, ShipGroup } from './evidence.js';
import { totalOf, type Placement } from './placements.js';

/** Makes a measure of the share, by weight, of a group's hidden placements that a placement rules out. */
export function blockingOf(
  { rules, margin }: Evidence,
  group: ShipGroup,
  weights: Float64Array,
): (placement: Placement) => number {
  const total = totalOf(group.hidden, weights);
  if (total === 0) return () => 0;
  const bows = sumBows(rules, group, weights);
  return (placement) => weightInTheWay(rules, bows, group.length, placement, margin) / total;
}

/** Summed-area tables of a group's placements by their bows: any box is then four look-ups. */
interface BowSums {
  readonly across: readonly number[];
  readonly down: readonly number[];
}

function sumBows({ width, height }: Size, { hidden }: ShipGroup, weights: Float64Array): BowSums {
  const stride = width + 1;
  const blank = (): number[] => new Array<number>(stride * (height + 1)).fill(0);
  const bows = { across: blank(), down: blank() };
  for (const { id, top, left, bottom } of hidden) {
    (top === bottom ? bows.across : bows.down)[(top + 1) * stride + left + 1] = weights[id]!;
  }
  for (const sums of [bows.across, bows.down]) {
    for (let row = 1; row <= height; row++) {
      let inRow = 0;
      for (let at = row * stride + 1; at < (row + 1) * stride; at++) {
        inRow += sums[at]!;
        sums[at] = inRow + sums[at - stride]!;
      }
    }
  }
  return bows;
}

/** The weight of the placements of that length that clash with this one. */
function weightInTheWay(
  { width, height }: Size,
  { across, down }: BowSums,
  length: number,
  placement: Placement,
  margin: number,
): number {
  const stride = width + 1;
  const top = Math.max(placement.top - margin, 0) * stride;
  const left = Math.max(placement.left - margin, 0);
  const bottom = Math.min(placement.bottom + margin + 1, height) * stride;
  const right = Math.min(placement.right + margin + 1, width);
  const farTop = Math.max(top - (length - 1) * stride, 0);
  const farLeft = Math.max(left - (length - 1), 0);
  return boxSum(across, top, farLeft, bottom, right) + boxSum(down, farTop, left, bottom, right);
}

function boxSum(
  sums: readonly number[],
  top: number,
  left: number,
  bottom: number,
  right: number,
): number {
  return sums[bottom + right]! - sums[bottom + left]! - sums[top + right]! + sums[top + left]!;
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
