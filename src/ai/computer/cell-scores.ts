import { coverCells } from './cover.js';
import type { Evidence, ShipGroup } from './evidence.js';
import { spread, totalOf, type Placement } from './placements.js';

// Worth more is a placement whose other cells are poor: no good shot will clear it later.
const STRAGGLER_BONUS = 0.25;
// How busy the best of a placement's other cells usually is, next to the busiest on the grid.
const USUAL_RIVAL = 0.8;
// A cell of the two-cell ship's cover counts as this many more of its placements.
const COVER_PLACEMENTS = 1.7;
// Placements this much less likely than the average are not worth shaping the cover around.
const COVER_CUTOFF = 0.25;
// What is left of a placement's stake for each shot of the same salvo that is already on it.
const HIDDEN_OVERLAP = 0.1;
const STRUCK_OVERLAP = 0.5;

/**
 * For each cell, how far a shot there would bring the end of the game: the stakes over it, with a
 * bonus for placements that would be hard to clear later. `called` are this salvo's shots so far.
 */
export function cellScoresOf(
  evidence: Evidence,
  stakes: Float64Array,
  called: readonly number[],
): Float64Array {
  const scores = new Float64Array(evidence.chart.marks.length);
  const left = called.length > 0 ? stakesLeft(evidence, stakes, called) : stakes;
  for (const group of evidence.groups) {
    spread(scores, group.struck, left);
    addHunt(scores, group, left);
    if (group.length === 2) addCover(scores, group, left);
  }
  return scores;
}

/** Makes a salvo a set: each shot goes for the placements that the ones before it leave open. */
function stakesLeft(
  { groups, chart }: Evidence,
  stakes: Float64Array,
  called: readonly number[],
): Float64Array {
  const isCalled = chart.marks.map((_, cell) => called.includes(cell));
  const left = stakes.slice();
  const discount = (placements: readonly Placement[], overlap: number): void => {
    for (const { id, cells } of placements) {
      for (const cell of cells) if (isCalled[cell]) left[id]! *= overlap;
    }
  };
  for (const { struck, hidden } of groups) {
    discount(struck, STRUCK_OVERLAP);
    discount(hidden, HIDDEN_OVERLAP);
  }
  return left;
}

function addHunt(scores: Float64Array, { hidden }: ShipGroup, stakes: Float64Array): void {
  const density = new Float64Array(scores.length);
  spread(density, hidden, stakes);
  const peak = density.reduce((most, value) => Math.max(most, value));
  if (peak === 0) return;
  for (const { id, cells } of hidden) {
    let busiest = 0;
    let second = 0;
    for (let step = 0; step < cells.length; step++) {
      const here = density[cells[step]!]!;
      if (here > second) second = here < busiest ? here : busiest;
      if (here > busiest) busiest = here;
    }
    for (let step = 0; step < cells.length; step++) {
      const cell = cells[step]!;
      const rival = (density[cell] === busiest ? second : busiest) / peak;
      scores[cell]! += stakes[id]! * (1 + STRAGGLER_BONUS * (USUAL_RIVAL - rival));
    }
  }
}

function addCover(scores: Float64Array, { hidden }: ShipGroup, stakes: Float64Array): void {
  const average = totalOf(hidden, stakes) / hidden.length;
  const likely = hidden.filter(({ id }) => stakes[id]! > average * COVER_CUTOFF);
  for (const cell of coverCells(likely, scores.length)) {
    scores[cell]! += average * COVER_PLACEMENTS;
  }
}
