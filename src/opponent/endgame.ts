import { placementTable } from './placements.js';
import { coverCells } from './cover.js';
import type { Evidence } from './evidence.js';
import type { FleetList } from './fleets.js';
import { shipWeightsOf } from './ship-weights.js';
import { PlayOut, type Taste } from './play-out.js';

// Further down the list, a shot seldom plays out best.
const MOST_TRIED = 8;
const LEAST_SCORE = 0.6;
// About 10 ms.
const STEPS = 1_000_000;
// A play-out cannot tell struck ships from hidden ones, so no ship may be worth too little to finish.
const LEAST_SHIP_WEIGHT = 0.3;
// Keeps a play-out to the two-cell ship's cover wherever that costs little.
const COVER_FAVOUR = 1.2;

/** Plays the shots that score best out against every fleet, and keeps those that miss least. */
export function searchEnding(
  evidence: Evidence,
  fleets: FleetList,
  cells: readonly number[],
  scores: Float64Array,
  effort = 1,
): number[] {
  const ranked = cells.toSorted((a, b) => scores[b]! - scores[a]!);
  const tried = ranked
    .slice(0, MOST_TRIED)
    .filter((cell) => scores[cell]! >= scores[ranked[0]!]! * LEAST_SCORE);
  if (tried.length === 1) return tried;
  const playOut = new PlayOut(evidence.rules, fleets, tasteFor(evidence), {
    steps: STEPS * effort,
  });
  const misses = tried.map((cell) => playOut.missesAfter(cell));
  const fewest = Math.min(...misses);
  return fewest === Infinity ? tried.slice(0, 1) : tried.filter((_, at) => misses[at] === fewest);
}

export function tasteFor(evidence: Evidence): Taste {
  const { rules, chart, groups } = evidence;
  const shipWeights = new Float64Array(placementTable(rules).all.length).fill(1);
  const favours = chart.marks.map((mark): number => (mark === 'unknown' ? 1 : 0));
  for (const [at, weight] of shipWeightsOf(evidence).entries()) {
    const { length, hidden } = groups[at]!;
    for (const { id } of hidden) shipWeights[id] = Math.max(weight, LEAST_SHIP_WEIGHT);
    if (length !== 2) continue;
    for (const cell of coverCells(hidden, favours.length)) favours[cell] = COVER_FAVOUR;
  }
  return { shipWeights, favours };
}
