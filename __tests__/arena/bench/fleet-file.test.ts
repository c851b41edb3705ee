import { expect, test } from '@jest/globals';
import { parseFleetFile } from '../../../src/arena/bench/fleet-file.js';
import { fleet, smallRules } from '../../support/games.js';

const rules = smallRules([3, 2, 1], { spacing: 'apart' });
const parse = (text: string | Buffer) => parseFleetFile(rules, Buffer.from(text));
const PLAIN = 'A1-A3 C1-D1 E5\nB5-D5 A1-B1 E1\n';
const utf16 = () => Buffer.from(`\ufeff${PLAIN}`, 'utf16le');

test.each([
  ['plain', PLAIN],
  ['a byte order mark and CRLF', `\ufeff${PLAIN.replaceAll('\n', '\r\n')}`],
  ['CR', PLAIN.replaceAll('\n', '\r')],
  ['UTF-16', utf16()],
  ['big-endian UTF-16', utf16().swap16()],
  ['lower case', PLAIN.toLowerCase()],
  ['blank lines and comments', '# two\n\nA1-A3 C1-D1 E5 # first\n \nB5-D5 A1-B1 E1'],
  ['a spreadsheet’s columns', '"A1-A3","C1-D1","E5"\n,,\nB5-D5;A1-B1\tE1;\n'],
  ['spaced dashes and swapped ends', 'A3 – A1, C1 - D1, E5\nB5-D5 B1-A1 E1-E1'],
])('reads %s', async (_, text) => {
  const value = [fleet('A1-A3 C1-D1 E5'), fleet('B5-D5 A1-B1 E1')];
  expect(await parse(text)).toEqual({ ok: true, value });
});

test.each([
  ['A1-A3 C1-D1', 'must have 3 ships'],
  ['A1-B3 C1-D1 E5', '"A1-B3" is not a ship'],
  ['C1-D1 A1-A3 E5', 'is 3 cells long'],
  ['A1-A3 C1-D1 F5', 'off the grid'],
  ['A1-A3 A3-B3 E5', 'overlap'],
  ['A1-A3 B4-C4 E1', 'touch'],
])('refuses %s by its line', async (line, cause) => {
  const error = expect.stringMatching(new RegExp(`^line 4: .*${cause}`));
  expect(await parse(`${PLAIN}\n${line}\n`)).toEqual({ ok: false, error });
});

test('refuses a file with no fleet', async () => {
  expect(await parse('\n# none\n')).toEqual({
    ok: false,
    error: expect.stringContaining('no fleet'),
  });
});
