import { base32crockford } from '@scure/base';
import crc32 from 'crc-32';
import { fail, ok, type Result } from '../../../game/result.js';

// The envelope of a challenge's line: bytes in, letters and digits out. Every version keeps this
// envelope, so that a release can tell a newer line from a damaged one.

const PREFIX = 'BS';
const LENGTH_BYTES = 2;
const CHECKSUM_BYTES = 4;
/** A line holds under 4,096 bytes, so its length starts with 0 or 1, or a letter mistaken for those. */
const START = new RegExp(`${PREFIX}[01OIL]`, 'g');

/** Well over the longest line, which leaves room for wrapping and for talk around it. */
export const LONGEST_MESSAGE = 10_000;

/** Shorter words between the pieces of a wrapped line are taken for a chat's times and names. */
const SHORTEST_PIECE = 8;

export interface CodeLine {
  /** As it was written, whatever a chat has done to it since. */
  readonly code: string;
  readonly body: Uint8Array;
}

export type LineError = { readonly code: 'too-long' | 'no-line' | 'cut' | 'damaged' };

export function writeLine(body: readonly number[] | Uint8Array): string {
  const bytes = new Uint8Array(LENGTH_BYTES + body.length + CHECKSUM_BYTES);
  const view = new DataView(bytes.buffer);
  view.setUint16(0, bytes.length);
  bytes.set(body, LENGTH_BYTES);
  view.setInt32(bytes.length - CHECKSUM_BYTES, crc32.buf(bytes.subarray(0, -CHECKSUM_BYTES)));
  return PREFIX + base32crockford.encode(bytes);
}

/** Null for what is not base 32. */
function bytesIn(text: string, length: number): Uint8Array | null {
  try {
    return base32crockford.decode(text.slice(PREFIX.length, length));
  } catch {
    return null;
  }
}

/** How many characters the line that starts this text says that it has. */
function lengthOf(text: string): number {
  // Eight digits are five whole bytes, and no line is shorter.
  const shortest = PREFIX.length + 8;
  const [high = 0, low = 0] = bytesIn(text, shortest) ?? [];
  return Math.max(shortest, PREFIX.length + Math.ceil(((high * 256 + low) * 8) / 5));
}

/** `text` is capitals and digits, and may go on past the line's end. */
function readLine(text: string): Result<CodeLine, LineError> {
  const length = lengthOf(text);
  if (text.length < length) return fail({ code: 'cut' });
  const bytes = bytesIn(text, length);
  if (!bytes) return fail({ code: 'damaged' });
  const body = bytes.subarray(LENGTH_BYTES, -CHECKSUM_BYTES);
  // Writing it again checks the checksum.
  const code = writeLine(body);
  const isSame = code === PREFIX + base32crockford.encode(bytes);
  return isSame ? ok({ code, body }) : fail({ code: 'damaged' });
}

/** For a line that was sent in pieces, each under a time and a name. `words[first]` starts it. */
function readPieces(words: readonly string[], first: number): CodeLine | undefined {
  const before = new Set(words.slice(0, first));
  const isPiece = (word: string): boolean =>
    word.length >= SHORTEST_PIECE && !before.has(word) && !/^[A-Z][a-z]+$/.test(word);
  let text = words[first]!;
  for (const word of words.slice(first + 1)) {
    // The last piece may be of any length.
    const length = lengthOf(text + word);
    const line = (text + word).length === length && readLine((text + word).toUpperCase());
    if (line && line.ok) return line.value;
    if (isPiece(word)) text += word;
    if (text.length >= length) return undefined;
  }
  return undefined;
}

/**
 * Every line in a message, whole or not, through wrapping, quoting, small letters, a link's escapes
 * and words around it. With none, the one result says so.
 */
export function findLines(message: string): Result<CodeLine, LineError>[] {
  if (message.length > LONGEST_MESSAGE) return [fail({ code: 'too-long' })];
  const unescaped = message.normalize('NFKC').replace(/%(25)*[\dA-F]{2}/gi, ' ');
  const words = unescaped.match(/[A-Za-z\d]+/g) ?? [];
  const text = words.join('').toUpperCase();
  const wordAt = new Map<number, number>();
  let place = 0;
  for (const [at, word] of words.entries()) {
    wordAt.set(place, at);
    place += word.length;
  }
  const found: Result<CodeLine, LineError>[] = [];
  let end = 0;
  for (const { index } of text.matchAll(START)) {
    if (index < end) continue;
    const whole = readLine(text.slice(index));
    const word = wordAt.get(index);
    const line = whole.ok ? whole.value : word !== undefined && readPieces(words, word);
    // Talk such as "absolute" is no damaged line.
    const isMeant = word !== undefined && words[word]!.length > PREFIX.length;
    if (line) end = index + line.code.length;
    if (line || isMeant) found.push(line ? ok(line) : whole);
  }
  return found.length > 0 ? found : [fail({ code: 'no-line' })];
}
