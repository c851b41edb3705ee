import { expect, test } from '@jest/globals';
import { DuelTally } from '../../../src/arena/duel/duel.js';
import { PRESETS } from '../../../src/game/presets.js';
import { duel, SMALL } from '../../support/duels.js';
import { run } from '../../support/program.js';

test('the games depend on the seed, and not on the threads', async () => {
  const flags = `${SMALL} --games 40 --match 7 --seed`;
  const report = await duel('hard', 'easy', `${flags} 3 --threads 1`);
  expect(await duel('hard', 'easy', `${flags} 3 --threads 3`)).toEqual(report);
  expect((await duel('hard', 'easy', `${flags} 4`)).wins).not.toEqual(report.wins);
  expect(report).toMatchObject({ games: 40, draws: 0, forfeits: [0, 0], stderr: '' });
  expect(report.winRate).toBe(report.wins[0] / 40);
  expect(report.winRate).toBeGreaterThan(0.6);
});

test('the first shot alternates, and turn limits end games by the real rules', async () => {
  // Whoever fires first is the first to run out of turns.
  const forfeit = await duel('easy', 'easy', `${SMALL} --games 5 --turns 1 --out-of-turns forfeit`);
  expect(forfeit).toMatchObject({ wins: [2, 3], forfeits: [0, 0] });
  const { wins, draws } = await duel('easy', 'easy', `${SMALL} --games 20 --turns 1`);
  expect(draws).toBeGreaterThan(5);
  expect(wins[0] + wins[1] + draws).toBe(20);
});

test('says who won in words', async () => {
  const { stdout } = await run([
    'duel',
    'Density',
    'easy',
    ...`${SMALL} --match 5 --games 10`.split(' '),
  ]);
  expect(stdout).toMatch(
    /10 games in matches of 5, seed 1\n.*\nA +\d+ +0 +density\nB +\d+ +0 +easy\n/,
  );
  expect(stdout).toMatch(/A wins \d+\.0% of the games, standard error \d+\.\d\.\n$/);
});

test.each([
  [['hard'], "Missing required argument 'B'"],
  [
    ['hard', 'bot.py'],
    'Use easy, medium, hard, density, campaign:1 to campaign:12 or exec:COMMAND',
  ],
  [['hard', 'exec: '], 'exec:COMMAND'],
  [['hard', 'easy', '--match', '0'], 'Use a whole number from 1'],
])('duel %j is refused', async (args, cause) => {
  const { status, stderr } = await run(['duel', ...args]);
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
});

test.each([
  ['games that are unrelated', 1, '00001111', 0.1768],
  ['matches that go alike', 2, '01010101', 0.1768],
  ['matches that each go one way', 2, '00110011', 0.2887],
])('the standard error of %s', (_, match, winners, standardError) => {
  const tally = new DuelTally({ rules: PRESETS.classic, games: 8, match } as never, () => {});
  for (const [number, winner] of [...winners].entries()) {
    tally.add({ number, winner: winner === '0' ? 0 : 1, forfeit: null, replied: [true, true] });
  }
  expect(tally.report()).toMatchObject({ winRate: 0.5, standardError });
});
