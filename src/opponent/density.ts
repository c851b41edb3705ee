import { totalOf } from './placements.js';
import type { Evidence } from './evidence.js';

// Enough to bring the cover of each hit within a few percent of one.
const ROUNDS = 12;
// Hits that no fleet explains pull for ever: this keeps every possible placement above zero.
const LEAST_SHARE = 1e-12;

/**
 * Shares for hits too tangled to explain one by one. It takes each ship alone, and scales the
 * placements in turn so that each hit is covered once and each group has its number of ships.
 */
export function densityShares(evidence: Evidence, prior: Float64Array): Float64Array {
  const { hits } = evidence;
  const groups = [...evidence.groups, ...evidence.wrecks];
  const shares = new Float64Array(prior.length);
  const struck = groups.flatMap((group) => group.struck);
  const overHits = hits.map((hit) => ({
    placements: struck.filter(({ cells }) => cells.includes(hit)),
    ships: 1,
  }));
  const ofGroups = groups.map((group) => ({
    placements: [...group.struck, ...group.hidden],
    ships: group.ships,
  }));
  for (const { placements } of ofGroups) for (const { id } of placements) shares[id] = prior[id]!;
  for (let round = 0; round < ROUNDS; round++) {
    for (const { placements, ships } of [...overHits, ...ofGroups]) {
      const scale = ships / totalOf(placements, shares);
      for (const { id } of placements) shares[id] = Math.max(shares[id]! * scale, LEAST_SHARE);
    }
  }
  return shares;
}
