import { expect, test } from '@jest/globals';
import { LOOKS } from '../../src/session/modes/voyage/enemies.js';
import { overlayOf, SHIP_SORTS } from '../../src/text/modes/voyage-habit.js';
import { portraitOf } from '../../src/ui/modes/voyage/portraits.js';
import { Screens } from '../support/app.js';
import { KEY } from '../support/full-screen.js';
import { fleet, unwrap } from '../support/games.js';
import { scratchFolder } from '../support/program.js';
import { savesIn } from '../support/saves.js';
import { sail } from '../support/voyage.js';

const atMap = (folder: string) => new Screens(() => ({ screen: 'campaign' }), { folder });

test('every hat fits every beast, and no two look alike', () => {
  const all = LOOKS.rank.flatMap((rank) =>
    LOOKS.beast.map((beast) => portraitOf({ rank, beast, colour: 'Red' })),
  );
  expect(new Set(all.map((art) => art.map((row) => row.length).join()))).toEqual(
    new Set([Array(16).fill(28).join()]),
  );
  expect(new Set(all.map(String)).size).toBe(36);
});

test('the overlay counts the charts with such a ship on each cell', () => {
  const charts = [fleet('A1-C1 D1-E1'), fleet('B1-D1 A1-A2')];
  expect(SHIP_SORTS.map((group) => overlayOf(group, charts).slice(0, 6).join(''))).toEqual([
    '222210',
    '122100',
    '100110',
  ]);
});

test("the open sea is on a new player's map, and takes a friend's number", async () => {
  const screens = atMap(scratchFolder());
  await screens.wait();
  expect(await screens.go('v')).toContain('The open sea');
  expect(await screens.go('n', 'x', '\r')).toContain('1 to 999999');
  expect(await screens.go('\x7f', '42', '\r')).toContain('VOYAGE 42 · Enemy 1');
});

test('the map carries on with a voyage, and its last battle leads to the card', async () => {
  const screens = atMap(await sail('WLLP'));
  await screens.sees('Coming up');
  expect(await screens.go('v')).toContain('1 life left');
  await screens.go('\r', KEY.escape);
  await screens.choose('Resign');
  await screens.go('y');
  await screens.sees('Voyage over: 1 beaten.');
  await screens.go(' ');
  await screens.sees(/Your best is 1 beaten[^]*Battleship voyage 7: 1 beaten\.[^]*voyage --seed 7/);
});

test("without colour, the enemy's ships show on the water of its habit", async () => {
  const folder = await sail('L');
  const saves = await savesIn(folder);
  const open = (games) => ({ screen: 'game', match: unwrap(games.openLatest(saves)) });
  const screens = new Screens(open, { folder, settings: { color: false } });
  await screens.sees('Habit:');
  // Five bows in the habit's grid, and five in that of the shots.
  expect(screens.text.match(/▲/g)).toHaveLength(10);
});
