import { base32crockford } from '@scure/base';
import crc32 from 'crc-32';
import varint from 'varint';
import { fail, ok, type Result } from '../../../game/result.js';

// The envelope of a challenge's line: whole numbers in, letters and digits out. Every later version
// keeps this envelope, so that an older release can tell a newer line from a damaged one.

const PREFIX = 'BS';
const LENGTH_BYTES = 2;
const CHECKSUM_BYTES = 4;
/** A line holds under 4,096 bytes, so its length always starts with one of these digits. */
const START = `${PREFIX}[01]`;

/** Over twice the longest line, which leaves room for wrapping and for talk around it. */
export const LONGEST_MESSAGE = 10_000;

export interface CodeLine {
  /** As it was written, whatever a chat has done to it since. */
  readonly code: string;
  readonly numbers: readonly number[];
}

export type LineError = { readonly code: 'too-long' | 'no-line' | 'cut' | 'damaged' };

const bytesOf = (numbers: readonly number[]): number[] =>
  numbers.flatMap((n) => [...varint.encode(n)]);

/** 28 bits that stand for these numbers. It tells messages apart; it keeps no secret. */
export function fingerprintOf(numbers: readonly number[]): number {
  return crc32.buf(bytesOf(numbers)) >>> 4;
}

export function sizeOf(numbers: readonly number[]): number {
  return bytesOf(numbers).length;
}

export function writeLine(numbers: readonly number[]): string {
  const body = bytesOf(numbers);
  const bytes = new Uint8Array(LENGTH_BYTES + body.length + CHECKSUM_BYTES);
  const view = new DataView(bytes.buffer);
  view.setUint16(0, bytes.length);
  bytes.set(body, LENGTH_BYTES);
  view.setInt32(bytes.length - CHECKSUM_BYTES, crc32.buf(bytes.subarray(0, -CHECKSUM_BYTES)));
  return PREFIX + base32crockford.encode(bytes);
}

/** `text` is capitals and digits, and may go on past the line's end. */
function readLine(text: string): Result<CodeLine, LineError> {
  const decode = (length: number): Uint8Array =>
    base32crockford.decode(text.slice(PREFIX.length, PREFIX.length + length));
  try {
    // Eight digits are five whole bytes, and no line is shorter.
    if (text.length < PREFIX.length + 8) return fail({ code: 'cut' });
    const length = Math.ceil((new DataView(decode(8).buffer).getUint16(0) * 8) / 5);
    if (text.length < PREFIX.length + length) return fail({ code: 'cut' });
    const body = decode(length).subarray(LENGTH_BYTES, -CHECKSUM_BYTES);
    const numbers: number[] = [];
    for (let at = 0; at < body.length; at += varint.decode.bytes!) {
      numbers.push(varint.decode(body, at));
    }
    // Writing it again checks the checksum, and that there is only one way to spell a line.
    const code = writeLine(numbers);
    const isSame = code.slice(PREFIX.length) === base32crockford.encode(decode(length));
    return isSame ? ok({ code, numbers }) : fail({ code: 'damaged' });
  } catch {
    // Both libraries throw at what they cannot read.
    return fail({ code: 'damaged' });
  }
}

// Each try reads up to a whole line, and no real message has more starts than this.
const MOST_TRIES = 12;

/** Every whole line in a message, through wrapping, quoting, small letters and words around it. */
export function findLines(message: string): Result<CodeLine[], LineError> {
  if (message.length > LONGEST_MESSAGE) return fail({ code: 'too-long' });
  const text = message
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[^A-Z\d]/g, '');
  const read = [...text.matchAll(new RegExp(START, 'g'))]
    .slice(0, MOST_TRIES)
    .map(({ index }) => readLine(text.slice(index)));
  const lines = read.flatMap((one) => (one.ok ? [one.value] : []));
  if (lines.length > 0) return ok(lines);
  return read.find((one) => !one.ok) ?? fail({ code: 'no-line' });
}
