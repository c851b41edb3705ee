import { expect, test } from '@jest/globals';
import { PRESETS } from '../../src/game/presets.js';
import { formatMove } from '../../src/text/weapons.js';
import { inGame, type Screens } from '../support/app.js';
import { beside } from '../support/full-screen.js';
import { against, CLASSIC_FLEETS, playGame, unwrap } from '../support/games.js';

// Six misses each. Player 1 fires at ships on rows 8 and 10.
const CHARGING = 'J1,J6,J2,I6,J3,H6,J4,G6,J5,F6,J6,E6';
const [UP, DOWN, RIGHT, ESCAPE] = ['\x1b[A', '\x1b[B', '\x1b[C', '\x1b'];

async function charged(options = {}, moves = CHARGING, changes = {}) {
  const app = inGame(playGame(PRESETS.arsenal, CLASSIC_FLEETS, moves, changes), options);
  await app.wait(1000);
  return app;
}

function weaponsUsed({ games }: Screens) {
  const { volleys } = unwrap(games.open('game') as never).view().game;
  return volleys.slice(12).map(formatMove);
}

test.each([
  ['missile e1 down', 'missile E1 right'],
  ['missile e1 right', 'missile E1 down'],
  ['missile j5 up', 'missile J5 left'],
  ['missile e1', 'missile E1 down'],
])('with letters down the side, %s goes as drawn, and is saved as %s', async (typed, saved) => {
  const app = await charged({ settings: { letters: 'rows' } });
  app.type(...typed, '\r');
  expect(weaponsUsed(app)).toEqual([saved]);
});

const countOf = (text: string, char: string) => text.split(char).length - 1;

test.each([
  ['missile E1 down', ['9', RIGHT, RIGHT, RIGHT, RIGHT, DOWN, '\r']],
  ['missile J2 left', ['9999', DOWN, ' ']],
  ['bomb B2', ['8', DOWN, RIGHT, '\r']],
  ['bomb C5', ['8', 'c5', '\r']],
  ['strike A1 B1 B2', ['7', ' ', RIGHT, ' ', DOWN, ' ']],
  ['strike A2 C3 D4', ['7', ' ', ' ', DOWN, ' ', 'c3 d4', '\r']],
  ['bomb E5', ['bomb e5', '\r']],
  ['strike A1 C3 E5', [...'strike a1 c3 e5\r']],
  ['missile E10 up', ['missile e10', '\r']],
  ['A1', ['8', ESCAPE, '\r']],
  ['A1', ['8', '8', UP, '\r']],
])('%s is fired by the keys %j', async (move, keys) => {
  const app = await charged();
  app.type(...keys);
  expect(weaponsUsed(app)).toEqual([move]);
});

test('the footprint follows the cursor and the typing, in characters that need no colour', async () => {
  const app = await charged({ settings: { color: false } });
  expect(countOf(app.type('8'), '+')).toBe(5);
  expect(countOf(app.type(DOWN, DOWN, RIGHT, RIGHT), '+')).toBe(9);
  expect(countOf(app.type(ESCAPE), '+')).toBe(0);
  expect(countOf(app.type('missile j1 down'), '↓')).toBe(4);
});

test('each player has a meter, and a weapon without the charge is refused with the reason', async () => {
  const app = await charged({}, 'J1,J6,J2,A1,J3,A2');
  expect(app.text).toMatch(/Player 1: 3 +Player 2: 1[^]*●●●○○○ +●○○○○○/);
  expect(beside(app.type('8'))).toContain(
    'A bomb takes 6 charge, and you have 3: 3 more misses will charge it.',
  );
  expect(app.text).not.toContain('[8 Bomb');
});

test('a weapon at nothing new stays in hand, and costs nothing', async () => {
  const app = await charged();
  expect(app.type('7', 'j1', '\r')).toContain('J1 has already been fired at');
  expect(app.type('\x15', 'strike j1 j2 j3', '\r')).toContain('would reach no new cell');
  expect(app.text).toContain('[7 Strike');
  expect(weaponsUsed(app)).toEqual([]);
});

test.each([
  [40, 16],
  [46, 40],
  [80, 24],
])('at %ix%i a missile is armed, turned and fired by clicks alone', async (width, height) => {
  const app = await charged({ width, height, depth: '16' });
  for (const label of ['7 Strike', '8 Bomb']) expect(app.text).toContain(label);
  app.click('9 Missile');
  const { x, y } = app.find('[↓] →  ↑');
  app.clickAt(x + 7, y);
  const cursor = app.lines.findIndex((line) => /^\W*1\b.*\[ *↑+ *\]/.test(line));
  app.clickAt(app.lines[cursor]!.indexOf('↑'), cursor);
  expect(weaponsUsed(app)).toEqual(['missile A10 up']);
});

test('the whole bar fits the narrowest terminal', async () => {
  const app = await charged({ width: 40, height: 16 }, 'J1,J6');
  expect(app.text).toMatch(/7 Strike 1\/3[^]*8 Bomb 1\/6[^]*9 Missile 1\/4/);
});

test('a missile is seen in flight, and keys act meanwhile', async () => {
  const app = await charged({ depth: '16' });
  app.type('missile b1 down', '\r');
  expect(app.text).toContain('Player 1 uses a missile: 1 hit, 7 misses.');
  const rowOfMissile = () => app.lines.findIndex((line) => line.includes('▐↓▌'));
  await app.wait(70);
  const early = rowOfMissile();
  expect(app.type('c')).toContain('Fire: c');
  await app.wait(210);
  expect([early > 0, rowOfMissile()]).toEqual([true, early + 3]);
  await app.wait(2000);
  expect(rowOfMissile()).toBe(-1);
});

test('an armed weapon says what it is good for', async () => {
  expect(beside((await charged()).type('9'))).toContain('Good for searching open water.');
});

test("the enemy's charge stays on show at 80x24, however many hits are taken", async () => {
  const hits = 'A1 A2 A3 A4 A5 C1 C2 C3 C4 E1'.split(' ');
  const moves = hits.map((hit, at) => `${'ABCDEFGHIJ'[at]}1,${hit}`).join(',');
  const app = await charged({}, `J2,J6,${moves}`, { players: against('easy') });
  expect(app.text).toMatch(/Computer: 1[^]*●○○○○○/);
});

test('the hint names the best move once a weapon is ready', async () => {
  const app = await charged({}, CHARGING, { players: against('easy') });
  app.type('5');
  expect(beside(await app.wait())).toMatch(/Best now: .*(missile|bomb|strike|shot)/);
});

test('the review takes a weapon as one step, and judges it', async () => {
  const app = await charged({}, `${CHARGING},bomb A1`);
  app.type(ESCAPE, DOWN, '\r', 'y');
  await app.wait(1000);
  app.type('p');
  await app.wait();
  app.type('1', ...Array(12).fill(RIGHT));
  expect(await app.wait()).toMatch(/Player 1 uses a bomb: 5 misses\.[^]*better to save the charge/);
  expect(app.type(RIGHT)).toContain('End, after 13 moves');
});
