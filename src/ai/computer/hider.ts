import type { Fleet } from '../../game/fleet.js';
import type { Level } from '../../game/player.js';
import { randomFleet } from '../../game/random-fleet.js';
import { pick, type Random } from '../../game/random.js';
import type { Rules } from '../../game/rules.js';
import { evasiveLiking, shortestLength, type Liking } from './evasion.js';
import { exposuresOf, type Hunt } from './hunts.js';
import { clearOf, marginOf, placementOf, placementTable } from './placements.js';

// How strongly the shortest ship avoids the cells that a shooter tries first. One is drawn for each
// game, since a fixed habit could be learned.
const SHYNESS = [2, 5, 8];
// A game lasts until the shortest ship is found, so the others need to be only a little shy.
const LONG_SHIP_SHYNESS = 0.15;
// Ships hardly hinder each other, so a fleet forgets where it started within a few rounds.
const ROUNDS = 3;
// Ships that vie for the same few places take longer to settle.
const EVASIVE_ROUNDS = 10;

/**
 * `easy` and `medium` hide at random. `hard` leans to where a good shooter looks last, and then to
 * where this enemy did in these earlier games, oldest first.
 */
export function chooseFleet(
  level: Level,
  rules: Rules,
  random: Random,
  pastHunts: readonly Hunt[] = [],
): Fleet {
  if (level !== 'hard') return randomFleet(rules, random);
  const shortest = shortestLength(rules);
  const shyness = pick(random, SHYNESS);
  const { all } = placementTable(rules);
  const shy = exposuresOf(rules).map(
    (exposure, id) =>
      exposure ** -(all[id]!.cells.length === shortest ? shyness : shyness * LONG_SHIP_SHYNESS),
  );
  return pastHunts.length > 0
    ? leaningFleet(rules, random, evasiveLiking(rules, pastHunts, shy), EVASIVE_ROUNDS)
    : leaningFleet(rules, random, ({ id }) => shy[id]!);
}

/** Draws a fleet, each placement as often as it is liked. Moving one ship at a time keeps it legal. */
export function leaningFleet(
  rules: Rules,
  random: Random,
  likingOf: Liking,
  rounds = ROUNDS,
): Fleet {
  const { byLength } = placementTable(rules);
  const placements = randomFleet(rules, random).map((ship) => placementOf(rules, ship));
  for (let round = 0; round < rounds; round++) {
    for (const [index, { length }] of rules.fleet.entries()) {
      const others = placements.toSpliced(index, 1);
      const open = others.reduce(
        (left, other) => clearOf(left, other, marginOf(rules)),
        byLength.get(length)!,
      );
      const likings = open.map((placement) => likingOf(placement, others));
      let draw = random() * likings.reduce((sum, liking) => sum + liking, 0);
      placements[index] = open.find((_, at) => (draw -= likings[at]!) < 0) ?? open.at(-1)!;
    }
  }
  return placements.map(({ ship }) => ship);
}
