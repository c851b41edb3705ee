import { berthsOf, totalOf, type Berth } from './berths.js';
import { crowdingOf, type Crowding } from './crowding.js';
import { densityShares } from './density.js';
import type { Evidence } from './evidence.js';
import { visitExplanations, visitFleets, type Explanation } from './explanations.js';

/** Every fleet that fits a chart: the ids of its ships' berths, fleet after fleet. */
export interface FleetList {
  readonly berths: readonly number[];
  readonly weights: readonly number[];
}

/** Where the ships afloat are likely to be. */
export interface Belief {
  readonly evidence: Evidence;
  /** For each berth, the chance that a ship lies on it. All 0 when no fleet fits the chart. */
  readonly shares: Float64Array;
  /** The estimated total weight of the fleets that fit, or null if the hits are too tangled. */
  readonly weight: number | null;
  /** Present when the fleets are few enough to list, and then the shares are exact. */
  readonly fleets: FleetList | null;
}

export interface BeliefOptions {
  /** For each berth, how much the enemy likes it. By default all fleets are equally likely. */
  readonly prior?: Float64Array;
  /** The most fleets to list. */
  readonly reach: number;
}

// About 10 ms of work: some 5,000 explanations on a 10×10 grid.
const EXPLAINING_STEPS = 1_500_000;
// Listing costs a few steps a fleet in open water, and far more where most branches are dead ends.
const LISTING_STEPS_A_FLEET = 100;

export function beliefOf(evidence: Evidence, options: BeliefOptions): Belief {
  const even = new Float64Array(berthsOf(evidence.rules).all.length).fill(1);
  const { prior = even, reach } = options;
  const explanations: Explanation[] = [];
  const budget = { steps: EXPLAINING_STEPS };
  if (!visitExplanations(evidence, evidence.hits, budget, (one) => explanations.push(one) > 0)) {
    return { evidence, shares: densityShares(evidence, prior), weight: null, fleets: null };
  }
  const crowding = crowdingOf(evidence, prior);
  const sizeOf = ({ room }: Explanation): number[] => room.map(({ length }) => length);
  const count = explanations.reduce(
    (sum, one) => sum + waysToFinish(one, sizeOf(one), crowding),
    0,
  );
  const fleets = count <= reach ? listFleets(evidence, explanations, prior, reach) : null;
  const shares = new Float64Array(prior.length);
  const weight = fleets
    ? addFleets(shares, fleets)
    : addExplanations(shares, explanations, crowding);
  if (weight > 0) for (let id = 0; id < shares.length; id++) shares[id]! /= weight;
  return { evidence, shares, weight, fleets };
}

/** For each cell, the chance that it is unfired and holds a ship. */
export function chancesOf({ evidence, shares }: Belief): number[] {
  const chances = evidence.chart.marks.map(() => 0);
  for (const { struck, hidden } of evidence.squadrons) {
    for (const berths of [struck, hidden]) {
      for (const { id, cells } of berths) for (const cell of cells) chances[cell]! += shares[id]!;
    }
  }
  for (const hit of evidence.hits) chances[hit] = 0;
  // An estimate can overshoot on a crowded grid.
  return chances.map((chance) => Math.min(chance, 1));
}

/** Estimates the ways to lay the waiting ships, given how much room each squadron has. */
function waysToFinish(
  { waiting }: Explanation,
  room: readonly number[],
  { pairFits }: Crowding,
): number {
  let ways = 1;
  for (let own = 0; own < waiting.length; own++) {
    for (let ship = 0; ship < waiting[own]!; ship++) {
      ways *= room[own]! / (ship + 1);
      for (let other = 0; other <= own; other++) {
        const rivals = other === own ? ship : waiting[other]!;
        for (let rival = 0; rival < rivals; rival++) ways *= pairFits[own]![other]!;
      }
    }
  }
  return ways;
}

function productOf(berths: readonly Berth[], weights: Float64Array): number {
  let product = 1;
  for (const { id } of berths) product *= weights[id]!;
  return product;
}

// Pairs that seldom fit multiply down to nothing, yet a share of 0 must mean impossible.
const LEAST_WEIGHT = 1e-200;

function addExplanations(
  shares: Float64Array,
  explanations: readonly Explanation[],
  crowding: Crowding,
): number {
  const { weights } = crowding;
  let total = 0;
  for (const explanation of explanations) {
    const { laid, waiting, room } = explanation;
    const totals = room.map((berths) => totalOf(berths, weights));
    const ways = productOf(laid, weights) * waysToFinish(explanation, totals, crowding);
    const weight = Math.max(ways, LEAST_WEIGHT);
    total += weight;
    for (const { id } of laid) shares[id]! += weight;
    for (const [at, berths] of room.entries()) {
      const scale = (weight * waiting[at]!) / totals[at]!;
      for (const { id } of berths) shares[id]! += scale * weights[id]!;
    }
  }
  return total;
}

function listFleets(
  evidence: Evidence,
  explanations: readonly Explanation[],
  prior: Float64Array,
  reach: number,
): FleetList | null {
  const berths: number[] = [];
  const weights: number[] = [];
  const budget = { steps: reach * LISTING_STEPS_A_FLEET };
  const keep = (fleet: readonly Berth[]): boolean => {
    for (const { id } of fleet) berths.push(id);
    return weights.push(productOf(fleet, prior)) <= reach;
  };
  const listed = explanations.every((one) => visitFleets(evidence, one, budget, keep));
  return listed ? { berths, weights } : null;
}

function addFleets(shares: Float64Array, { berths, weights }: FleetList): number {
  const ships = berths.length / weights.length;
  let total = 0;
  for (let fleet = 0; fleet < weights.length; fleet++) {
    const weight = weights[fleet]!;
    total += weight;
    for (let at = fleet * ships; at < (fleet + 1) * ships; at++) shares[berths[at]!]! += weight;
  }
  return total;
}
