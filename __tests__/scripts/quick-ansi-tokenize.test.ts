import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import * as games from '../../node_modules/@alcalzone/ansi-tokenize/build/index.js';
import * as quick from '../../scripts/quick-ansi-tokenize.js';
import { holds } from '../support/games.js';

const CODES = ['1', '22', '7', '27', '31', '38;5;9', '39', '48;2;1;2;3', '49', '0'];
const piece = fc.constantFrom(...CODES.map((code) => `\x1b[${code}m`), ...'ab ▀山😀');

it('splits a line and joins it again just as the library does, the second time too', () => {
  const charsOf = (from, line: string) => from.styledCharsFromTokens(from.tokenize(line));
  holds(
    fc.property(fc.array(piece, { size: 'medium' }), (pieces) => {
      const line = pieces.join('');
      const expected = charsOf(games, line);
      for (const chars of [charsOf(quick, line), charsOf(quick, line)]) {
        expect(quick.styledCharsToString(chars)).toBe(games.styledCharsToString(expected));
        expect(chars).toEqual(expected);
      }
    }),
  );
});
