import { beforeEach, expect, it, jest } from '@jest/globals';
import { KEY } from '../../scripts/pseudo-terminal.js';
import type { RunJob } from '../../src/session/jobs.js';
import { Screens } from '../support/app.js';
import { unwrap } from '../support/games.js';
import { scratchFolder } from '../support/program.js';
import { fixture, folderWith, libraryIn } from '../support/saves.js';

// Par takes seconds, and is not needed.
const runJob = (() => new Promise(() => {})) as RunJob;

beforeEach(() => jest.setSystemTime(new Date('2026-12-25T23:58')));

it.each([
  ['by itself', () => jest.advanceTimersByTime(180_000), []],
  [
    'at the next key, after a sleep',
    () => jest.setSystemTime(new Date('2026-12-26T08:00')),
    [KEY.down],
  ],
])('home left open past midnight shows the new day %s', async (_, pass, keys) => {
  const folder = scratchFolder();
  unwrap(libraryIn(folder, runJob).modes.daily.open()).person(0).resign();
  const screens = new Screens(() => ({ screen: 'home' }), { folder, runJob });
  expect(await screens.wait()).toContain('Done today');
  pass();
  for (const key of keys) expect(screens.press(key)).not.toContain('Done today');
  expect(await screens.wait()).toContain('One puzzle a day');
});

it('the daily and its calendar open before a large folder is read, and then fill in', async () => {
  const save = fixture('save-1-placing');
  const folder = folderWith(
    Object.fromEntries(Array.from({ length: 301 }, (_, at) => [`${at}.json`, save])),
  );
  const screens = new Screens(
    ({ modes }) => ({ screen: 'game', match: unwrap(modes.daily.open()) }),
    { folder, runJob },
  );
  expect(screens.press('6')).toMatch(/Calendar[^]*Reading saves: 0%/);
  expect(await screens.wait()).toMatch(/Calendar[^]*Streak: 0 days/);
});
