import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { ROOT } from '../../scripts/dependencies.js';
import { duel, OUR_BOT } from '../support/duels.js';
import { run, scratchFolder } from '../support/program.js';
import { NO_SHELL, skipOnWindows } from '../support/skip.js';

// It draws on Math.random, which the flag seeds.
const EXAMPLE = `"${process.execPath}" --random-seed=1 "${join(ROOT, 'examples', 'bot.mjs')}"`;

test('a bot that names weapons beats one that has never heard of them, and both play fair', async () => {
  skipOnWindows(NO_SHELL);
  const log = join(scratchFolder(), 'log');
  const armed = `exec:tee "${log}" | ${OUR_BOT} --seed 1`;
  const report = await duel(
    armed,
    `exec:${EXAMPLE}`,
    '--rules arsenal --games 2 --match 2 --seed 1',
  );
  expect(report).toMatchObject({ wins: [2, 0], forfeits: [0, 0], stderr: '' });
  const told = readFileSync(log, 'utf8')
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(told[0].weapons).toEqual({ strike: 3, bomb: 6, missile: 4 });
  expect(told[0].rules).not.toHaveProperty('weapons');
  expect(told[1]).toEqual({ type: 'fire', count: 1, charge: 0 });
  expect(told).toContainEqual(expect.objectContaining({ type: 'answers', weapon: 'strike' }));
});

test.each([
  ['arsenal', 'It sent an illegal shot. A bomb takes 6 charge'],
  ['tabletop', 'It sent an illegal shot. E5 has already been fired at'],
])('under %s, a bot that always names a bomb forfeits: %s', async (rules, cause) => {
  skipOnWindows(NO_SHELL);
  const replies = ['{"fleet":["A1-A2"]}', ...Array(2).fill('{"weapon":"bomb","cells":["E5"]}')];
  const bot = `exec:${replies.map((reply) => `echo '${reply}'`).join('; ')}; cat >/dev/null`;
  const report = await duel(bot, 'easy', `--rules ${rules} --fleet 2 --games 1`);
  expect(report.forfeitCauses[0]).toContain(cause);
});

test('bench counts a weapon as one move, and says how often each was used', async () => {
  const bench = async (rules: string) =>
    JSON.parse(
      (await run(['bench', '--rules', rules, '--games', '10', '--seed', '1', '--json'])).stdout,
    );
  const [armed, plain] = await Promise.all([bench('arsenal'), bench('tabletop')]);
  expect(armed.meanVolleys).toBeLessThan(plain.meanVolleys);
  expect(armed.mean).toBeGreaterThan(armed.meanVolleys);
  expect(Object.keys(armed.weapons)).toEqual(['strike', 'bomb', 'missile']);
  expect(plain).not.toHaveProperty('weapons');
});
