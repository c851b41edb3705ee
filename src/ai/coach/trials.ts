import type { Fleet } from '../../game/fleet.js';
import { randomFleet } from '../../game/random-fleet.js';
import { pick, seededRandom, type Random } from '../../game/random.js';
import type { Rules } from '../../game/rules.js';
import { Density, HIT_WEIGHT } from '../computer/density.js';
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

// What is left of a placement's weight for each shot of the same salvo that is already on it.
const OVERLAP = 0.5;
// Each trial likes each cell up to this much more, or all would go the same way.
const WHIM = 0.25;

/**
 * Sinks the fleet by density, in volleys of these sizes, the last of them for as long as it takes.
 * It keeps no chart, and counts afresh only after a sinking, so that a review can play hundreds.
 */
function playTrial(
  rules: Rules,
  fleet: readonly Placement[],
  volleySizes: readonly number[],
  random: Random,
): Trial {
  const shipAt = new Map(fleet.flatMap(({ cells }, at) => cells.map((cell) => [cell, at])));
  const open = Array.from({ length: rules.width * rules.height }, (_, cell) => cell);
  const whims = open.map(() => 1 + WHIM * random());
  let afloat = [...placementTable(rules).byLength].map(([length, placements]) => ({
    length,
    ships: fleet.filter(({ cells }) => cells.length === length).length,
    placements,
  }));
  let density = new Density(rules, afloat, []);
  let openHits: number[] = [];
  const hits: number[] = [];
  const found = fleet.map(() => 0);
  let shots = 0;

  const call = (): number => {
    const { byCell } = density;
    let best = open[0]!;
    let most = 0;
    for (const cell of open) {
      const score = byCell[cell]! * whims[cell]!;
      if (score <= most) continue;
      best = cell;
      most = score;
    }
    open.splice(open.indexOf(best), 1);
    density.scale(best, OVERLAP);
    return best;
  };

  const sink = (wreck: Placement): void => {
    const isLeft = (placement: Placement): boolean =>
      density.byPlacement[placement.id]! > 0 && !clash(placement, wreck, marginOf(rules));
    afloat = afloat.map(({ length, ships, placements }) => ({
      length,
      ships: ships - Number(length === wreck.cells.length),
      placements: placements.filter(isLeft),
    }));
    openHits = openHits.filter((hit) => !wreck.cells.includes(hit));
    density = new Density(rules, afloat, openHits);
  };

  const answer = (cell: number): void => {
    shots++;
    const at = shipAt.get(cell);
    density.scale(cell, at === undefined ? 0 : HIT_WEIGHT);
    if (at === undefined) return;
    hits.push(shots);
    openHits.push(cell);
    found[at] ||= shots;
    if (fleet[at]!.cells.every((part) => openHits.includes(part))) sink(fleet[at]!);
  };

  for (let turn = 0; hits.length < shipAt.size; turn++) {
    const size = volleySizes[turn] ?? volleySizes.at(-1)!;
    const volley = Array.from({ length: Math.min(size, open.length) }, call);
    volley.forEach(answer);
  }
  return { hits, found };
}

// A trial's work grows as the square of the cells. This is about a tenth of a second's worth.
const WORK = 14_000_000;
const MOST_TRIALS = 400;
// `hard` needs about this share of a trial's shots.
const HARD_SHARE = 0.98;
// Enough for a ship to find a new place on all but the most crowded grids.
const MOVES_TRIED = 30;

/** The mean of many trials by a shooter as strong as `hard`: on this fleet, or else on random ones. */
export function meanTrial(rules: Rules, volleySizes: readonly number[], fleet?: Fleet): Trial {
  const random = seededRandom(0, 'trials');
  const placed = fleet?.map((ship) => placementOf(rules, ship));
  const nextFleet = placed ? () => placed : randomFleets(rules, random);
  const length = Math.min(Math.ceil(WORK / (rules.width * rules.height) ** 2), MOST_TRIALS);
  const trials = Array.from({ length }, () => playTrial(rules, nextFleet(), volleySizes, random));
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
