import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** Each call gives a number from 0 up to, but not including, 1. */
export type Random = () => number;

/** A repeatable stream. Each list of labels gives a stream unrelated to the others of that seed. */
export function seededRandom(seed: number, ...labels: readonly (string | number)[]): Random {
  const key = [seed, ...labels].join('/');
  const generator = xoroshiro128plusFromState([1, 2, 3, 4].map((lane) => hash(key, lane)));
  return () => uniformFloat64(generator);
}

/** Spreads the key over a word, as the generator starts out alike from states that are alike. */
function hash(key: string, lane: number): number {
  let word = Math.imul(lane, 0x9e3779b9);
  for (let index = 0; index < key.length; index++) {
    word = Math.imul(word ^ key.charCodeAt(index), 0x85ebca6b);
    word = Math.imul(word ^ (word >>> 13), 0xc2b2ae35);
    word ^= word >>> 16;
  }
  return word;
}

export function randomInt(random: Random, below: number): number {
  return Math.floor(random() * below);
}

/** The list must not be empty. */
export function pick<T>(random: Random, items: readonly T[]): T {
  return items[randomInt(random, items.length)]!;
}

export function shuffled<T>(random: Random, items: readonly T[]): T[] {
  const result = [...items];
  for (let last = result.length - 1; last > 0; last--) {
    const swap = randomInt(random, last + 1);
    [result[last], result[swap]] = [result[swap]!, result[last]!];
  }
  return result;
}
