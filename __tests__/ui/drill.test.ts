import { readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, jest, test } from '@jest/globals';
import { drillOf, type DrillGame } from '../../src/ai/coach/drill.js';
import { chooseVolley } from '../../src/ai/computer/shooter.js';
import { formatCell } from '../../src/game/cell.js';
import { randomFleet } from '../../src/game/random-fleet.js';
import { seededRandom } from '../../src/game/random.js';
import { sinkFleet } from '../../src/game/solo.js';
import { MISTAKES } from '../../src/ai/coach/reasons.js';
import { reviewShots } from '../../src/ai/coach/review.js';
import { atHome, Screens } from '../support/app.js';
import { against, playGame, smallRules } from '../support/games.js';
import { scratchFolder } from '../support/program.js';
import { runJobInline } from '../support/run-job-inline.js';
import { expectLines, script } from '../support/script.js';

const rules = smallRules([4, 3, 2], { width: 8, height: 8 });

const games = [1, 2, 3, 4].map((seed): DrillGame => {
  const random = seededRandom(seed);
  const game = sinkFleet(rules, randomFleet(rules, random), ({ charts: [chart] }) => ({
    cells: chooseVolley('easy', { rules, chart, count: 1, pastFleets: [] }, random),
  }));
  return { game, seat: 0, expect: 'uniform', shooter: { name: 'Ann', isYou: true } };
});

test('five of your own positions, mostly of your costliest kind, and others the next day', () => {
  const onFirst = jest.fn();
  const [today, again, tomorrow] = [7, 7, 8].map((day) => drillOf({ games, day }, onFirst));
  const shots = games.flatMap(
    ({ game }) => reviewShots(game, ['uniform', 'uniform'], () => {}).players[0].shots,
  );
  const kinds = today!.map(({ mistake }) => mistake.reason!.kind);
  const costOf = (kind) =>
    shots.reduce((sum, { reason, cost }) => sum + (reason?.kind === kind ? cost : 0), 0);
  const [costliest] = MISTAKES.toSorted((a, b) => costOf(b) - costOf(a));
  expect(kinds.filter((kind) => kind === costliest).length).toBeGreaterThanOrEqual(3);
  expect(today!.map(({ shooter }) => shooter.isYou)).toEqual([true, true, true, true, true]);
  expect(onFirst.mock.calls[0]).toEqual([today![0]]);
  expect(again).toEqual(today);
  const names = [...today!, ...tomorrow!].map(
    ({ position, mistake }) => position.chart.marks.join() + formatCell(mistake.cell),
  );
  expect(new Set(names.slice(0, 5)).size).toBe(5);
  expect(new Set(names).size).toBeGreaterThanOrEqual(8);
});

test('looks past flawless games for your own slips, and else takes several of the computer’s', () => {
  const flawless = [1, 2, 3, 4].map((seed): DrillGame => {
    const random = seededRandom(seed);
    const game = sinkFleet(rules, randomFleet(rules, random), ({ charts: [chart] }) => ({
      cells: chooseVolley('hard', { rules, chart, count: 1, pastFleets: [] }, random),
    }));
    return { ...games[0], game };
  });
  const own = drillOf({ games: [...flawless, ...games], day: 7 }, () => {});
  expect(own.map(({ shooter }) => shooter.isYou)).toEqual([true, true, true, true, true]);
  const openings = drillOf({ games: [], day: 7 }, () => {}).map(({ position, mistake }) =>
    formatCell(position.chart.shots[0]?.cell ?? mistake.cell),
  );
  expect(new Set(openings).size).toBeGreaterThan(1);
});

test('opens from Records, asks your own slip and then the computer’s, and ends on a score', async () => {
  const volleys = 'C3, H1, G7, H2, C4';
  const saved = playGame(smallRules([2], { width: 8, height: 8 }), ['A1-A2', 'C3-C4'], volleys, {
    players: against('easy', 'Ann'),
  });
  const screens = atHome([saved]);
  await screens.choose('Records');
  screens.click('drill');
  await screens.wait();
  expect(await screens.wait()).toMatch(/You fired at G7 here[^]*Drill 1 of 5/);
  // The cursor starts from the old shot, which is no try.
  expect(screens.press('\r')).toContain('G7 was the shot in the game.');
  screens.type('b3\r');
  expect(await screens.wait()).toContain('Good shot. B3');
  expect(screens.press('\r')).toMatch(/Computer fired at[^]*Drill 2 of 5/);
  expect(screens.type('\t', '\t', '\t', '\t')).toContain('You got 1 of 1 right the first time.');
  expect(screens.press('\r')).toContain('[Games]');
});

test('is not made again when its help closes', async () => {
  const runJob = jest.fn(runJobInline);
  const screens = new Screens(() => ({ screen: 'drill' }), { runJob });
  await screens.wait();
  await screens.go('?', '\x1b');
  expect(await screens.wait()).toContain('Drill 1 of 5');
  expect(runJob.mock.calls.filter(([name]) => name === 'drill')).toHaveLength(1);
});

test('names a damaged save, even at the least size', async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, 'torn.json'), '{"format');
  const screens = new Screens(() => ({ screen: 'drill' }), {
    folder,
    width: 40,
    height: 16,
  });
  await screens.wait();
  expect(await screens.wait()).toMatch(/Passed over[^]*damaged:[^]*torn\.[^]*Drill 1 of 5/);
});

test('in plain mode with no game, it asks the computer’s positions and stores nothing', async () => {
  jest.useRealTimers();
  const folder = scratchFolder();
  writeFileSync(join(folder, 'torn.json'), '{"format');
  expectLines(await script('drill', 'show; skip; skip; skip; show', folder), [
    /^Passed over: .*torn/,
    /^Drill 1 of 5: move \d+, where Computer chose \w+\.$/,
    /^The shot in the game was /,
    /^Drill 5 of 5: /,
    'You got 0 of 2 right the first time.',
  ]);
  expect(readdirSync(folder)).toEqual(['torn.json']);
});
