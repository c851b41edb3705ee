import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { LineSplitter } from '../../src/text/lines.js';
import { holds } from '../support/games.js';

test('lines are the same however the text is broken up, and none is held past the limit', () => {
  const chunk = fc.string({ unit: fc.constantFrom('a', 'b', 'c', '\r', '\n') });
  holds(
    fc.property(fc.array(chunk), (chunks) => {
      const splitter = new LineSplitter(3);
      const lines = chunks.flatMap((text) => {
        const ended = splitter.push(text);
        expect(splitter.partial.length).toBeLessThanOrEqual(3);
        return ended;
      });
      const whole = chunks.join('').split(/\r\n|\r|\n/);
      if (whole.at(-1) === '') whole.pop();
      expect([...lines, ...splitter.end()]).toEqual(
        whole.map((line) => ({ text: line.slice(0, 3), isCut: line.length > 3 })),
      );
    }),
    300,
  );
});
