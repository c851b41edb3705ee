import fs from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, jest, test } from '@jest/globals';
import { allCells } from '../../src/game/cell.js';
import { cellsOf } from '../../src/game/ship.js';
import { GameFolder } from '../../src/io/storage/game-folder.js';
import { holdsAllOf } from '../../src/session/copies.js';
import { dailyFleet } from '../../src/session/modes/daily/fleet.js';
import { DAILY_RULES } from '../../src/session/modes/daily/save.js';
import { statsOf } from '../../src/session/stats.js';
import { gamesAmong } from '../../src/session/summary.js';
import { unwrap } from '../support/games.js';
import { scratchFolder } from '../support/program.js';
import { fixture, folderWith, libraryIn, savesIn } from '../support/saves.js';

const DONE = JSON.parse(fixture('save-1-finished'));
const EARLIER = { ...DONE, events: DONE.events.slice(0, 4) };
const RESIGNED = { ...EARLIER, events: [...EARLIER.events, { type: 'resign', seat: 1 }] };
const ANOTHER = { ...DONE, startedAt: '2020-01-01T00:00:00.000Z' };

const folderOf = (saves: Record<string, object>) =>
  folderWith(
    Object.fromEntries(
      Object.entries(saves).map(([id, save]) => [`${id}.json`, JSON.stringify(save)]),
    ),
  );

afterEach(() => void jest.useRealTimers());

test.each<[string, Record<string, object>, string[]]>([
  ["a sync tool's copy", { 'a (conflicted copy)': DONE, a: DONE }, ['a']],
  ['a copy from earlier in the game', { a: EARLIER, 'a 2': DONE }, ['a 2']],
  ['a copy that was given up', { a: RESIGNED, b: DONE, c: EARLIER }, ['b']],
  ['the same moves in another game', { a: DONE, b: ANOTHER }, ['a', 'b']],
])('with %s, every file is listed and each game counts once', async (_, saves, counted) => {
  const listed = await savesIn(folderOf(saves));
  expect(listed.map(({ id }) => id).sort()).toEqual(Object.keys(saves).sort());
  expect(gamesAmong(listed).map(({ id }) => id)).toEqual(counted);
  expect(statsOf(listed)[0].games).toBe(counted.length);
  for (const save of listed.filter(({ id }) => !counted.includes(id)))
    expect(save).toMatchObject({ copyOf: counted[0] });
});

test.each([
  ['one is the other, further on', EARLIER, [true, false]],
  ['they are the same', DONE, [true, true]],
  ['each has a move of its own', RESIGNED, [false, false]],
])('a copy holds all of another or not when %s', (_, other, holds) => {
  const store = new GameFolder(folderOf({ a: DONE, b: other }));
  const [a, b] = ['a', 'b'].map((id) => unwrap(store.load(id)));
  expect([holdsAllOf(a, b), holdsAllOf(b, a)]).toEqual(holds);
});

// Par takes seconds, and is not needed.
const dailiesIn = (folder: string) => libraryIn(folder, () => new Promise(() => {})).modes.daily;

/** Plays that date's scored try, at that moment. */
async function playDaily(folder: string, moment: string, date: string, misses: number | 'win') {
  jest.useFakeTimers({ now: new Date(moment), doNotFake: ['setImmediate'] });
  const dailies = dailiesIn(folder);
  jest.spyOn(dailies, 'today').mockReturnValue(date);
  const match = unwrap(dailies.open(await savesIn(folder)));
  const ships = dailyFleet(date).flatMap(cellsOf);
  const water = allCells(DAILY_RULES).filter(
    ({ col, row }) => !ships.some((cell) => cell.col === col && cell.row === row),
  );
  for (const cell of misses === 'win' ? ships : water.slice(0, misses))
    match.person(0).fire([cell]);
  return dailies;
}

test.each(['the begun one', 'the won one'])(
  'a daily begun on one machine and won on another counts as won, when %s arrives as a conflict',
  async (which) => {
    const [here, there] = [scratchFolder(), scratchFolder()];
    await playDaily(there, '2026-11-11T08:00Z', '2026-11-11', 30);
    await playDaily(here, '2026-11-10T12:00Z', '2026-11-10', 'win');
    const dailies = await playDaily(here, '2026-11-11T12:00Z', '2026-11-11', 'win');
    const [name, conflict] = ['daily-2026-11-11.json', 'daily-2026-11-11.sync-conflict-1.json'];
    const isBegun = which === 'the begun one';
    if (!isBegun) fs.renameSync(join(here, name), join(here, conflict));
    fs.copyFileSync(join(there, name), join(here, isBegun ? conflict : name));

    const saves = await savesIn(here);
    expect(dailies.progress(saves).scored.get('2026-11-11')).toMatchObject({
      status: 'sunk',
      shots: 17,
    });
    expect(unwrap(dailies.open(saves)).view().game.outcome).toMatchObject({ winner: 0 });
    const next = await playDaily(here, '2026-11-12T12:00Z', '2026-11-12', 'win');
    expect(next.progress(await savesIn(here))).toMatchObject({ streak: 3 });
  },
);

test.each([
  ['17 hours', '2026-11-11T19:00Z', [1, 2]],
  ['25 hours', '2026-11-12T03:00Z', [0, 1]],
])('tries on the 10th and the 12th, %s apart, give these streaks', async (_, moment, streaks) => {
  const folder = scratchFolder();
  await playDaily(folder, '2026-11-11T02:00Z', '2026-11-10', 'win');
  const streak = async (misses) =>
    (await playDaily(folder, moment, '2026-11-12', misses)).progress(await savesIn(folder)).streak;
  expect([await streak(0), await streak('win')]).toEqual(streaks);
});
