import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { atHome, inGame } from '../support/app.js';
import { playGame, smallRules } from '../support/games.js';
import { scratchFolder } from '../support/program.js';

const game = () => playGame(smallRules([2]), ['A1-A2', 'B1-B2'], 'E5');
const pasted = (text: string) => `\x1b[200~${text}\x1b[201~`;

test('Records exports to a path, overwrites nothing, and lists what it imports', async () => {
  const file = join(scratchFolder(), 'games.json');
  const exportFrom = (screens: ReturnType<typeof atHome>) => {
    screens.click('Records');
    screens.type('e', pasted(file), '\r');
    return screens.wait();
  };
  expect(await exportFrom(atHome([game()]))).toContain('Exported 1 game');
  const other = atHome();
  expect(await exportFrom(other)).toMatch(/already\W+there/);
  other.type('\x1b', 'i', pasted(file), '\r');
  expect(await other.wait()).toContain('Imported 1 game: 1 new.');
  expect(other.press('\x1b')).toContain('1 of 1');
});

test('a click on a line of the help presses its key', () => {
  const screens = inGame(game(), { width: 46, height: 40 });
  screens.press('?');
  const byClick = screens.click('scores:');
  screens.press('\x1b');
  expect(screens.text).not.toBe(byClick);
  expect(screens.press('2')).toBe(byClick);
});
