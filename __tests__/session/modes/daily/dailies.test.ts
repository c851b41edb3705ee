import fs from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { ok } from '../../../../src/game/result.js';
import { cellsOf } from '../../../../src/game/ship.js';
import { GameFolder } from '../../../../src/io/storage/game-folder.js';
import type { RunJob } from '../../../../src/session/jobs.js';
import type { Match } from '../../../../src/session/match/match.js';
import { dailyFleet } from '../../../../src/session/modes/daily/fleet.js';
import { cell, unwrap } from '../../../support/games.js';
import { scratchFolder } from '../../../support/program.js';
import { fixture, libraryIn, savesIn } from '../../../support/saves.js';

const DATE = '2026-12-25';
const PAR = 41;

let folder: string;
const copy = (runJob = (async () => PAR) as RunJob) => libraryIn(folder, runJob);
const open = (date?: string) => unwrap(copy().modes.daily.open(date));
const progress = () => unwrap(copy().modes.daily.progress(ok(savesIn(folder))));
const file = (id = `daily-${DATE}`) => join(folder, `${id}.json`);

/** Local time. A change of time zone moves it too, back as well as forward. */
const setClock = (time: string) => jest.setSystemTime(new Date(time));

/** Fires at every ship; a cell already fired at is refused. */
function sink(match: Match) {
  for (const at of dailyFleet(match.view().daily!.date).flatMap(cellsOf))
    match.person(0).fire([at]);
  return match;
}

beforeEach(() => {
  folder = scratchFolder();
  jest.useFakeTimers({ doNotFake: ['queueMicrotask', 'nextTick', 'setImmediate'] });
  setClock(`${DATE}T12:00`);
});
afterEach(() => void jest.useRealTimers().restoreAllMocks());

test('today has one try, which is resumed, and once over is only shown', async () => {
  open()
    .person(0)
    .fire([cell('A1')]);
  const dailies = copy().modes.daily;
  const resumed = unwrap(dailies.open());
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
  expect(open().view()).toMatchObject({ id: `daily-${DATE}`, game: { outcome: { winner: 0 } } });
  expect(dailies.todaysAttempt()).toMatchObject({ status: 'sunk', par: PAR });
});

test('par is kept from the player until the end, and is worked out again if it was not saved', async () => {
  const never = (() => new Promise(() => {})) as RunJob;
  const playing = open();
  await new Promise(setImmediate);
  expect(playing.view().daily!.par).toBeNull();
  playing.close();
  sink(unwrap(copy(never).modes.daily.open()));
  const reopened = open();
  await new Promise(setImmediate);
  expect(reopened.view().daily!.par).toBe(PAR);
});

test('a try that crosses midnight counts for its own date, and practice cannot get round it', () => {
  setClock(`${DATE}T23:59`);
  open()
    .person(0)
    .fire([cell('A1')]);
  setClock('2026-12-26T00:01');
  sink(open(DATE));
  expect(progress().scored.get(DATE)?.status).toBe('sunk');
  sink(open());
  expect(progress()).toMatchObject({ today: '2026-12-26', streak: 2 });
});

test('a resigned day ends the streak', () => {
  sink(open());
  setClock('2026-12-26T12:00');
  open().person(0).resign();
  expect(progress().scored.get('2026-12-26')?.status).toBe('resigned');
  expect(progress()).toMatchObject({ streak: 0, bestStreak: 1 });
});

test('a past date is practice, as often as wanted, and leaves the streak alone', () => {
  const first = open('2026-12-24');
  expect(open('2026-12-24').view().id).toBe(first.view().id);
  sink(first);
  expect(open('2026-12-24').view()).toMatchObject({
    daily: { scored: false },
    game: { outcome: null },
  });
  expect(progress()).toMatchObject({ streak: 0, scored: new Map() });
});

test('a future date is refused, and nothing is written', () => {
  expect(copy().modes.daily.open('2026-12-26')).toEqual({
    ok: false,
    error: `The challenge of 2026-12-26 is still to come: today is ${DATE}.`,
  });
  expect(fs.readdirSync(folder)).toEqual([]);
});

test('going west loses no result, and scores no fleet that has been seen', () => {
  sink(open());
  sink(open('2026-12-24'));
  setClock('2026-12-24T20:00');
  expect(open(DATE).view().game.outcome).not.toBeNull();
  expect(open().view().daily).toMatchObject({ date: '2026-12-24', scored: false });
  expect(progress().streak).toBe(1);
});

test('two open copies share the one try', () => {
  const [one, other] = [open(), open()];
  one.person(0).fire([cell('A1')]);
  other.person(0).fire([cell('B2')]);
  expect(other.view()).toMatchObject({ overtaken: true, game: one.view().game });
});

test('of two copies that start at the same moment, the later joins the earlier', () => {
  open()
    .person(0)
    .fire([cell('A1')]);
  jest.spyOn(GameFolder.prototype, 'ids').mockReturnValueOnce({ ok: true, value: [] });
  expect(open().view()).toMatchObject({ saveProblem: null, game: { volleys: [{}] } });
});

test('renaming or deleting it gives no second try', () => {
  sink(open());
  fs.renameSync(file(), file('mine'));
  expect(open().view().id).toBe('mine');
  expect(copy().remove('mine')).toMatchObject({ error: expect.stringContaining('your one try') });
  setClock('2026-12-28T12:00');
  expect(copy().remove('mine').ok).toBe(true);
});

test.each([
  ['is cut short', (text: string) => text.slice(0, 99)],
  [
    'not those of a daily challenge',
    (text: string) => text.replace(`"date":"${DATE}"`, '"date":"2026-12-24"'),
  ],
  ['not those of a daily challenge', (text: string) => text.replace(/"daily": \{.*\n/, '')],
  ['Another game has the ID', () => fixture('save-1-playing')],
])("today's save is left alone, and the cause named: %s", (cause, change) => {
  open();
  const text = change(fs.readFileSync(file(), 'utf8'));
  fs.writeFileSync(file(), text);
  expect(copy().modes.daily.open()).toEqual({ ok: false, error: expect.stringContaining(cause) });
  expect(fs.readFileSync(file(), 'utf8')).toBe(text);
});
