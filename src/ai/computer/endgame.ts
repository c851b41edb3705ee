import type { Budget } from '../../game/fleet-search.js';
import type { Rules } from '../../game/rules.js';
import { shipWeightsOf } from './cell-scores.js';
import { coverCells } from './cover.js';
import type { Evidence } from './evidence.js';
import { placementTable, type Placement } from './placements.js';
import { coverAlike, type PossibleFleets } from './possible-fleets.js';

// Further down the list, a shot seldom plays out best.
const MOST_TRIED = 8;
const LEAST_SCORE = 0.6;
// About 10 ms.
const MOST_STEPS = 1_000_000;
// A play-out cannot tell struck ships from hidden ones, so no ship may be worth too little to finish.
const LEAST_SHIP_WEIGHT = 0.3;
// Keeps a play-out to the two-cell ship's cover wherever that costs little.
const COVER_FAVOUR = 1.2;

/** Plays the shots that score best out against every fleet, and keeps those that miss least. */
export function searchEnding(
  evidence: Evidence,
  fleets: PossibleFleets,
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
    steps: MOST_STEPS * effort,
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

/** How a play-out picks its shots: the cell with the most weight of placements over it, so scaled. */
interface Taste {
  /** For each placement. */
  readonly shipWeights: Float64Array;
  /** For each cell; 0 for one that has been fired at. */
  readonly favours: readonly number[];
}

// A sinking is answered by the wreck's placement id where that is shown, and else by its length.
const MISS = -1;
const HIT = -2;

const UNSEEN = -1;

/**
 * Plays a greedy game against every fleet of a list at once. The fleets that have given the same
 * answers are a range of `order`; each shot splits its range by the answers to it.
 */
export class PlayOut {
  private readonly placements: readonly Placement[];
  private readonly showsWrecks: boolean;
  private readonly order: Int32Array;
  /** By fleet, its answer to the shot that last split its range. */
  private readonly answers: Int32Array;
  /** By cell, the placements over it that some fleet uses. */
  private readonly over: number[][];
  /** By cell, its favour, or 0 once it has been fired at on this line of play. */
  private readonly open: Float64Array;
  /** By placement: its cells not yet hit, its answer to the shot in hand, and a sum being gathered. */
  private readonly unhit: Int32Array;
  private readonly replies: Int32Array;
  private readonly gathered: Float64Array;
  private readonly gatheredIds: Int32Array;
  /** For each depth of the recursion, the score of each cell, and the cells that have one. */
  private readonly levels: { scores: Float64Array; cells: Int32Array }[] = [];

  constructor(
    rules: Rules,
    private readonly fleets: PossibleFleets,
    private readonly taste: Taste,
    private readonly budget: Budget,
  ) {
    const { all: placements } = placementTable(rules);
    this.placements = placements;
    this.showsWrecks = rules.sinkings === 'shown';
    this.order = new Int32Array(fleets.weights.length).map((_, fleet) => fleet);
    this.answers = new Int32Array(fleets.weights.length);
    this.over = taste.favours.map(() => []);
    this.open = Float64Array.from(taste.favours);
    this.unhit = new Int32Array(placements.length).fill(UNSEEN);
    this.replies = new Int32Array(placements.length).fill(MISS);
    this.gathered = new Float64Array(placements.length);
    this.gatheredIds = new Int32Array(placements.length);
    for (const id of fleets.placements) {
      if (this.unhit[id] !== UNSEEN) continue;
      const unfired = placements[id]!.cells.filter((cell) => this.open[cell]! > 0);
      this.unhit[id] = unfired.length;
      for (const cell of unfired) this.over[cell]!.push(id);
    }
  }

  /**
   * The misses to the end of the game, summed over the fleets by weight; Infinity past budget.
   * Without a first shot, it picks that too.
   */
  missesAfter(firstShot?: number): number {
    const misses = this.play(0, this.order.length, 0, firstShot);
    return this.budget.steps < 0 ? Infinity : misses;
  }

  /** Follows the line on which every shot misses, and plays out the fleets that it hits apart. */
  private play(from: number, to: number, depth: number, firstShot?: number): number {
    if (firstShot === undefined && to - from <= 2) return this.missesToTellApart(from, to);
    const { scores, cells } = this.levelAt(depth);
    const count = this.score(from, to, 1, scores, cells);
    // Fleets that differ only in which ship lay where may all be sunk, and never told apart.
    if (count === 0) return 0;
    const fired: number[] = [];
    let weight = this.weightOf(from, to);
    let misses = 0;
    let cell = firstShot ?? this.bestOf(scores, cells, count);
    while (this.budget.steps >= 0) {
      fired.push(cell);
      this.open[cell] = 0;
      const missedFrom = this.fire(cell, from, to);
      weight -= this.weightOf(from, missedFrom);
      misses += weight + this.playHits(cell, from, missedFrom, depth + 1);
      if (to - missedFrom <= 2) {
        misses += this.missesToTellApart(missedFrom, to);
        break;
      }
      this.score(from, missedFrom, -1, scores, cells);
      from = missedFrom;
      cell = this.bestOf(scores, cells, count);
    }
    for (let at = 0; at < count; at++) scores[cells[at]!] = 0;
    for (const shot of fired) this.open[shot] = this.taste.favours[shot]!;
    return misses;
  }

  private playHits(cell: number, from: number, to: number, depth: number): number {
    const { order, answers, unhit } = this;
    let misses = 0;
    for (const id of this.over[cell]!) unhit[id]!--;
    while (from < to) {
      const answer = answers[order[from]!];
      let end = from + 1;
      for (let at = end; at < to; at++) if (answers[order[at]!] === answer) this.swap(at, end++);
      misses += this.play(from, end, depth);
      from = end;
    }
    for (const id of this.over[cell]!) unhit[id]!++;
    return misses;
  }

  /** Moves the fleets that the shot hits to the front of the range, and says where they end. */
  private fire(cell: number, from: number, to: number): number {
    const { order, replies } = this;
    const { ships, placements } = this.fleets;
    for (const id of this.over[cell]!) {
      if (this.unhit[id] !== 1) replies[id] = HIT;
      else replies[id] = this.showsWrecks ? id : this.placements[id]!.cells.length;
    }
    let end = from;
    for (let at = from; at < to; at++) {
      const fleet = order[at]!;
      for (let ship = fleet * ships; ship < (fleet + 1) * ships; ship++) {
        const reply = replies[placements[ship]!]!;
        if (reply === MISS) continue;
        this.answers[fleet] = reply;
        this.swap(at, end++);
        break;
      }
    }
    for (const id of this.over[cell]!) replies[id] = MISS;
    this.budget.steps -= (to - from) * ships + this.over[cell]!.length;
    return end;
  }

  /** Adds the range to the scores, or takes it off. Lists and counts the cells newly scored. */
  private score(
    from: number,
    to: number,
    sign: 1 | -1,
    scores: Float64Array,
    cells: Int32Array,
  ): number {
    const { gathered, gatheredIds, open } = this;
    const { ships, placements, weights } = this.fleets;
    let ids = 0;
    for (let at = from; at < to; at++) {
      const fleet = this.order[at]!;
      for (let ship = fleet * ships; ship < (fleet + 1) * ships; ship++) {
        const id = placements[ship]!;
        if (gathered[id] === 0) gatheredIds[ids++] = id;
        gathered[id]! += weights[fleet]!;
      }
    }
    let count = 0;
    for (let at = 0; at < ids; at++) {
      const id = gatheredIds[at]!;
      const value = sign * gathered[id]! * this.taste.shipWeights[id]!;
      const under = this.placements[id]!.cells;
      gathered[id] = 0;
      for (let step = 0; step < under.length; step++) {
        const cell = under[step]!;
        if (open[cell] === 0) continue;
        if (sign > 0 && scores[cell] === 0) cells[count++] = cell;
        scores[cell]! += value;
      }
      this.budget.steps -= under.length;
    }
    return count;
  }

  private bestOf(scores: Float64Array, cells: Int32Array, count: number): number {
    let best = cells[0]!;
    let most = 0;
    for (let at = 0; at < count; at++) {
      const cell = cells[at]!;
      const score = scores[cell]! * this.open[cell]!;
      if (score > most) {
        most = score;
        best = cell;
      }
    }
    this.budget.steps -= count;
    return best;
  }

  /** Of two fleets, fire at the likelier: the other then costs a miss, unless it has the same cells. */
  private missesToTellApart(from: number, to: number): number {
    if (to - from < 2) return 0;
    const { fleets, placements, order } = this;
    if (!this.showsWrecks && coverAlike(placements, fleets, order[from]!, order[from + 1]!))
      return 0;
    return Math.min(this.weightOf(from, from + 1), this.weightOf(from + 1, to));
  }

  private weightOf(from: number, to: number): number {
    let weight = 0;
    for (let at = from; at < to; at++) weight += this.fleets.weights[this.order[at]!]!;
    return weight;
  }

  private swap(a: number, b: number): void {
    const fleet = this.order[a]!;
    this.order[a] = this.order[b]!;
    this.order[b] = fleet;
  }

  private levelAt(depth: number): { scores: Float64Array; cells: Int32Array } {
    const size = this.open.length;
    return (this.levels[depth] ??= { scores: new Float64Array(size), cells: new Int32Array(size) });
  }
}
