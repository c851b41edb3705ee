import type { Belief } from './belief.js';
import { coverCells } from './cover.js';
import { blockingOf } from './crowding.js';
import type { Evidence, ShipGroup } from './evidence.js';
import { spread, totalOf, type Placement } from './placements.js';

interface Style {
  /** Finding a ship is worth (the shortest length / its length) to this power. */
  readonly shortShipPower: number;
  /** How much of the other ships' weight a wreck earns by ruling their placements out. */
  readonly clearing: number;
}

// A game lasts until its shortest ship is found, and the long ones turn up on the way.
const TOUCHING: Style = { shortShipPower: 3, clearing: 0 };
// A long wreck clears a swathe of water, so it is worth more, and most in the open.
const APART: Style = { shortShipPower: 2.2, clearing: 0.5 };
// No pattern finds a one-cell ship, so with one afloat the plain chance of a hit does best.
const WITH_ONE_CELL_SHIPS: Style = { shortShipPower: 0, clearing: 0 };

function styleFor({ groups, margin }: Evidence): Style {
  if (groups.at(-1)?.length === 1) return WITH_ONE_CELL_SHIPS;
  return margin > 0 ? APART : TOUCHING;
}

/** For each group, what finding one of its ships is worth, from 0 to 1. */
export function shipWeightsOf(evidence: Evidence): number[] {
  const { groups } = evidence;
  const { shortShipPower } = styleFor(evidence);
  return groups.map(({ length }) => (groups.at(-1)!.length / length) ** shortShipPower);
}

// Low enough that, of the cells around a hit, one where a miss helps the hunt can win.
const STRUCK_SHIP_WEIGHT = 0.2;

/** For each placement, the chance of a ship there times what hitting it would be worth. */
export function stakesOf({ evidence, shares }: Belief): Float64Array {
  const { groups } = evidence;
  const { clearing } = styleFor(evidence);
  const shipWeights = shipWeightsOf(evidence);
  const blocking = clearing > 0 ? groups.map((other) => blockingOf(evidence, other, shares)) : [];
  const stakes = new Float64Array(shares.length);
  for (const [own, { struck, hidden }] of groups.entries()) {
    for (const { id } of struck) stakes[id] = shares[id]! * STRUCK_SHIP_WEIGHT;
    for (const { id } of hidden) stakes[id] = shares[id]! * shipWeights[own]!;
    for (const [other, blockedBy] of blocking.entries()) {
      const rivals = groups[other]!.ships - (own === other ? 1 : 0);
      const scale = clearing * rivals * shipWeights[other]!;
      for (const placement of hidden)
        stakes[placement.id]! += shares[placement.id]! * scale * blockedBy(placement);
    }
  }
  return stakes;
}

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
  const peak = Math.max(...density);
  if (peak === 0) return;
  for (const { id, cells } of hidden) {
    let busiest = 0;
    let second = 0;
    for (const cell of cells) {
      second = Math.max(second, Math.min(density[cell]!, busiest));
      busiest = Math.max(busiest, density[cell]!);
    }
    for (const cell of cells) {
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
