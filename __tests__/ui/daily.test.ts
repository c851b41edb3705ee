import { beforeEach, expect, it, jest } from '@jest/globals';
import { KEY } from '../../scripts/pseudo-terminal.js';
import { cellsOf } from '../../src/game/ship.js';
import type { RunJob } from '../../src/session/jobs.js';
import { dailyFleet } from '../../src/session/modes/daily/fleet.js';
import { Screens } from '../support/app.js';
import { cell, unwrap } from '../support/games.js';
import { scratchFolder } from '../support/program.js';
import { runJobInline } from '../support/run-job-inline.js';
import { libraryIn, savesIn } from '../support/saves.js';

// The real par takes seconds.
const runJob = ((job, ...rest) =>
  job === 'par' ? Promise.resolve(41) : runJobInline(job, ...rest)) as RunJob;

beforeEach(() => jest.setSystemTime(new Date('2026-12-25T12:00')));

/** Today's try, with one miss and only B5 still to hit, after yesterday's was won. */
async function nearlyDone(size = {}) {
  const folder = scratchFolder();
  for (const [date, end] of [
    ['2026-12-24', undefined],
    ['2026-12-25', -1],
  ] as const) {
    jest.setSystemTime(new Date(`${date}T12:00`));
    const player = unwrap(libraryIn(folder, runJob).modes.daily.open(await savesIn(folder))).person(
      0,
    );
    for (const at of [cell('J1'), ...dailyFleet(date).flatMap(cellsOf).slice(0, end)])
      player.fire([at]);
    await jest.advanceTimersByTimeAsync(0);
  }
  const saves = await savesIn(folder);
  return new Screens(({ modes }) => ({ screen: 'game', match: unwrap(modes.daily.open(saves)) }), {
    folder,
    runJob,
    ...size,
  });
}

it('ends on par and the streak, copies the result, and tells home', async () => {
  const screens = await nearlyDone();
  expect(await screens.wait()).toMatch(/Streak: 1 day[^]*Shot 18/);
  expect(screens.press('5')).not.toMatch(/par \d|Likeliest|hint/);
  screens.type('b', '5', '\r');
  expect(await screens.wait(2000)).toMatch(
    /Under par[^]*in 18 shots\.[^]*23 under par[^]*Well done[^]*Streak: 2 days[^]*midnight, in about 12 hours/,
  );
  expect(screens.text).not.toMatch(/Victory|easy|medium|hard/i);
  const [, skill] = /Skill (\d+) out of 100/.exec(screens.text)!;
  screens.press('c');
  expect(await screens.wait()).toContain('copied');
  expect(screens.copied).toEqual([
    `Battleship daily 2026-12-25\n18 shots, 23 under par (41)\n🟦🟧🟧🟧🟧💥🟧🟧🟧💥\n🟧🟧💥🟧🟧💥🟧💥\nSkill ${skill}, streak 2`,
  ]);
  screens.press('\x1b');
  screens.click('Home');
  expect(await screens.wait()).toContain('Done today. Sunk in 18 shots; par 41');
});

it.each([
  [18, 'On par'],
  [17, 'All sunk'],
])('with a par of %i, 18 shots are titled %s', async (par, title) => {
  const withPar = (job, ...rest) => (job === 'par' ? Promise.resolve(par) : runJob(job, ...rest));
  const screens = await nearlyDone({ runJob: withPar });
  screens.type('b', '5', '\r');
  expect(await screens.wait(2000)).toContain(`━ ${title} ━`);
});

it('leads by the calendar to practice, and back to the one try, even when small', async () => {
  const screens = await nearlyDone({ width: 40, height: 16 });
  expect(await screens.go('6', KEY.down)).toMatch(/Dec 24 +Sunk in 18 shots[^]*o practise/);
  expect(await screens.go('o')).toContain('Practice shot 1 ');
  expect(await screens.go('6', '\r')).toContain('Shot 18');
  expect(await screens.go('6', '\r')).toContain('Shot 18');
  screens.type('b', '5', '\r');
  expect(await screens.wait()).toContain('Sunk in 18 shots; par 41.');
});

it('keeps its card while the Enter of the last shot is held', async () => {
  const screens = await nearlyDone();
  screens.type('b', '5', '\r');
  for (let repeat = 0; repeat < 41; repeat++) {
    await screens.wait(50);
    screens.press('\r');
  }
  expect(screens.text).toContain('Under par');
});
