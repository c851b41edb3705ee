import { pick, seededRandom } from '../game/random.js';
import { clash, productOf, type Placement } from '../opponent/placements.js';
import type { Evidence } from '../opponent/evidence.js';
import type { Explanation } from '../opponent/explanations.js';

export interface Sample {
  readonly fleets: number;
  /** For each cell, how many of the fleets have a ship on it. */
  readonly counts: readonly number[];
}

// About 10 ms. One draw in 16 fits an empty `classic` grid.
const DRAWS = 80_000;

/**
 * Draws fleets evenly from all that fit the chart, and weighs them by the prior. The same chart
 * always gives the same sample.
 */
export function sampleFleets(
  { chart, margin }: Evidence,
  explanations: readonly Explanation[],
  prior: Float64Array,
): Sample {
  const random = seededRandom(0, 'odds');
  const counts = chart.marks.map(() => 0);
  const ways = explanations.map(waysToDraw);
  const allWays = ways.reduce((sum, some) => sum + some, 0);
  let weights = 0;
  let squares = 0;
  let drawsDue = 0;
  for (const [at, { laid, waiting, room }] of explanations.entries()) {
    const rooms = room.flatMap((placements, group) =>
      new Array<readonly Placement[]>(waiting[group]!).fill(placements),
    );
    for (drawsDue += (DRAWS * ways[at]!) / allWays; drawsDue >= 1; drawsDue--) {
      const drawn: Placement[] = [];
      const allFit = rooms.every((placements) => {
        const placement = pick(random, placements);
        return !drawn.some((other) => clash(placement, other, margin)) && drawn.push(placement) > 0;
      });
      if (!allFit) continue;
      const fleet = laid.concat(drawn);
      const weight = productOf(fleet, prior);
      weights += weight;
      squares += weight ** 2;
      for (const { cells } of fleet) for (const cell of cells) counts[cell]! += weight;
    }
  }
  // Uneven weights make a sample worth fewer fleets than were drawn.
  const scale = weights > 0 ? weights / squares : 0;
  return { fleets: weights * scale, counts: counts.map((count) => count * scale) };
}

/** The ways to drop the waiting ships, clashes included. Like ships may come in any order. */
function waysToDraw({ waiting, room }: Explanation): number {
  let ways = 1;
  for (const [group, ships] of waiting.entries()) {
    for (let ship = 1; ship <= ships; ship++) ways *= room[group]!.length / ship;
  }
  return ways;
}
