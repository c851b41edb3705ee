import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeEach, describe, expect, it, jest } from '@jest/globals';
import type { RunJob } from '../../src/session/jobs.js';
import { atHome, Screens } from '../support/app.js';
import { firedIn, KEY, launch } from '../support/full-screen.js';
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
  unwrap(libraryIn(folder, runJob).modes.daily.open([])).person(0).resign();
  const screens = new Screens(() => ({ screen: 'home' }), { folder, runJob });
  expect(await screens.wait()).toContain('Done today');
  pass();
  for (const key of keys) expect(screens.press(key)).not.toContain('Done today');
  expect(await screens.wait()).toContain('One puzzle a day');
});

it('keys typed ahead at home, in one chunk, reach the game that they open', async () => {
  jest.useRealTimers();
  const folder = scratchFolder();
  const terminal = await launch(folder, '--no-animation');
  // An arrow parts the letters, which side by side would be taken for a paste.
  const toB7 = KEY.right + KEY.down.repeat(6);
  await terminal.press(`p${KEY.down}x${KEY.enter}${toB7}${KEY.enter}`, 'Player 1 fires at B7');
  expect(firedIn(folder)[0]).toBe('B7');
});

describe('in a folder that is slow to read', () => {
  const READING = /Saved games[^]*│ +Reading \d+ of \d+ games[^]*Esc cancel/;
  const copies = (length: number) => {
    const save = fixture('save-1-playing');
    return folderWith(Object.fromEntries(Array.from({ length }, (_, at) => [`${at}.json`, save])));
  };

  async function loading() {
    const screens = atHome([], { folder: copies(40) });
    screens.slowDown();
    screens.press('l');
    expect(await screens.sees(READING)).toContain('of 40 games');
    return screens;
  }

  it('Load says how far it has got, and then opens the game', async () => {
    const screens = await loading();
    const later = await screens.sees(/│ +Reading [23]\d of 40 games/);
    // Home's own count has stopped, and must not stand beside the dialog's.
    expect(later.match(/Reading/g)).toHaveLength(1);
    expect(await screens.sees('山田 to fire')).not.toContain('Reading');
  });

  it('Esc leaves Load, and no game opens once the rest is read', async () => {
    const screens = await loading();
    expect(screens.press(KEY.escape)).not.toContain('Saved games');
    await screens.sees(/Load previous game +Zoë/);
    // A reading that begins now ends after any that Load has left running.
    await screens.games.index();
    expect(await screens.wait()).toMatch(/Load previous game +Zoë/);
  });

  it('Ctrl+C quits Load, and leaves the rest unread', async () => {
    jest.useRealTimers();
    // To read them all would outlast the test.
    const folder = copies(1000);
    const slowDisk = join(scratchFolder(), 'slow-disk.cjs');
    writeFileSync(
      slowDisk,
      `const fs = require('node:fs');
      const { readFileSync } = fs;
      fs.readFileSync = (path, ...rest) => {
        if (/\\d\\.json$/.test(path)) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 100);
        return readFileSync(path, ...rest);
      };`,
    );
    const env = { NODE_OPTIONS: `--require ${JSON.stringify(slowDisk)}` };
    const terminal = await launch(folder, '', { env });
    await terminal.press('l', READING);
    terminal.send('\x03');
    expect(await terminal.exited).toMatchObject({ exitCode: 0, signal: 0 });
    expect(terminal.text).toContain('Fair winds!');
  });

  it("the daily's calendar opens at once, and then fills in", async () => {
    const screens = new Screens(
      ({ modes }) => ({ screen: 'game', match: unwrap(modes.daily.open([])) }),
      { folder: copies(40), runJob },
    );
    screens.slowDown();
    expect(screens.press('6')).toContain('[Dailies]');
    expect(await screens.sees(/Dailies[^]*Reading \d+ of 41 games/)).not.toContain('Streak');
    await screens.sees(/Dailies[^]*Streak: 0 days/);
  });
});
