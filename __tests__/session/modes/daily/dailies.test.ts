import fs from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { cellsOf } from '../../../../src/game/ship.js';
import { encodeSave } from '../../../../src/io/storage/save-format.js';
import type { RunJob } from '../../../../src/session/jobs.js';
import type { Match } from '../../../../src/session/match/match.js';
import { dailyFleet } from '../../../../src/session/modes/daily/fleet.js';
import { cell, playGame, smallRules, unwrap } from '../../../support/games.js';
import { scratchFolder } from '../../../support/program.js';
import { fixture, libraryIn, savesIn } from '../../../support/saves.js';

const DATE = '2026-12-25';
const PAR = 41;

let folder: string;
const copy = (runJob = (async () => PAR) as RunJob) => libraryIn(folder, runJob);
const tryOpening = async (date?: string) => copy().modes.daily.open(await savesIn(folder), date);
const open = async (date?: string) => unwrap(await tryOpening(date));
const progress = async () => copy().modes.daily.progress(await savesIn(folder));
const file = (id = `daily-${DATE}`) => join(folder, `${id}.json`);

/** Local time. A change of time zone moves it too, back as well as forward. */
const setClock = (time: string) => jest.setSystemTime(new Date(time));

/** Fires at every ship; a cell already fired at is refused. */
function sink(match: Match) {
  for (const at of dailyFleet(match.view().daily!.date).flatMap(cellsOf))
    match.person(0).fire([at]);
  return match;
}

/** Par is saved after the last shot, and would write a save again that was renamed before that. */
async function finishToday() {
  const match = sink(await open());
  while (match.view().daily!.par === null)
    await new Promise<void>((resolve) => match.subscribe(resolve));
}

beforeEach(() => {
  folder = scratchFolder();
  jest.useFakeTimers({ doNotFake: ['queueMicrotask', 'nextTick', 'setImmediate'] });
  setClock(`${DATE}T12:00`);
});
afterEach(() => void jest.useRealTimers().restoreAllMocks());

test('today has one try, which is resumed, and once over is only shown', async () => {
  (await open()).person(0).fire([cell('A1')]);
  const dailies = copy().modes.daily;
  const resumed = unwrap(dailies.open(await savesIn(folder)));
  expect(resumed.view().game.charts[0].shots).toHaveLength(1);
  expect(resumed.view().fleets[1]).toEqual(Array(5).fill(null));
  expect(await dailies.resultToShare()).toBeNull();

  const shots = sink(resumed).view().game.charts[0].shots.length;
  expect(await dailies.resultToShare()).toMatchObject({
    status: 'sunk',
    scored: true,
    shots,
    par: PAR,
  });
  expect((await open()).view()).toMatchObject({
    id: `daily-${DATE}`,
    game: { outcome: { winner: 0 } },
  });
  expect((await progress()).scored.get(DATE)).toMatchObject({ status: 'sunk', par: PAR });
});

test('par is kept from the player until the end, and is worked out again if it was not saved', async () => {
  const never = (() => new Promise(() => {})) as RunJob;
  const playing = await open();
  await new Promise(setImmediate);
  expect(playing.view().daily!.par).toBeNull();
  playing.close();
  sink(unwrap(copy(never).modes.daily.open(await savesIn(folder))));
  const reopened = await open();
  await new Promise(setImmediate);
  expect(reopened.view().daily!.par).toBe(PAR);
});

test('a try that crosses midnight counts for its own date, and practice cannot get round it', async () => {
  setClock(`${DATE}T23:59`);
  (await open()).person(0).fire([cell('A1')]);
  setClock('2026-12-26T00:01');
  sink(await open(DATE));
  expect((await progress()).scored.get(DATE)?.status).toBe('sunk');
  sink(await open());
  expect(await progress()).toMatchObject({ today: '2026-12-26', streak: 2 });
});

test('a resigned day ends the streak', async () => {
  sink(await open());
  setClock('2026-12-26T12:00');
  (await open()).person(0).resign();
  expect((await progress()).scored.get('2026-12-26')?.status).toBe('resigned');
  expect(await progress()).toMatchObject({ streak: 0, bestStreak: 1 });
});

