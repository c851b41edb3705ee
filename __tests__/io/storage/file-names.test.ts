import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { unwrap } from '../../support/games.js';
import { scratchFolder } from '../../support/program.js';
import { fixture, folderWith, libraryIn, savesIn, savesOf } from '../../support/saves.js';
import { NO_LINKS, skipOnWindows } from '../../support/skip.js';

const NO_SUCH_NAME = 'Windows allows no such name for a file.';
const SAVE = fixture('save-1-playing');

test.each([
  ['game 18:30.json', 'game 18:30', 'game 18:30'],
  ['GAME.JSON', 'GAME.JSON', 'GAME'],
  ['Game.Json', 'Game.Json', 'Game.Json'],
])('a save called %s is listed, opens and is saved in place', async (name, id, typed) => {
  if (name.includes(':')) skipOnWindows(NO_SUCH_NAME);
  const folder = folderWith({ [name]: SAVE });
  const games = libraryIn(folder);
  expect(await savesOf(games)).toMatchObject([{ id, status: 'playing' }]);
  unwrap(games.open(typed, [])).person(0).resign();
  expect(await savesOf(games)).toMatchObject([{ id, status: 'finished' }]);
  unwrap(games.remove(id));
  expect(fs.readdirSync(folder)).toEqual([]);
});

test.each([
  ['back\\slash.json', 'a character that an ID cannot'],
  ['bell\x07.json', 'a character that an ID cannot'],
  ['game.json.txt', 'must end in .json'],
  ['game.json.conflict1', 'must end in .json'],
  ['.game.json.icloud', 'only in iCloud'],
])('a save called %j is named with the cause, after the others', async (name, cause) => {
  if (cause.includes('character')) skipOnWindows(NO_SUCH_NAME);
  const games = libraryIn(folderWith({ 'a.json': SAVE, [name]: SAVE }));
  const saves = await savesOf(games);
  const [good, bad] = saves;
  expect([good.id, bad.damage]).toEqual(['a', expect.stringContaining(cause)]);
  expect(games.remove(bad.id).ok).toBe(false);
  expect(games.openLatest(saves).ok).toBe(true);
});

test('a link that leads nowhere is named', async () => {
  skipOnWindows(NO_LINKS);
  const folder = scratchFolder();
  fs.symlinkSync(join(folder, 'gone'), join(folder, 'a.json'));
  expect(await savesIn(folder)).toEqual([
    { id: 'a', damage: 'The save a.json is a link to a file that is not there.' },
  ]);
});
