import { totalOf } from './berths.js';
import type { Evidence } from './evidence.js';

// Enough to bring the cover of each hit within a few percent of one.
const ROUNDS = 12;
// Hits that no fleet explains pull for ever: this keeps every possible berth above zero.
const LEAST_SHARE = 1e-12;

/**
 * Shares for hits too tangled to explain one by one. It takes each ship alone, and scales the
 * berths in turn so that each hit is covered once and each squadron has its number of ships.
 */
export function densityShares({ squadrons, hits }: Evidence, prior: Float64Array): Float64Array {
  const shares = new Float64Array(prior.length);
  const struck = squadrons.flatMap((squadron) => squadron.struck);
  const overHits = hits.map((hit) => ({
    berths: struck.filter(({ cells }) => cells.includes(hit)),
    ships: 1,
  }));
  const ofSquadrons = squadrons.map((squadron) => ({
    berths: [...squadron.struck, ...squadron.hidden],
    ships: squadron.ships,
  }));
  for (const { berths } of ofSquadrons) for (const { id } of berths) shares[id] = prior[id]!;
  for (let round = 0; round < ROUNDS; round++) {
    for (const { berths, ships } of [...overHits, ...ofSquadrons]) {
      const scale = ships / totalOf(berths, shares);
      for (const { id } of berths) shares[id] = Math.max(shares[id]! * scale, LEAST_SHARE);
    }
  }
  return shares;
}
