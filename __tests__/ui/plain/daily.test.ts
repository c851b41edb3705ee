import { expect, test } from '@jest/globals';
import { allCells, formatCell } from '../../../src/game/cell.js';
import { cellsOf, covers } from '../../../src/game/ship.js';
import { dailyFleet } from '../../../src/session/modes/daily/fleet.js';
import { run, scratchFolder } from '../../support/program.js';
import { expectLines } from '../../support/script.js';

const DATE = '2026-12-25';
const FLEET = dailyFleet(DATE);
const WATER = allCells({ width: 10, height: 10 }).filter(
  (at) => !FLEET.some((ship) => covers(ship, at)),
);
const SHOTS = [...WATER.slice(0, 3), ...FLEET.flatMap(cellsOf)].map(formatCell);

// 22:00 UTC, when it is the next day in Tokyo.
const CLOCK = `const [Real, ahead] = [Date, Date.parse('${DATE}T22:00Z') - Date.now()];
  globalThis.Date = class extends Real {
    constructor(...given) { super(...(given.length > 0 ? given : [Real.now() + ahead])); }
  };`;

function playerOf(folder = scratchFolder()) {
  const NODE_OPTIONS = `--import data:text/javascript,${encodeURIComponent(CLOCK)}`;
  return (words: string, lines: string[] = [], TZ = 'UTC') =>
    run([...words.split(' '), '--saves', folder], lines, { TZ, NODE_OPTIONS });
}

test('a day of the challenge, from home to the shared result', async () => {
  const play = playerOf();
  expectLines((await play('--plain', ['daily', 'hint', ...SHOTS.slice(0, 4), '3'])).stdout, [
    /Daily challenge \(daily\): Not played yet/,
    `Daily challenge ${DATE}, game daily-${DATE}.`,
    'The daily challenge has no hints.',
    `Player 1 fires at ${SHOTS[0]}: miss.`,
    `Player 1 fires at ${SHOTS[3]}: hit.`,
    /^Board of Player 1's shots/,
  ]);

  const { stdout } = await play('resume', [...SHOTS.slice(4), 'home']);
  const par = Number(/^Sunk in 20 shots; par (\d+)\.$/m.exec(stdout)![1]);
  const share = [
    `Battleship daily ${DATE}`,
    `20 shots, ${par - 20} under par (${par})`,
    '🟦🟦🟦🟧🟧🟧🟧💥🟧🟧',
    '🟧💥🟧🟧💥🟧🟧💥🟧💥',
    `Skill ${/^Skill (\d+), streak/m.exec(stdout)![1]}, streak 1`,
  ];
  expect(par).toBeGreaterThan(30);
  expect(par).toBeLessThan(55);
  expectLines(stdout, [
    'Streak: 1 day (best 1).',
    '2026-12-21   .   .   .   .  20',
    ...share,
    new RegExp(`Daily challenge \\(daily\\): Done today\\. Sunk in 20 shots; par ${par}$`),
    ...share,
  ]);

  const json = async (words: string, TZ?: string) =>
    JSON.parse((await play(`${words} --json`, [], TZ)).stdout);
  const result = {
    date: DATE,
    id: `daily-${DATE}`,
    status: 'sunk',
    shots: 20,
    par,
    share: share.join('\n'),
    practice: [],
    streak: 1,
    bestStreak: 1,
  };
  expect(await json('daily')).toEqual(result);
  expect(await json('daily', 'Asia/Tokyo')).toMatchObject({
    date: '2026-12-26',
    status: 'unplayed',
    par: null,
    streak: 1,
  });
  expect(await json('list')).toMatchObject([{ id: result.id, status: 'finished' }]);
  expect(await json('stats')).toEqual([]);
  expectLines((await play('daily --ascii', ['A1'])).stdout, [
    `Sunk in 20 shots; par ${par}.`,
    '...xxxx#xx',
  ]);

  // Somebody else, a day later.
  expectLines((await playerOf()(`daily --date ${DATE}`, ['resign'], 'Asia/Tokyo')).stdout, [
    `Gave up after 0 shots; par ${par}.`,
    `Battleship daily ${DATE} (practice)`,
  ]);
});

test.each([
  ['--date 2026-12-26', `The challenge of 2026-12-26 is still to come: today is ${DATE}.`],
  ['--date 2026-12-26 --json', 'is still to come'],
  ['--date 2026-02-30', 'Use a real date, as YYYY-MM-DD.'],
])('daily %s is wrong usage', async (flags, cause) => {
  expect(await playerOf()(`daily ${flags}`)).toEqual({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});