test('a past date is practice, as often as wanted, and leaves the streak alone', async () => {
  const first = await open('2026-12-24');
  expect((await open('2026-12-24')).view().id).toBe(first.view().id);
  sink(first);
  expect((await open('2026-12-24')).view()).toMatchObject({
    daily: { scored: false },
    game: { outcome: null },
  });
  expect(await progress()).toMatchObject({ streak: 0, scored: new Map() });
});

test('a future date is refused, and nothing is written', async () => {
  expect(await tryOpening('2026-12-26')).toEqual({
    ok: false,
    error: `The challenge of 2026-12-26 is still to come: today is ${DATE}.`,
  });
  expect(fs.readdirSync(folder)).toEqual([]);
});

test('going west loses no result, and scores no fleet that has been seen', async () => {
  sink(await open());
  sink(await open('2026-12-24'));
  setClock('2026-12-24T20:00');
  expect((await open(DATE)).view().game.outcome).not.toBeNull();
  expect((await open()).view().daily).toMatchObject({ date: '2026-12-24', scored: false });
  expect((await progress()).streak).toBe(1);
});

test('two open copies share the one try', async () => {
  const [one, other] = [await open(), await open()];
  one.person(0).fire([cell('A1')]);
  other.person(0).fire([cell('B2')]);
  expect(other.view()).toMatchObject({ overtaken: true, game: one.view().game });
});

test('of two copies that start at the same moment, the later joins the earlier', async () => {
  (await open()).person(0).fire([cell('A1')]);
  // It read the folder before the other had saved.
  const later = unwrap(copy().modes.daily.open([]));
  expect(later.view()).toMatchObject({ saveProblem: null, game: { volleys: [{}] } });
});

test('renaming or deleting it gives no second try', async () => {
  await finishToday();
  fs.renameSync(file(), file('mine'));
  expect((await open()).view().id).toBe('mine');
  expect(copy().remove('mine')).toMatchObject({ error: expect.stringContaining('your one try') });
  setClock('2026-12-28T12:00');
  expect(copy().remove('mine').ok).toBe(true);
});

test("today's finished try opens as finished, though renamed and beside 40 newer files", async () => {
  await finishToday();
  fs.renameSync(file(), file('mine'));
  fs.utimesSync(file('mine'), 0, 0);
  for (let minute = 10; minute < 50; minute++) {
    setClock(`${DATE}T13:${minute}`);
    const { record } = playGame(smallRules([2]), ['A1-A2', 'C3-C4']);
    fs.writeFileSync(file(`newer-${minute}`), JSON.stringify(encodeSave(record)));
  }
  expect((await open()).view()).toMatchObject({ id: 'mine', game: { outcome: { winner: 0 } } });
  expect(await savesIn(folder)).toHaveLength(41);
});

test("when another game has the daily's name, the one try takes a free one", async () => {
  const text = fixture('save-1-playing');
  fs.writeFileSync(file(), text);
  const id = `daily-${DATE}-2`;
  expect(sink(await open()).view()).toMatchObject({ id, daily: { scored: true } });
  expect((await open()).view()).toMatchObject({ id, game: { outcome: { winner: 0 } } });
  expect(fs.readFileSync(file(), 'utf8')).toBe(text);
});

test.each([
  ['is cut short', (text: string) => text.slice(0, 99)],
  [
    'not those of a daily challenge',
    (text: string) => text.replace(`"date":"${DATE}"`, '"date":"2026-12-24"'),
  ],
  ['not those of a daily challenge', (text: string) => text.replace(/"daily": \{.*\n/, '')],
])("today's save is left alone, and the cause named: %s", async (cause, change) => {
  await open();
  const text = change(fs.readFileSync(file(), 'utf8'));
  fs.writeFileSync(file(), text);
  expect(await tryOpening()).toEqual({ ok: false, error: expect.stringContaining(cause) });
  expect(fs.readFileSync(file(), 'utf8')).toBe(text);
});
