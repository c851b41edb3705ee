import type { Fleet } from '../../game/fleet.js';
import { randomFleet } from '../../game/random-fleet.js';
import { pick, seededRandom, type Random } from '../../game/random.js';
import type { Rules } from '../../game/rules.js';
import {
  clash,
  marginOf,
  placementOf,
  placementTable,
  type Placement,
} from '../computer/placements.js';

/** When things happened in one trial, each as the number of shots fired by then. */
export interface Trial {
  readonly hits: readonly number[];
  /** The first hit on each ship of the fleet. */
  readonly found: readonly number[];
}

// A placement over one more open hit counts this many times as much.
const HIT_WEIGHT = 50;
// What is left of a placement's weight for each shot of the same salvo that is already on it.
const OVERLAP = 0.5;
// Each trial likes each cell up to this much more, or all would go the same way.
const WHIM = 0.25;

const OPEN = 0;
const CALLED = 1;
const HIT = 2;
const CLOSED = 3;

/** The ships of one length. */
interface Kind {
  afloat: number;
  /** What each of its placements counts for. */
  weight: number;
  /** How many of its placements lie on open cells only: in all, and over each cell. */
  hidden: number;
  readonly hiddenOver: Int32Array;
}

/**
 * A shooter nearly as strong as `hard` and some hundreds of times quicker, so that a review can
 * play whole games by the hundred. It counts placements, and keeps the counts from shot to shot.
 */
class QuickShooter {
  private readonly over: Placement[][];
  private readonly cells: Uint8Array;
  private readonly isHidden: Uint8Array;
  private readonly density: Float64Array;
  private readonly scores: Float64Array;
  /** By length. */
  private readonly kinds: Kind[] = [];
  private readonly hiddenAtFirst: Int32Array[] = [];

  constructor(private readonly rules: Rules) {
    const { all, byLength } = placementTable(rules);
    const size = rules.width * rules.height;
    this.over = Array.from({ length: size }, () => []);
    for (const placement of all)
      for (const cell of placement.cells) this.over[cell]!.push(placement);
    for (const length of byLength.keys()) {
      this.hiddenAtFirst[length] = Int32Array.from(
        this.over,
        (placements) => placements.filter(({ cells }) => cells.length === length).length,
      );
    }
    this.cells = new Uint8Array(size);
    this.isHidden = new Uint8Array(all.length);
    this.density = new Float64Array(size);
    this.scores = new Float64Array(size);
  }

  /** Sinks the fleet in volleys of these sizes, the last of them for as long as it takes. */
  play(ships: readonly Placement[], volleySizes: readonly number[], random: Random): Trial {
    this.begin();
    const shipAt = new Map(ships.flatMap(({ cells }, at) => cells.map((cell) => [cell, at])));
    const whims = new Float64Array(this.cells.length);
    for (let cell = 0; cell < whims.length; cell++) whims[cell] = 1 + WHIM * random();
    const hits: number[] = [];
    const found = ships.map(() => 0);
    let openHits: number[] = [];
    let shots = 0;
    for (let turn = 0; hits.length < shipAt.size; turn++) {
      const volley: number[] = [];
      const size = volleySizes[turn] ?? volleySizes.at(-1)!;
      while (volley.length < size) {
        const cell = this.choose(openHits, whims);
        if (cell < 0) break;
        this.mark(cell, CALLED);
        volley.push(cell);
      }
      for (const cell of volley) {
        shots++;
        const at = shipAt.get(cell);
        this.cells[cell] = at === undefined ? CLOSED : HIT;
        if (at === undefined) continue;
        hits.push(shots);
        openHits.push(cell);
        found[at] ||= shots;
        if (ships[at]!.cells.some((part) => this.cells[part] !== HIT)) continue;
        this.sink(ships[at]!);
        openHits = openHits.filter((hit) => this.cells[hit] === HIT);
      }
    }
    return { hits, found };
  }

  private begin(): void {
    this.cells.fill(OPEN);
    this.isHidden.fill(1);
    for (const [length, placements] of placementTable(this.rules).byLength) {
      const afloat = this.rules.fleet.filter((ship) => ship.length === length).length;
      const hiddenOver = this.hiddenAtFirst[length]!.slice();
      this.kinds[length] = { afloat, weight: 0, hidden: placements.length, hiddenOver };
    }
    this.weigh();
  }

