import { execFileSync } from 'node:child_process';
import { expect, test } from '@jest/globals';
import { cleanEnvironment } from '../../scripts/environment.js';

const seenByChild = (env?) =>
  execFileSync(process.execPath, ['-p', 'process.env.BATTLESHIP_BOOTSTRAP'], {
    env,
    encoding: 'utf8',
  }).trim();

test('the public network is switched off in a test, and in whatever it starts', () => {
  expect(process.env.BATTLESHIP_BOOTSTRAP).toBe('none');
  expect(seenByChild()).toBe('none');
  expect(seenByChild(cleanEnvironment())).toBe('none');
  expect(seenByChild(cleanEnvironment({ BATTLESHIP_BOOTSTRAP: undefined }))).toBe('none');
});
