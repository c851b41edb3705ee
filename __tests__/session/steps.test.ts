import { expect, test } from '@jest/globals';
import { inSlices } from '../../src/session/steps.js';

test('the event loop turns between any two slices of a piece of work, however many there are', async () => {
  let turns = 0;
  const turn = () => (turns++, (counter = setImmediate(turn)));
  let counter = setImmediate(turn);
  const turnsSeen = async () => {
    const seen: number[] = [];
    function* work() {
      while (seen.length < 10) yield;
    }
    await inSlices(work(), { onProgress: () => seen.push(turns) });
    return new Set(seen).size;
  };
  const all = await Promise.all([turnsSeen(), turnsSeen(), turnsSeen()]);
  clearImmediate(counter);
  expect(all).toEqual([10, 10, 10]);
});
