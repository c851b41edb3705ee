import type { Size } from '../game/cell.js';
import { marginOf, totalOf, type Berth } from './berths.js';
import type { Evidence, Squadron } from './evidence.js';

/** How the hidden ships get in each other's way, taken a pair at a time. */
export interface Crowding {
  /** The prior of each berth, shifted towards those that leave the other ships more room. */
  readonly weights: Float64Array;
  /** For two squadrons, the chance that a ship of each, dropped at random, do not clash. */
  readonly pairFits: readonly (readonly number[])[];
}

// The other ship may lie on a hit instead, so a berth that leaves it no room is not impossible.
const LEAST_FIT = 1e-4;

export function crowdingOf({ rules, squadrons }: Evidence, prior: Float64Array): Crowding {
  const margin = marginOf(rules);
  const weights = prior.slice();
  const totals = squadrons.map(({ hidden }) => totalOf(hidden, prior));

  const pairFits = squadrons.map((other, otherAt) => {
    if (other.hidden.length === 0) return squadrons.map(() => 1);
    const bows = sumBows(rules, other, prior);
    const scale = 1 / totals[otherAt]!;
    return squadrons.map((own, ownAt) => {
      const rivals = other.ships - (own === other ? 1 : 0);
      if (rivals === 0 || own.hidden.length === 0) return 1;
      let fitting = 0;
      for (const berth of own.hidden) {
        const blocked = weightInTheWay(rules, bows, other.length, berth, margin);
        const fit = Math.max(1 - blocked * scale, LEAST_FIT);
        fitting += fit * prior[berth.id]!;
        for (let rival = 0; rival < rivals; rival++) weights[berth.id]! *= fit;
      }
      return fitting / totals[ownAt]!;
    });
  });

  for (const [at, { hidden }] of squadrons.entries()) {
    const scale = totals[at]! / totalOf(hidden, weights);
    for (const berth of hidden) weights[berth.id]! *= scale;
  }
  return { weights, pairFits };
}

/** Summed-area tables of a squadron's berths by their bows: any box is then four look-ups. */
interface BowSums {
  readonly across: readonly number[];
  readonly down: readonly number[];
}

function sumBows({ width, height }: Size, { hidden }: Squadron, prior: Float64Array): BowSums {
  const stride = width + 1;
  const blank = (): number[] => new Array<number>(stride * (height + 1)).fill(0);
  const bows = { across: blank(), down: blank() };
  for (const { id, top, left, bottom } of hidden) {
    (top === bottom ? bows.across : bows.down)[(top + 1) * stride + left + 1] = prior[id]!;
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

/** The weight of the berths of that length that clash with this one. */
function weightInTheWay(
  { width, height }: Size,
  { across, down }: BowSums,
  length: number,
  berth: Berth,
  margin: number,
): number {
  const stride = width + 1;
  const top = Math.max(berth.top - margin, 0) * stride;
  const left = Math.max(berth.left - margin, 0);
  const bottom = Math.min(berth.bottom + margin + 1, height) * stride;
  const right = Math.min(berth.right + margin + 1, width);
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