  /** Between sinkings the weights hardly change, so `mark` can keep the densities up to date. */
  private weigh(): void {
    this.density.fill(0);
    this.kinds.forEach((kind) => {
      kind.weight = kind.afloat / (kind.hidden + 1);
      for (let cell = 0; cell < this.density.length; cell++) {
        this.density[cell]! += kind.weight * kind.hiddenOver[cell]!;
      }
    });
  }

  /** The open cell that scores most, or -1 if none is open. */
  private choose(openHits: readonly number[], whims: Float64Array): number {
    const { cells, scores } = this;
    scores.set(this.density);
    for (const hit of openHits) for (const placement of this.over[hit]!) this.addStruck(placement);
    let best = -1;
    let most = -1;
    for (let cell = 0; cell < scores.length; cell++) {
      const score = scores[cell]! * whims[cell]!;
      if (score <= most || cells[cell] !== OPEN) continue;
      best = cell;
      most = score;
    }
    return best;
  }

  private addStruck({ cells }: Placement): void {
    let { weight } = this.kinds[cells.length]!;
    for (let step = 0; step < cells.length && weight > 0; step++) {
      const state = this.cells[cells[step]!];
      if (state !== OPEN) weight *= state === HIT ? HIT_WEIGHT : state === CALLED ? OVERLAP : 0;
    }
    if (weight > 0) for (const cell of cells) this.scores[cell]! += weight;
  }

  private sink({ cells, top, left, bottom, right }: Placement): void {
    this.kinds[cells.length]!.afloat--;
    const margin = marginOf(this.rules);
    const { width, height } = this.rules;
    for (let row = Math.max(top - margin, 0); row <= Math.min(bottom + margin, height - 1); row++) {
      for (
        let col = Math.max(left - margin, 0);
        col <= Math.min(right + margin, width - 1);
        col++
      ) {
        this.mark(row * width + col, CLOSED);
      }
    }
    this.weigh();
  }

  private mark(cell: number, state: number): void {
    this.cells[cell] = state;
    for (const { id, cells } of this.over[cell]!) {
      if (this.isHidden[id] === 0) continue;
      this.isHidden[id] = 0;
      const kind = this.kinds[cells.length]!;
      kind.hidden--;
      for (let step = 0; step < cells.length; step++) {
        kind.hiddenOver[cells[step]!]!--;
        this.density[cells[step]!]! -= kind.weight;
      }
    }
  }
}

// A trial's work grows as the square of the cells. This is about a tenth of a second's worth.
const WORK = 14_000_000;
const MOST_TRIALS = 400;
// `hard` needs about this share of the quick shooter's shots.
const HARD_SHARE = 0.98;
// Enough for a ship to find a new place on all but the most crowded grids.
const MOVES_TRIED = 30;

/** The mean of many trials by a shooter as strong as `hard`: on this fleet, or else on random ones. */
export function meanTrial(rules: Rules, volleySizes: readonly number[], fleet?: Fleet): Trial {
  const random = seededRandom(0, 'trials');
  const placed = fleet?.map((ship) => placementOf(rules, ship));
  const nextFleet = placed ? () => placed : randomFleets(rules, random);
  const shooter = new QuickShooter(rules);
  const length = Math.min(Math.ceil(WORK / (rules.width * rules.height) ** 2), MOST_TRIALS);
  const trials = Array.from({ length }, () => shooter.play(nextFleet(), volleySizes, random));
  const mean = (part: keyof Trial): number[] =>
    trials[0]![part].map(
      (_, at) => (HARD_SHARE * trials.reduce((sum, trial) => sum + trial[part][at]!, 0)) / length,
    );
  return { hits: mean('hits'), found: mean('found') };
}

/** Makes each fleet by moving the ships of the last: a large fleet takes long to draw afresh. */
function randomFleets(rules: Rules, random: Random): () => readonly Placement[] {
  const { byLength } = placementTable(rules);
  const margin = marginOf(rules);
  const fleet = randomFleet(rules, random).map((ship) => placementOf(rules, ship));
  return () => {
    for (const [moved, { length }] of rules.fleet.entries()) {
      for (let tries = 0; tries < MOVES_TRIED; tries++) {
        const place = pick(random, byLength.get(length)!);
        if (fleet.some((other, at) => at !== moved && clash(place, other, margin))) continue;
        fleet[moved] = place;
        break;
      }
    }
    return fleet;
  };
}
