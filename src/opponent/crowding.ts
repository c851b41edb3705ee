import { totalOf } from './placements.js';
import { blockingOf } from './blocking.js';
import type { Evidence } from './evidence.js';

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
