import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { atHome, inGame } from '../support/app.js';
import { savesIn } from '../support/full-screen.js';
import { playGame, smallRules } from '../support/games.js';
import { scratchFolder } from '../support/program.js';
import { fixture, folderWith } from '../support/saves.js';
import { skipOnWindows } from '../support/skip.js';

const game = () => playGame(smallRules([2]), ['A1-A2', 'B1-B2'], 'E5');
const pasted = (text: string) => `\x1b[200~${text}\x1b[201~`;

test('Records exports to a path, overwrites nothing, and lists what it imports', async () => {
  const file = join(scratchFolder(), 'games.json');
  const exportFrom = async (screens: ReturnType<typeof atHome>) => {
    await screens.choose('Records');
    screens.type('e', pasted(file), '\r');
    return screens.wait();
  };
  expect(await exportFrom(atHome([game()]))).toContain('Exported 1 game');
  const other = atHome();
  expect(await exportFrom(other)).toMatch(/already\W+there/);
  await other.go('\x1b', 'i', pasted(file), '\r');
  await other.sees('Imported 1 game: 1 new.');
  expect(await other.go('\x1b')).toContain('1 of 1');
});

test('Records follows an import and a deletion without being reopened', async () => {
  const file = join(folderWith({ 'going.json': fixture('save-1-playing') }), 'going.json');
  const screens = atHome([game()]);
  expect(await screens.choose('Records')).toContain('1 of 1');
  await screens.go('i', pasted(file), '\r');
  await screens.sees('Imported 1 game: 1 new.');
  const both = await screens.go('\x1b');
  for (const words of ['Player 1 vs Player 2', 'Zoë vs', '1 of 2']) expect(both).toContain(words);
  const left = await screens.go(both.includes('game: Player 1') ? 'dy' : 'jdy');
  expect(left).toMatch(/Zoë vs[^]*1 of 1/);
  expect(left).not.toContain('Player 1');
});

test('a path with escaped spaces, as macOS types a dropped file, imports', async () => {
  skipOnWindows('On Windows a backslash parts folders, and a dropped path comes in quotes.');
  const folder = folderWith({ 'my games (1).json': fixture('export-1') });
  const screens = atHome();
  await screens.choose('Records');
  await screens.go('i', `${folder}/my\\ games\\ \\(1\\).json `, '\r');
  await screens.sees('Imported 5 games: 5 new.');
  expect(savesIn(screens.folder)).toHaveLength(5);
});

test('a click on a line of the help presses its key', () => {
  const screens = inGame(game(), { width: 46, height: 40 });
  screens.press('?');
  const byClick = screens.click('scores:');
  screens.press('\x1b');
  expect(screens.text).not.toBe(byClick);
  expect(screens.press('2')).toBe(byClick);
});
