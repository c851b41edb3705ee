import { emptyDraft, leastDistance, placementsFor, type Draft, type Fleet } from './fleet.js';
import { pick, seededRandom, shuffled, type Random } from './random.js';
import type { Rules } from './rules.js';
import { distance, shipAt, type Direction, type Ship } from './ship.js';

// The `russian` fleet survives about one draw in 4,000, so it all but never runs out of draws.
const MOST_DRAWS = 100_000;

/**
 * Places the ships that the draft lacks, uniformly over all legal ways: a clash redraws them all,
 * since redrawing one ship would favour some fleets. Null when no way is found.
 */
export function completeFleet(rules: Rules, draft: Draft, random: Random): Fleet | null {
  const placements = placementsFor(rules);
  const least = leastDistance(rules);
  const missing = [...draft.keys()].filter((index) => !draft[index]);
  for (let draw = 0; draw < MOST_DRAWS; draw++) {
    const ships = [...draft];
    const allFit = missing.every((index) => {
      const ship = pick(random, placements[index]!);
      const fits = ships.every((placed) => !placed || distance(placed, ship) >= least);
      ships[index] = ship;
      return fits;
    });
    if (allFit) return ships as Fleet;
  }
  return packFleet(rules, random, draft);
}

export function randomFleet(rules: Rules, random: Random): Fleet {
  const fleet = completeFleet(rules, emptyDraft(rules), random) ?? packFleet(rules);
  if (!fleet) throw new Error('These rules have not passed checkRules: their fleet does not fit.');
  return fleet;
}

// Many short searches beat one long one, which can stay stuck behind a bad first choice.
// Together they stay well under a second.
const ATTEMPTS = 60;
const STEPS_AN_ATTEMPT = 4_000;

/**
 * A bounded search for a place for every ship that the draft lacks, for fleets too crowded to draw
 * by chance. Without `random` it always gives the same answer, so rules accepted once stay playable.
 */
export function packFleet(
  rules: Rules,
  random: Random = seededRandom(0),
  draft: Draft = emptyDraft(rules),
): Fleet | null {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    // The first attempts scatter the ships; the later ones pack them tight.
    const fleet = sweep(rules, draft, random, attempt < ATTEMPTS / 6);
    if (fleet) return fleet;
  }
  return null;
}

/**
 * Goes through the cells in order; each either starts a ship or stays water. Under `apart` every
 * ship and the grid grow by a cell to the right and below, so that not touching is not overlapping.
 */
function sweep(rules: Rules, draft: Draft, random: Random, scatter: boolean): Fleet | null {
  const margin = rules.spacing === 'apart' ? 1 : 0;
  const width = rules.width + margin;
  const height = rules.height + margin;
  const taken = new Uint8Array(width * height);
  const ships = [...draft];
  let steps = 0;

  const footprint = ({ bow, length, direction }: Ship): number[] | null => {
    const across = (direction === 'across' ? length : 1) + margin;
    const down = (direction === 'down' ? length : 1) + margin;
    if (bow.col + across > width || bow.row + down > height) return null;
    const cells: number[] = [];
    for (let step = 0; step < across * down; step++) {
      const cell = (bow.row + Math.floor(step / across)) * width + bow.col + (step % across);
      if (taken[cell]) return null;
      cells.push(cell);
    }
    return cells;
  };

  const startShip = (cell: number, spare: number, missing: readonly number[]): boolean => {
    const bow = { col: cell % width, row: Math.floor(cell / width) };
    const tried = new Set<number>();
    for (const index of missing) {
      const { length } = rules.fleet[index]!;
      if (tried.has(length)) continue;
      tried.add(length);
      const rest = missing.filter((waiting) => waiting !== index);
      const directions: Direction[] = length > 1 ? ['across', 'down'] : ['across'];
      for (const direction of shuffled(random, directions)) {
        const ship = shipAt(bow, length, direction);
        const cells = footprint(ship);
        if (!cells) continue;
        ships[index] = ship;
        for (const covered of cells) taken[covered] = 1;
        if (fill(cell + 1, spare, rest)) return true;
        for (const covered of cells) taken[covered] = 0;
      }
    }
    return false;
  };

  const fill = (from: number, spare: number, missing: readonly number[]): boolean => {
    if (missing.length === 0) return true;
    const cell = taken.indexOf(0, from);
    if (cell < 0 || spare < 0 || ++steps > STEPS_AN_ATTEMPT) return false;
    const leaveWater = (): boolean => fill(cell + 1, spare - 1, missing);
    return scatter && random() < spare / (spare + 2 * missing.length)
      ? leaveWater() || startShip(cell, spare, missing)
      : startShip(cell, spare, missing) || leaveWater();
  };

  for (const ship of draft) for (const cell of (ship && footprint(ship)) ?? []) taken[cell] = 1;
  const needed = rules.fleet.reduce((sum, { length }) => sum + (length + margin) * (1 + margin), 0);
  // Long ships are the hardest to fit, so they tend to go first.
  const missing = rules.fleet
    .flatMap(({ length }, index) => (draft[index] ? [] : [{ index, rank: length * random() }]))
    .sort((a, b) => b.rank - a.rank)
    .map(({ index }) => index);
  return fill(0, width * height - needed, missing) ? (ships as Fleet) : null;
}
