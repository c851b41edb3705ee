import { emptyChart } from '../../game/chart.js';
import type { Rules } from '../../game/rules.js';
import { crowdingOf, type Crowding } from './crowding.js';
import { readChart, type Evidence } from './evidence.js';
import { explainHits, roomOf, type Explanation, type Scope } from './explanations.js';
import { over, placementTable, productOf, spread, totalOf, type Placement } from './placements.js';
import { listFleets, type PossibleFleets } from './possible-fleets.js';

/** Where the ships afloat are likely to be. */
export interface Belief {
  readonly evidence: Evidence;
  /** For each placement, the chance that a ship lies on it. All 0 when no fleet fits the chart. */
  readonly shares: Float64Array;
  /** Null if the hits are too tangled to explain. */
  readonly explanations: readonly Explanation[] | null;
  /** The estimated total weight of the fleets that fit; 0 without explanations. */
  readonly weight: number;
  /** Present when the fleets are few enough to list, and then the shares are exact. */
  readonly fleets: PossibleFleets | null;
}

/** How hard to think. */
export interface Effort extends Scope {
  /** The most fleets to list. */
  readonly reach: number;
}

/** `prior` says how much the enemy likes each placement. Without it, all fleets are equally likely. */
export function beliefOf(
  evidence: Evidence,
  effort: Effort,
  prior: Float64Array = evenPrior(evidence.rules),
): Belief {
  const explanations = explainHits(evidence, effort);
  if (!explanations) return roughBelief(evidence, prior);
  const crowding = crowdingOf(evidence, prior);
  const { reach } = effort;
  let count = 0;
  for (const one of explanations) {
    const sizes = roomOf(evidence, one).map(({ length }) => length);
    count += waysToLay(one.waiting, sizes, crowding);
    if (count > reach) break;
  }
  const fleets = count <= reach ? listFleets(evidence, explanations, prior, reach) : null;
  const shares = new Float64Array(prior.length);
  const weight = fleets
    ? addFleets(shares, fleets)
    : addExplanations(shares, evidence, explanations, crowding);
  if (weight > 0) for (let id = 0; id < shares.length; id++) shares[id]! /= weight;
  return { evidence, shares, explanations, weight, fleets };
}

/** Takes each ship alone, which is quick however many they are. */
export function roughBelief(evidence: Evidence, prior: Float64Array): Belief {
  const shares = densityShares(evidence, prior);
  return { evidence, shares, explanations: null, weight: 0, fleets: null };
}

export function evenPrior(rules: Rules): Float64Array {
  return new Float64Array(placementTable(rules).all.length).fill(1);
}

/** An empty chart has no hits to explain, and an estimate will do. */
export const GLANCE: Effort = { spareShips: 0, steps: Infinity, reach: 0 };

/** For each placement, the chance that a random fleet has a ship on it. */
export function openingShares(rules: Rules): Float64Array {
  return beliefOf(readChart(rules, emptyChart(rules)), GLANCE).shares;
}

/** For each cell, the chance that it is unfired and holds a ship. */
export function chancesOf({ evidence, shares }: Belief): Float64Array {
  const chances = new Float64Array(evidence.chart.marks.length);
  for (const { struck, hidden } of evidence.groups) {
    spread(chances, struck, shares);
    spread(chances, hidden, shares);
  }
  for (const hit of evidence.hits) chances[hit] = 0;
  // An estimate can overshoot on a crowded grid.
  return chances.map((chance) => Math.min(chance, 1));
}

/** Estimates the ways to lay the waiting ships in each group's room. Without `crowding`, they may clash. */
export function waysToLay(
  waiting: readonly number[],
  room: readonly number[],
  crowding?: Crowding,
): number {
  let ways = 1;
  for (let own = 0; own < waiting.length; own++) {
    for (let ship = 0; ship < waiting[own]!; ship++) {
      ways *= room[own]! / (ship + 1);
      if (!crowding) continue;
      for (let other = 0; other <= own; other++) {
        const rivals = other === own ? ship : waiting[other]!;
        for (let rival = 0; rival < rivals; rival++) ways *= crowding.pairFits[own]![other]!;
      }
    }
  }
  return ways;
}

// Pairs that seldom fit multiply down to nothing, yet a share of 0 must mean impossible.
const LEAST_WEIGHT = 1e-200;

function addExplanations(
  shares: Float64Array,
  evidence: Evidence,
  explanations: readonly Explanation[],
  crowding: Crowding,
): number {
  const { weights } = crowding;
  let total = 0;
  for (const one of explanations) {
    const { laid, waiting } = one;
    const room = roomOf(evidence, one);
    const totals = room.map((placements) => totalOf(placements, weights));
    const ways = productOf(laid, weights) * waysToLay(waiting, totals, crowding);
    const weight = Math.max(ways, LEAST_WEIGHT);
    total += weight;
    for (const { id } of laid) shares[id]! += weight;
    for (const [at, placements] of room.entries()) {
      const scale = (weight * waiting[at]!) / totals[at]!;
      for (const { id } of placements) shares[id]! += scale * weights[id]!;
    }
  }
  return total;
}

function addFleets(shares: Float64Array, { ships, placements, weights }: PossibleFleets): number {
  let total = 0;
  for (let fleet = 0; fleet < weights.length; fleet++) {
    const weight = weights[fleet]!;
    total += weight;
    for (let at = fleet * ships; at < (fleet + 1) * ships; at++) shares[placements[at]!]! += weight;
  }
  return total;
}

// Enough to bring the cover of each hit within a few percent of one.
const ROUNDS = 12;
// Hits that no fleet explains pull for ever: this keeps every possible placement above zero.
const LEAST_SHARE = 1e-12;

/**
 * Shares for hits too tangled to explain one by one. It takes each ship alone, and scales the
 * placements in turn so that each hit is covered once and each group has its number of ships.
 */
function densityShares(evidence: Evidence, prior: Float64Array): Float64Array {
  const { hits } = evidence;
  const groups = [...evidence.groups, ...evidence.wrecks];
  const shares = new Float64Array(prior.length);
  const struck = groups.flatMap((group) => group.struck);
  const overHits = hits.map((hit) => over(struck, hit));
  for (const { id } of struck) shares[id] = prior[id]!;
  // A group's hidden placements are only ever scaled together, so one number stands for them all.
  const hiddenTotals = groups.map(({ hidden }) => totalOf(hidden, prior));
  const hiddenScales = groups.map(() => 1);
  const scale = (placements: readonly Placement[], by: number): void => {
    for (const { id } of placements) shares[id] = Math.max(shares[id]! * by, LEAST_SHARE);
  };
  for (let round = 0; round < ROUNDS; round++) {
    for (const placements of overHits) scale(placements, 1 / totalOf(placements, shares));
    for (const [at, group] of groups.entries()) {
      const by =
        group.ships / (totalOf(group.struck, shares) + hiddenTotals[at]! * hiddenScales[at]!);
      scale(group.struck, by);
      hiddenScales[at]! *= by;
    }
  }
  for (const [at, { hidden }] of groups.entries()) {
    for (const { id } of hidden) shares[id] = Math.max(prior[id]! * hiddenScales[at]!, LEAST_SHARE);
  }
  return shares;
}
