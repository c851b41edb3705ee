import { totalOf, type Placement } from './placements.js';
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
  const overHits = hits.map((hit) => struck.filter(({ cells }) => cells.includes(hit)));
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
