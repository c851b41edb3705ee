import { expect, test } from '@jest/globals';
import { run, scratchFolder } from '../../support/program.js';

const MARK = /🟦|🟧|💥/u;

test('help in a practice does not threaten the streak', async () => {
  const words = ['--saves', scratchFolder(), 'daily', '--date', '2020-01-01'];
  const { stdout } = await run(words, ['help']);
  expect(stdout).toContain('resign: give up and see the fleet\n');
});

test('a brief daily ends in words, and gives the marks only on request', async () => {
  const words = ['--saves', scratchFolder(), '--brief', 'daily'];
  const played = await run(words, ['help', 'share', 'A1', 'resign', 'yes']);
  expect(played.stdout).toMatch(/it ends a streak[^]*nothing to share[^]*type share[^]*daily \d/);
  expect(played.stdout).not.toMatch(MARK);
  expect((await run(words, ['share'])).stdout).toMatch(MARK);
});
