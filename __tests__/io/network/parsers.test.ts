import { readFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { formatMessage, parseMessage } from '../../../src/io/network/protocol.js';
import { newCode } from '../../../src/io/network/network.js';
import {
  CODE_ALPHABET,
  CODE_LENGTH,
  parseAddress,
  parseCode,
} from '../../../src/text/invitation.js';
import { formatAddress, formatCode } from '../../../src/text/network.js';

const holds = (arbitrary, check) =>
  fc.assert(fc.property(arbitrary, check), { seed: 1805, numRuns: 300 });

const anyText = fc.oneof(fc.string(), fc.string({ unit: 'binary' }));

describe('a message', () => {
  const samples = readFileSync(
    new URL('../../fixtures/network/messages.jsonl', import.meta.url),
    'utf8',
  )
    .trim()
    .split('\n');

  /** A sample in which the value at one place, counted in order, has been swapped. */
  const mutated = fc
    .tuple(fc.constantFrom(...samples), fc.nat(25), fc.jsonValue({ maxDepth: 2 }))
    .map(([line, place, value]) => {
      let at = 0;
      return JSON.stringify(JSON.parse(line), (_, kept) => (at++ === place ? value : kept));
    });

  test('is refused with a reason, is of an unknown type, or else survives being written and read again', () => {
    holds(fc.oneof(anyText, fc.json(), { arbitrary: mutated, weight: 6 }), (line) => {
      const parsed = parseMessage(line);
      if (!parsed.ok) expect(['malformed', 'version']).toContain(parsed.error);
      else if (parsed.value) expect(parseMessage(formatMessage(parsed.value))).toEqual(parsed);
      else expect(samples.map((one) => JSON.parse(one).type)).not.toContain(JSON.parse(line).type);
    });
  });

  test('is malformed when it is cut short', () => {
    holds(fc.tuple(fc.constantFrom(...samples), fc.nat()), ([line, at]) => {
      expect(parseMessage(line.slice(0, at % line.length)).error).toBe('malformed');
    });
  });

  test('is one line, whatever a name holds', () => {
    const sync = parseMessage(samples[2]).value;
    holds(anyText, (name) => {
      const [line, ...rest] = formatMessage({ ...sync, name: `\n${name}` }).split('\n');
      expect([parseMessage(line).value.name, rest]).toEqual([`\n${name}`, ['']]);
    });
  });
});

describe('a code', () => {
  const size = { minLength: CODE_LENGTH, maxLength: CODE_LENGTH };
  const letter = fc.constantFrom(...CODE_ALPHABET);

  test('has at least 80 random bits, and no two characters that look alike', () => {
    const drawn = new Set(Array.from({ length: 200 }, newCode).join(''));
    expect(newCode().length * Math.log2(drawn.size)).toBeGreaterThanOrEqual(80);
    for (const alike of ['0OQD', '1IL', '2Z', '5S', '6G', '8B', 'UV']) {
      expect([...alike].filter((char) => drawn.has(char)).length).toBeLessThan(2);
    }
  });

  test('is read in any case, with any dashes and spaces', () => {
    const typedLetter = fc.tuple(letter, fc.boolean(), fc.constantFrom('', '', '-', ' ', '–'));
    holds(fc.array(typedLetter, size), (letters) => {
      const code = letters.map(([char]) => char).join('');
      const typed = letters.map(([char, small, gap]) => (small ? char.toLowerCase() : char) + gap);
      expect(parseCode(typed.join('')).value).toBe(code);
      expect(parseCode(formatCode(code)).value).toBe(code);
    });
  });

  test.each([
    ['ACDE-ACDE-ACDE-ACDE-ACD', /20 characters, not 19/],
    ['ACDE-ACDE-ACDE-ACDE-ACDEA', /20 characters, not 21/],
    ['ACDE-ACDE-ACDE-ACDE-ACD0', /never holds "0"/],
  ])('%s is refused', (text, error) => {
    expect(parseCode(text).error).toMatch(error);
  });
});

describe('an address', () => {
  test('is read as it was written', () => {
    const host = fc.oneof(fc.ipV4(), fc.ipV6(), fc.domain());
    holds(fc.record({ host, port: fc.integer({ min: 1, max: 65_535 }) }), ({ host, port }) => {
      expect(parseAddress(` ${formatAddress({ host, port })} `).value).toEqual({ host, port });
    });
  });

  test.each(['', 'host', ':80', 'host:', 'host:0', 'host:65536', '::1:80', 'a b:80', '[]:80'])(
    '%j is refused',
    (text) => {
      expect(parseAddress(text).error).toMatch(/is not an ADDRESS:PORT/);
    },
  );
});

test('whatever is typed as a code or an address, no control character comes back', () => {
  const withControls = fc.tuple(anyText, fc.constantFrom('\x1b', '\x9b', '\u202e'), anyText);
  holds(withControls, (parts) => {
    for (const { error } of [parseCode(parts.join('')), parseAddress(`${parts.join('')}:80`)]) {
      expect(error).toMatch(/^[^\p{Cc}\u202e]+$/u);
    }
  });
});
