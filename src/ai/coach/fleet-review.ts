import type { Fleet } from '../../game/fleet.js';
import { randomFleet } from '../../game/random-fleet.js';
import { pick, seededRandom, type Random } from '../../game/random.js';
import type { Rules } from '../../game/rules.js';
import type { Ship } from '../../game/ship.js';
import { Density, HIT_WEIGHT } from '../computer/density.js';
import {
  clash,
  marginOf,
  placementOf,
  placementTable,
  type Placement,
} from '../computer/placements.js';

export interface FleetReview {
  /** Mean shots of a strong shooter: against this fleet, and against random ones. */
  readonly shots: number;
  readonly usual: number;
  /** The ship that is found soonest, and by how many shots, beside a random one of its length. */
  readonly exposed: { readonly index: number; readonly ship: Ship; readonly early: number };
}

interface Trial {
  /** Until the fleet was sunk. */
  readonly shots: number;
  /** The shots until the first hit on each ship. */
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
  const found = fleet.map(() => 0);
  let shots = 0;
  let lastHit = 0;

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
    lastHit = shots;
    openHits.push(cell);
    found[at] ||= shots;
    if (fleet[at]!.cells.every((part) => openHits.includes(part))) sink(fleet[at]!);
  };

  for (let turn = 0; afloat.some(({ ships }) => ships > 0); turn++) {
    const size = volleySizes[turn] ?? volleySizes.at(-1)!;
    const volley = Array.from({ length: Math.min(size, open.length) }, call);
    volley.forEach(answer);
  }
  return { shots: lastHit, found };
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
  const mean = (figure: (trial: Trial) => number): number =>
    (HARD_SHARE * trials.reduce((sum, trial) => sum + figure(trial), 0)) / length;
  return {
    shots: mean(({ shots }) => shots),
    found: rules.fleet.map((_, at) => mean(({ found }) => found[at]!)),
  };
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

/** How well a fleet would hold out against volleys of these sizes. */
export function reviewFleet(
  rules: Rules,
  fleet: Fleet,
  volleySizes: readonly number[],
): FleetReview {
  const own = meanTrial(rules, volleySizes, fleet);
  const usual = meanTrial(rules, volleySizes);
  const ships = fleet.map((ship, index) => {
    const alike = usual.found.filter((_, other) => fleet[other]!.length === ship.length);
    const [found, due] = [own.found[index]!, alike.reduce((sum, one) => sum + one) / alike.length];
    return { index, ship, early: due - found, share: found / due };
  });
  const exposed = ships.reduce((soonest, one) => (one.share < soonest.share ? one : soonest));
  return { shots: own.shots, usual: usual.shots, exposed };
}
