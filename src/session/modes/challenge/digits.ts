// A line's parts are digits, each below a bound of its own, of one large number. That wastes no
// bit, which is what lets a whole `classic` battle fit in 300 characters.

export type Digit = readonly [value: number, bound: number];

export class Malformed extends Error {}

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

/** `padding` has the bounds of digits that are not there, but for which the bytes leave room. */
export function bytesOf(digits: readonly Digit[], padding: readonly number[]): number[] {
  let [number, room] = [0n, 1n];
  for (const [value, bound] of digits) {
    number += BigInt(value) * room;
    room *= BigInt(bound);
  }
  for (const bound of padding) room *= BigInt(bound);
  const bytes: number[] = [];
  for (let largest = room - 1n; largest > 0n;) {
    for (const bound of GROUP) {
      bytes.push(Number(number % bound) + 1);
      number /= bound;
      largest /= bound;
    }
  }
  return bytes;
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

  get isAtEnd(): boolean {
    return this.number === 0n;
  }
}
