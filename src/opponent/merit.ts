import { spread, totalOf, type Berth } from './berths.js';
import { coverCells } from './cover.js';
import type { Evidence, Squadron } from './evidence.js';

// Worth more is a berth whose other cells are poor: no good shot will clear it later.
const STRAGGLER_BONUS = 0.25;
// How busy the best of a berth's other cells usually is, next to the busiest on the grid.
const USUAL_RIVAL = 0.8;
// A cell of the two-cell ship's cover counts as this many more of its berths.
const COVER_BERTHS = 1.7;
// Berths this much less likely than the average are not worth shaping the cover around.
const COVER_CUTOFF = 0.25;
// What is left of a berth's worth for each shot of the same salvo that is already on it.
const HIDDEN_OVERLAP = 0.1;
const STRUCK_OVERLAP = 0.5;

/**
 * For each cell, how far a shot there would bring the end of the game: the stakes over it, with a
 * bonus for berths that would be hard to clear later. `called` are this salvo's shots so far.
 */
export function meritsOf(
  evidence: Evidence,
  stakes: Float64Array,
  called: readonly number[],
): Float64Array {
  const merits = new Float64Array(evidence.chart.marks.length);
  const left = called.length > 0 ? stakesLeft(evidence, stakes, called) : stakes;
  for (const squadron of evidence.squadrons) {
    spread(merits, squadron.struck, left);
    addHunt(merits, squadron, left);
    if (squadron.length === 2) addCover(merits, squadron, left);
  }
  return merits;
}

/** Makes a salvo a set: each shot goes for the berths that the ones before it leave open. */
function stakesLeft(
  { squadrons, chart }: Evidence,
  stakes: Float64Array,
  called: readonly number[],
): Float64Array {
  const isCalled = chart.marks.map((_, cell) => called.includes(cell));
  const left = stakes.slice();
  const discount = (berths: readonly Berth[], overlap: number): void => {
    for (const { id, cells } of berths) {
      for (const cell of cells) if (isCalled[cell]) left[id]! *= overlap;
    }
  };
  for (const { struck, hidden } of squadrons) {
    discount(struck, STRUCK_OVERLAP);
    discount(hidden, HIDDEN_OVERLAP);
  }
  return left;
}

function addHunt(merits: Float64Array, { hidden }: Squadron, stakes: Float64Array): void {
  const density = new Float64Array(merits.length);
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
      merits[cell]! += stakes[id]! * (1 + STRAGGLER_BONUS * (USUAL_RIVAL - rival));
    }
  }
}

function addCover(merits: Float64Array, { hidden }: Squadron, stakes: Float64Array): void {
  const average = totalOf(hidden, stakes) / hidden.length;
  const likely = hidden.filter(({ id }) => stakes[id]! > average * COVER_CUTOFF);
  for (const cell of coverCells(likely, merits.length)) {
    merits[cell]! += average * COVER_BERTHS;
  }
}
