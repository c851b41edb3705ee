import { seededRandom, type Random } from '../game/random.js';

const pool = new Uint32Array(1024);
let drawn = pool.length;

/** The system's randomness, fetched in batches: one fleet can take thousands of numbers. */
export const systemRandom: Random = () => {
  if (drawn === pool.length) {
    // The global loads on first use; importing `node:crypto` would slow every start.
    crypto.getRandomValues(pool);
    drawn = 0;
  }
  return pool[drawn++]! / 2 ** 32;
};

/** With a seed, a stream of its own for each purpose, so that a resumed game still repeats. */
export function randomFor(seed: number | null, ...purpose: readonly (string | number)[]): Random {
  return seed === null ? systemRandom : seededRandom(seed, ...purpose);
}
