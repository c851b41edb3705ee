import type { Fleet } from '../game/fleet.js';
import type { Level } from '../game/player.js';
import { randomFleet } from '../game/random-fleet.js';
import { pick, type Random } from '../game/random.js';
import type { Rules } from '../game/rules.js';
import { placementOf, placementTable, clearOf, marginOf, type Placement } from './placements.js';

// How strongly the shortest ship avoids the cells that a shooter tries first. One is drawn for each
// game, since a fixed habit could be learned.
const SHYNESS = [2, 5, 8];
// A game lasts until the shortest ship is found, so the others need to be only a little shy.
const LONG_SHIP_SHYNESS = 0.15;
// Ships hardly hinder each other, so a fleet forgets where it started within a few rounds.
const ROUNDS = 3;

/** `easy` and `medium` hide at random; `hard` leans to where a good shooter looks last. */
export function chooseFleet(level: Level, rules: Rules, random: Random): Fleet {
  if (level !== 'hard') return randomFleet(rules, random);
  const { all, byLength } = placementTable(rules);
  const crossings = new Array<number>(rules.width * rules.height).fill(0);
  for (const { cells } of all) for (const cell of cells) crossings[cell]!++;
  const shortest = Math.min(...byLength.keys());
  const shyness = pick(random, SHYNESS);
  return leaningFleet(rules, random, ({ cells }) => {
    // A shooter starts where most placements cross, and meets a ship at its busiest cell.
    const exposure = Math.max(...cells.map((cell) => crossings[cell]!));
    return exposure ** -(cells.length === shortest ? shyness : shyness * LONG_SHIP_SHYNESS);
  });
}

/** Draws a fleet, each placement as often as it is liked. Moving one ship at a time keeps it legal. */
export function leaningFleet(
  rules: Rules,
  random: Random,
  likingOf: (placement: Placement) => number,
): Fleet {
  const { all, byLength } = placementTable(rules);
  const likings = all.map(likingOf);
  const placements = randomFleet(rules, random).map((ship) => placementOf(rules, ship));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, { length }] of rules.fleet.entries()) {
      const open = placements
        .toSpliced(index, 1)
        .reduce((left, other) => clearOf(left, other, marginOf(rules)), byLength.get(length)!);
      let draw = random() * open.reduce((sum, { id }) => sum + likings[id]!, 0);
      placements[index] = open.find(({ id }) => (draw -= likings[id]!) < 0) ?? open.at(-1)!;
    }
  }
  return placements.map(({ ship }) => ship);
}
