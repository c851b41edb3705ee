import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { InputDecoder, type Input } from '../../src/terminal/input.js';
import { holds } from '../support/games.js';

function decode(...chunks: string[]) {
  const decoder = new InputDecoder();
  return [...chunks.flatMap((chunk) => decoder.feed(chunk)), ...decoder.flush()];
}

function named(input: Input) {
  if (input.kind === 'key') return input.name;
  return input.kind === 'paste' ? `paste:${input.text}` : `${input.button}@${input.x},${input.y}`;
}

const KNOWN: [string, string][] = [
  ['B7\r', 'b 7 enter'],
  ['jjj', 'j j j'],
  ['\r\n', 'enter'],
  [' \t\x1b[Z', 'space tab shift-tab'],
  ['\x1b[A\x1bOB\x1b[1;2C', 'up down right'],
  ['\x7f\b\x1b[3~', 'backspace backspace backspace'],
  ['\x1b[5~\x1b[6~\x1b[H\x1b[4~', 'page-up page-down home end'],
  ['\x1b\x1b[A', 'escape up'],
  ['\x1bq', 'escape q'],
  ['\x03\x1a', 'ctrl-c ctrl-z'],
  ['山😀', '山 😀'],
  ['\x1b[<0;5;3M\x1b[<0;5;3m', 'left@4,2'],
  ['\x1b[<2;300;100M', 'right@299,99'],
  ['\x1b[<64;1;1M\x1b[<65;1;1M', 'wheel-up wheel-down'],
  ['\x1b[200~B7\r q\x1b[A\x1b[201~j', 'paste:B7\r q\x1b[A j'],
];

const UNKNOWN = [
  '\x1b[29;5~',
  '\x1b[13;2u',
  '\x1b[1 q',
  '\x1b[?62;4c',
  '\x1b[I',
  '\x1bOP',
  '\x1b[[A',
  '\x1b[M   ',
  '\x1b[<35;4;4M',
  '\x1b]11;rgb: 1/ 2\r\x07',
  '\x1bP1$r0 q\x1b\\',
  '\x1b(B',
  '\x00\x01',
];

describe('decoding input', () => {
  it.each(KNOWN)('reads %j as %j', (bytes, names) => {
    expect(decode(bytes).map(named).join(' ')).toBe(names);
  });

  it.each(UNKNOWN)('swallows %j whole, and reads on', (bytes) => {
    expect(decode(`${bytes}j`).map(named)).toEqual(['j']);
  });

  it('waits to tell Esc from the start of an arrow', () => {
    const decoder = new InputDecoder();
    expect(decoder.feed('\x1b')).toEqual([]);
    expect(decoder.patienceMs).not.toBeNull();
    expect(decoder.feed('[A').map(named)).toEqual(['up']);
    expect(decoder.patienceMs).toBeNull();
  });

  it('hears Ctrl+C in the middle of a sequence that never ends', () => {
    expect(decode('\x1b]0;title\x03').map(named)).toEqual(['ctrl-c']);
  });

  it('gives the same inputs however the bytes are cut up', () => {
    const piece = fc.oneof(
      fc.constantFrom(...KNOWN.map(([bytes]) => bytes), ...UNKNOWN),
      fc.string({ unit: fc.constantFrom(...'\x1b[]O<;0123M~ \rj\x07\\') }),
      fc.string({ unit: 'binary' }),
    );
    holds(
      fc.property(fc.array(piece), (pieces) => {
        const bytes = pieces.join('');
        expect(decode(...bytes)).toEqual(decode(bytes));
      }),
      500,
    );
  });
});
