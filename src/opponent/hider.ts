import type { Fleet } from '../game/fleet.js';
import type { Level } from '../game/player.js';
import { randomFleet } from '../game/random-fleet.js';
import { pick, type Random } from '../game/random.js';
import type { Rules } from '../game/rules.js';
import { berthOf, berthsOf, clash, marginOf, type Berth } from './berths.js';

/**
 * How strongly the shortest ship avoids the cells that a shooter tries first. One is drawn for each
 * game, since a fixed habit could be learned.
 */
const SHYNESS = [2, 5, 8];
// A game lasts until the shortest ship is found, so the others need to be only a little shy.
const LONG_SHIP_SHYNESS = 0.15;
// Ships hardly hinder each other, so the fleet forgets where it started within a few rounds.
const ROUNDS = 3;

/** `easy` and `medium` hide at random; `hard` leans to where a good shooter looks last. */
export function chooseFleet(level: Level, rules: Rules, random: Random): Fleet {
  const fleet = randomFleet(rules, random);
  if (level !== 'hard') return fleet;

  const { all, byLength } = berthsOf(rules);
  const margin = marginOf(rules);
  const exposure = exposureOf(rules, all);
  const shortest = Math.min(...byLength.keys());
  const shyness = pick(random, SHYNESS);
  const berths = fleet.map((ship) => berthOf(rules, ship));
  // Moving one ship at a time keeps the fleet legal, however crowded the grid.
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, { length }] of rules.fleet.entries()) {
      const others = berths.toSpliced(index, 1);
      const open = byLength
        .get(length)!
        .filter((berth) => !others.some((other) => clash(berth, other, margin)));
      const power = length === shortest ? shyness : shyness * LONG_SHIP_SHYNESS;
      berths[index] = pickWeighted(random, open, ({ id }) => exposure[id]! ** -power);
    }
  }
  return berths.map(({ ship }) => ship);
}

/** For each berth, how many berths cross its busiest cell: a shooter starts where most do. */
function exposureOf(rules: Rules, berths: readonly Berth[]): number[] {
  const crossings = new Array<number>(rules.width * rules.height).fill(0);
  for (const { cells } of berths) for (const cell of cells) crossings[cell]!++;
  return berths.map(({ cells }) => Math.max(...cells.map((cell) => crossings[cell]!)));
}

function pickWeighted<T>(random: Random, items: readonly T[], weightOf: (item: T) => number): T {
  const weights = items.map(weightOf);
  let left = random() * weights.reduce((sum, weight) => sum + weight, 0);
  return items.find((_, at) => (left -= weights[at]!) < 0) ?? items.at(-1)!;
}
