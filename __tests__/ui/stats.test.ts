import { expect, it, jest } from '@jest/globals';
import { GameFolder } from '../../src/io/storage/game-folder.js';
import { atHome } from '../support/app.js';
import { against, playGame, smallRules } from '../support/games.js';

function won(day: number, volleys = 'C3, E5, C4') {
  const playedAt = new Date(Date.UTC(2026, 0, day)).toISOString();
  const changes = { id: `game-${day}`, playedAt, players: against('easy', 'Ann') };
  const { record, game } = playGame(smallRules([2]), ['A1-A2', 'C3-C4'], volleys, changes);
  return { record: { ...record, startedAt: playedAt }, game };
}

it('draws skill game by game on its scale, with the commonest mistake', async () => {
  const screens = atHome([won(1, 'C3, E5, A5, E4, E1, E3, C4'), won(2)]);
  screens.click('Records');
  screens.click('Stats');
  const shown = await screens.wait();
  expect(shown).toMatch(/Your skill: 75 out of 100[^]*hard +\d+ ─[^]*medium[^]*easy/);
  expect(shown).toContain('To work on: After a hit');
  const heights = [0, 1].map((game) => {
    const x = screens.find('hard 100 ').x + 'hard 100 '.length + 5 * game;
    return screens.lines.filter((line) => line[x] === '█').length;
  });
  expect(heights[0]).toBeLessThan(heights[1]! / 2);
});

it('takes keys while a slow folder is read, and then has every game in order', async () => {
  const screens = atHome(Array.from({ length: 12 }, (_, at) => won(12 - at)));
  const { load } = GameFolder.prototype;
  const slow = jest.spyOn(GameFolder.prototype, 'load').mockImplementation(function (
    this: GameFolder,
    id,
  ) {
    jest.advanceTimersByTime(20);
    return load.call(this, id);
  });
  expect(screens.click('Records')).toMatch(/Reading saves: \d+%/);
  expect(screens.press('j')).toMatch(/ {3}Won .*\n.*▶ Won /);
  slow.mockRestore();
  expect(await screens.wait(100)).toContain('2 of 12');
});
