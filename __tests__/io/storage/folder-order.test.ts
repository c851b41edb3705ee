import fs from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, jest, test } from '@jest/globals';
import { atOnce } from '../../../src/session/steps.js';
import { GameFolder } from '../../../src/io/storage/game-folder.js';
import { setup, smallRules, unwrap } from '../../support/games.js';
import { scratchFolder } from '../../support/program.js';
import { fixture, folderWith, libraryIn, savesIn, savesOf } from '../../support/saves.js';

const SAVE = fixture('save-1-playing');

afterEach(() => void jest.useRealTimers());

test.each([
  ['game 18:30.json', 'game 18:30', 'game 18:30'],
  ['GAME.JSON', 'GAME.JSON', 'GAME'],
  ['Game.Json', 'Game.Json', 'Game.Json'],
])('a save called %s is listed, opens and is saved in place', (name, id, typed) => {
  const folder = folderWith({ [name]: SAVE });
  const games = libraryIn(folder);
  expect(savesOf(games)).toMatchObject([{ id, status: 'playing' }]);
  unwrap(games.open(typed)).person(0).resign();
  expect(savesOf(games)).toMatchObject([{ id, status: 'finished' }]);
  unwrap(games.remove(id));
  expect(fs.readdirSync(folder)).toEqual(['.battleship-cache']);
});

test.each([
  ['back\\slash.json', 'a character that an ID cannot'],
  ['bell\x07.json', 'a character that an ID cannot'],
  ['game.json.txt', 'must end in .json'],
  ['game.json.conflict1', 'must end in .json'],
  ['.game.json.icloud', 'only in iCloud'],
])('a save called %j is named with the cause, after the others', (name, cause) => {
  const games = libraryIn(folderWith({ 'a.json': SAVE, [name]: SAVE }));
  const [good, bad] = savesOf(games);
  expect([good.id, bad.damage]).toEqual(['a', expect.stringContaining(cause)]);
  expect(games.remove(bad.id).ok).toBe(false);
  expect(games.openLatest().ok).toBe(true);
});

test('a link that leads nowhere is named', () => {
  const folder = scratchFolder();
  fs.symlinkSync(join(folder, 'gone'), join(folder, 'a.json'));
  expect(savesIn(folder)).toEqual([
    { id: 'a', damage: 'The save a.json is a link to a file that is not there.' },
  ]);
});

/** Starts a game at that time of day, in a program of its own. */
function playAt(folder: string, time: string) {
  const now = new Date(`2026-03-01T${time}Z`);
  jest.useFakeTimers({ now });
  const { id } = libraryIn(folder)
    .start(setup(smallRules([2])))
    .view();
  fs.utimesSync(join(folder, `${id}.json`), now, now);
  return id;
}

test('the game played last comes first, though the clock was set back', () => {
  const folder = scratchFolder();
  const ids = ['11:30', '12:00', '11:00', '11:10'].map((time) => playAt(folder, time));
  const order = () => unwrap(new GameFolder(folder).ids());
  expect(order()).toEqual(ids.toReversed());
  jest.setSystemTime(new Date('2026-03-01T13:00Z'));
  expect(order()).toEqual(ids.toReversed());
  unwrap(libraryIn(folder).open(ids[1])).takeHint();
  expect(order()[0]).toBe(ids[1]);
});

test('a large folder is looked through once, and again when something else has changed it', () => {
  const folder = folderWith(
    Object.fromEntries(Array.from({ length: 1001 }, (_, at) => [`${at}.json`, ''])),
  );
  const games = libraryIn(folder);
  const latest = () => atOnce(games.news()).latest!.id;
  latest();
  const { id } = games.start(setup(smallRules([2]))).view();
  const stat = jest.spyOn(fs, 'statSync');
  expect(latest()).toBe(id);
  expect(stat.mock.calls.length).toBeLessThan(100);
  stat.mockRestore();
  fs.rmSync(join(folder, `${id}.json`));
  fs.utimesSync(folder, 1000, 1000);
  expect(latest()).not.toBe(id);
});
