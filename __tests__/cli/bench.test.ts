import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { cells, fleet, smallRules } from '../support/games.js';
import { run, scratchFolder } from '../support/program.js';
import { folderWith } from '../support/saves.js';
import { fireAt } from '../support/shooting.js';
import { skipOnWindows } from '../support/skip.js';

const SMALL = '--rules tabletop --size 5x5 --fleet 3,2';
const bench = (flags: string, ...more: string[]) =>
  run(['bench', ...`${SMALL} ${flags}`.split(' '), ...more]);

function fleetFile(text: string) {
  const path = join(scratchFolder(), 'fleets.txt');
  writeFileSync(path, text);
  return path;
}

async function traced(flags: string, ...more: string[]) {
  const path = join(scratchFolder(), 'trace.jsonl');
  const { status, stdout } = await bench(`${flags} --json`, '--trace', path, ...more);
  expect(status).toBe(0);
  const lines = readFileSync(path, 'utf8').trimEnd().split('\n');
  const games: { fleet: string[]; shots: string[] }[] = lines.map((line) => JSON.parse(line));
  return { report: JSON.parse(stdout), games };
}

test('reports on the games in its trace, each of which ends with the last sinking', async () => {
  const { report, games } = await traced('--games 25 --seed 7');
  const lengths = games.map(({ shots }) => shots.length).sort((a, b) => a - b);
  expect(report).toMatchObject({ level: 'hard', rules: 'custom', hider: 'uniform', seed: 7 });
  expect(report).toMatchObject({ games: 25, median: lengths[12], max: lengths[24] });
  expect(report.mean).toBeCloseTo(lengths.reduce((a, b) => a + b) / 25);
  expect(report.histogram[report.max]).toBe(lengths.filter((n) => n === report.max).length);
  expect(report.msPerMove.mean).toBeGreaterThan(0);
  const rules = smallRules([3, 2]);
  for (const game of games) {
    const chart = fireAt(rules, fleet(game.fleet.join(' ')), cells(game.shots.join(' ')));
    expect(chart.wrecks).not.toContain(null);
    expect(chart.shots.at(-1)!.result).toBe('sunk');
  }
});

test('the games depend on the seed, and not on the threads or the source of the fleets', async () => {
  const flags = '--games 35 --learn --seed';
  const { games } = await traced(`${flags} 3 --threads 1 --hider hard`);
  const file = fleetFile(games.map((game) => game.fleet.join(' ')).join('\n'));
  expect((await traced(`${flags} 3 --threads 3`, '--fleets', file)).games).toEqual(games);
  expect((await traced(`${flags} 4`, '--fleets', file)).games).not.toEqual(games);
});

test('plays a game a line, or goes round the file, and learns from it if asked', async () => {
  const file = fleetFile('A1-A3 E4-E5\nA1-A3 D5-E5\n');
  expect((await traced('--level easy', '--fleets', file)).games).toHaveLength(2);
  const plain = await traced('--games 20', '--fleets', file);
  const learning = await traced('--games 20 --learn', '--fleets', file);
  expect(learning.games[0]).toEqual(plain.games[0]);
  expect(learning.report.mean).toBeLessThan(plain.report.mean - 5);
});

test('prints the figures and a histogram of all the games', async () => {
  const { stdout } = await bench('--level density --hider edges --shots salvo --games 30');
  expect(stdout).toMatch(/mean \d+\.\d\d, standard error [^]*median [^]*Salvos[^]*Time a move/);
  const bars = [...stdout.matchAll(/^[\d-]+ +(\d+)/gm)].map(([, games]) => Number(games));
  expect(bars.reduce((a, b) => a + b)).toBe(30);
});

test.each([
  ['--games 0', 2, 'from 1 to'],
  ['--level expert', 2, 'easy, medium, hard'],
  ['--hider hard --fleets any.txt', 2, 'cannot be used with'],
  ['--fleet 5,5,5,5 --hider spaced', 2, 'no room to be spaced'],
  ['--fleets same.txt --trace same.txt', 2, 'would overwrite'],
  ['--fleets no-such-file.txt', 1, 'no-such-file.txt could not be read'],
  ['--trace no-such-folder/trace', 1, 'could not be written'],
])('refuses %s', async (flags, status, cause) => {
  expect(await bench(flags)).toEqual({
    status,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});

test('refuses a bad fleet by its line', async () => {
  const { status, stderr } = await bench('--fleets', fleetFile('A1-A3 E4-E5\nA1-A3 A2-B2\n'));
  expect(status).toBe(2);
  expect(stderr).toContain('fleets.txt line 2: The Destroyer would overlap the Patrol Boat.');
});

test.each([
  ['too many lines', 'A1-A2\n'.repeat(100_001), /limit of 100000 lines and 16 MB/],
  ['too long a line', 'A1-A2 '.repeat(2000), /line 1 is past the limit of 10000 characters/],
  ['no end', null, /limit of 100000 lines and 16 MB/],
])('a file of fleets with %s is refused', async (_, text, cause) => {
  if (!text) skipOnWindows('Windows has no /dev/zero.');
  const path = text ? join(folderWith({ fleets: text }), 'fleets') : '/dev/zero';
  const { status, stderr } = await run(['bench', '--fleet', '2', '--fleets', path]);
  expect([status, stderr]).toEqual([2, expect.stringMatching(cause)]);
});

test('--expect, --effort and --match each change the games, and are reported', async () => {
  const flags = '--size 7x7 --fleet 3,3,2 --hider hard --games 4';
  const { games } = await traced(flags);
  for (const [flag, value] of Object.entries({ expect: 'people', effort: 8, match: 4 })) {
    const changed = await traced(`${flags} --${flag} ${value}`);
    expect(changed.report[flag]).toBe(value);
    expect(changed.games).not.toEqual(games);
  }
});

test('--hider people puts ships in a corner as often as people do', async () => {
  const flags = '--size 10x10 --fleet 5,4,3,3,2 --level easy --hider people --games 150';
  const { games } = await traced(flags);
  const corners = games.flatMap((game) => game.fleet.join(' ').match(/[AJ]10?\b/g) ?? []);
  // A uniform fleet gives 0.08.
  expect(corners.length / 600).toBeCloseTo(0.18, 1);
});
