import { stat } from 'node:fs/promises';
import { expect, test } from '@jest/globals';
import { inSlices } from '../../src/session/steps.js';

test('input is taken between slices, even with several pieces of work under way', async () => {
  let isHeard = false;
  function* work() {
    const patience = performance.now() + 3000;
    while (!isHeard && performance.now() < patience) yield;
    return isHeard;
  }
  const onProgress = () => void stat('.').then(() => (isHeard = true));
  const all = [work(), work(), work()].map((steps) => inSlices(steps, { onProgress }));
  expect(await Promise.all(all)).toEqual([true, true, true]);
});
