import type { RulesError } from '../../../game/limits.js';

// A line's parts are digits, each below a bound of its own, of one large number. That wastes no
// bit, which is what lets a whole `classic` battle fit in 300 characters.

export type Digit = readonly [value: number, bound: number];

export class Malformed extends Error {
  /** Given if it is the line's rules that are past the limits. */
  constructor(readonly rulesError?: RulesError) {
    super();
  }
}

/** Takes a line's digits in order, and throws `Malformed` at one that is missing or out of range. */
export abstract class Reader {
  abstract below(bound: number): number;

  oneOf<T>(table: readonly T[]): T {
    if (table.length === 0) throw new Malformed();
    return table[this.below(table.length)]!;
  }

  times<T>(count: number, read: () => T): T[] {
    return Array.from({ length: count }, read);
  }
}

export function digitOf<T>(table: readonly T[], value: T): Digit {
  return [table.indexOf(value), table.length];
}

/**
 * How many values each byte of a group can take, counted from 1. The envelope holds LEB128 numbers,
 * and any bytes read as those if none is zero and every seventh is below 128.
 */
const GROUP = [255, 255, 255, 255, 255, 255, 127].map(BigInt);

const productOf = (bounds: readonly (number | bigint)[]): bigint =>
  bounds.reduce<bigint>((product, bound) => product * BigInt(bound), 1n);

/** `padding` has the bounds of digits that are not there, but for which the bytes leave room. */
export function bytesOf(digits: readonly Digit[], padding: readonly number[]): number[] {
  const bounds = digits.map(([, bound]) => bound);
  const [used, wanted] = [productOf(bounds), productOf([...bounds, ...padding])];
  const byteBounds: bigint[] = [];
  let room = 1n;
  for (; room < wanted; room *= productOf(GROUP)) byteBounds.push(...GROUP);
  let number = digits.reduceRight((sum, [value, bound]) => sum * BigInt(bound) + BigInt(value), 0n);
  // A last digit of noise, since the eye would tell where a run of zeros begins.
  number += (number ** 4n % (room / used)) * used;
  return byteBounds.map((bound) => {
    const byte = Number(number % bound) + 1;
    number /= bound;
    return byte;
  });
}

export class DigitReader extends Reader {
  private number = 0n;

  constructor(bytes: Uint8Array) {
    super();
    for (const [at, byte] of [...bytes.entries()].reverse()) {
      const bound = GROUP[at % GROUP.length]!;
      if (byte === 0 || byte > bound) throw new Malformed();
      this.number = this.number * bound + BigInt(byte - 1);
    }
  }

  below(bound: number): number {
    const digit = Number(this.number % BigInt(bound));
    this.number /= BigInt(bound);
    return digit;
  }
}
