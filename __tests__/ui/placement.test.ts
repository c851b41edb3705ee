import { describe, expect, it } from '@jest/globals';
import { PRESETS } from '../../src/game/presets.js';
import { GameFolder } from '../../src/io/storage/game-folder.js';
import { dealGame } from '../../src/session/match/new-game.js';
import { inGame } from '../support/app.js';
import { beside, KEY, savesIn } from '../support/full-screen.js';
import { against, CLASSIC_FLEETS, playGame, setup, unwrap } from '../support/games.js';
import { scratchFolder } from '../support/program.js';

const { up, down, right } = KEY;
const placing = () => inGame(dealGame('game', setup(PRESETS.classic)), { depth: '16' });
const placed = ({ folder }: { folder: string }) => savesIn(folder)[0].fleets[0].filter(Boolean);

describe('the ghost', () => {
  it.each([
    ['', 'The Aircraft Carrier fits here.', '▒'],
    [right.repeat(6), 'would run off the grid', '!'],
    [`\r${up}`, 'would touch the Aircraft Carrier', '!'],
    [`${down}${down}${right}\r${up.repeat(4)}r`, 'would overlap the Aircraft Carrier', '!'],
  ])('after %j says %j', (keys, why, face) => {
    const shown = placing().press(keys);
    expect(beside(shown)).toContain(why);
    expect(shown).toMatch(new RegExp(`\\[${face}+\\]`));
  });

  it.each(['b3', 'c3', 'a13'])('stays in hand when %s is typed as if for a position', (typed) => {
    const screens = placing();
    screens.press(typed);
    expect(screens.press('\x1b[C')).toContain('The Aircraft Carrier fits here.');
    expect(screens.press('3')).toContain('All placed');
  });

  it('is not dropped where it does not fit', () => {
    const screens = placing();
    screens.press(`\r${up}\r`);
    expect(placed(screens)).toEqual(['A1-E1']);
  });
});

describe('placing', () => {
  it.each([
    ['rotates with r', 'r\r', ['A1-A5']],
    ['holds any ship with Tab', '\t\t\t\t\r', ['A1-B1']],
    ['goes back with Shift+Tab', '\x1b[Z\x1b[Z\r', ['A1-C1']],
    [
      'picks a ship up with Enter, and moves it',
      `\r${up}${up}${right}${right}\r${down}\r`,
      ['A2-E2'],
    ],
    ['undoes a drop', '\r\ru', ['A1-E1']],
    ['undoes a shuffle', '\rxu', ['A1-E1']],
  ])('%s', (_, keys, ships) => {
    const screens = placing();
    screens.press(keys);
    expect(placed(screens)).toEqual(ships);
  });

  it('adds no ship when one is picked up and all are then shuffled', () => {
    const screens = placing();
    expect(screens.press(`\r${up}${up}\rx`)).toContain('5 of 5 placed');
    expect(screens.text).not.toContain('▒');
    expect(placed(screens)).toHaveLength(5);
  });

  it('has the next ship in hand on free water after each drop, and begins on Enter', () => {
    const screens = placing();
    for (const next of ['Battleship', 'Submarine', 'Destroyer', 'Patrol Boat']) {
      expect(screens.press('\r')).toContain(`The ${next} fits here.`);
      expect(screens.text).toMatch(/\[▒+\]/);
    }
    expect(screens.press('\r')).toContain('All placed.');
    expect(screens.press('\r')).toContain('Player 2, take over');
    expect(placed(screens)).toEqual(['A1-E1', 'A3-D3', 'A5-C5', 'A7-C7', 'A9-B9']);
  });

  it('picks a ship up with Space once all are placed', () => {
    expect(placing().press('\r\r\r\r\r ')).toContain('4 of 5 placed');
  });

  it.each([
    ['digits', ['1', '\r', '3', '2', '3', '5']],
    ['a Russian layout', ['к', '\r', 'ч', 'г', 'ч', '5']],
  ])('is done with %s', (_, keys) => {
    const screens = placing();
    screens.type(...keys.slice(0, 4));
    expect(placed(screens)).toEqual(['A1-A5']);
    expect(screens.type(...keys.slice(4))).toContain('Player 2, take over');
  });

  it('refuses to confirm half a fleet', () => {
    expect(placing().press('\r5')).toContain('Place every ship first.');
  });

  it('places the last ship on a double click where it lies, and picks it up on a later one', async () => {
    const screens = placing();
    screens.type('\r', '\r', '\r', '\r');
    const { x, y } = screens.find('[▒');
    screens.clickAt(x + 1, y);
    expect(screens.clickAt(x + 1, y)).toContain('5 of 5 placed');
    await screens.wait(1000);
    screens.clickAt(x + 1, y);
    expect(screens.clickAt(x + 1, y)).toContain('4 of 5 placed');
  });

  it('picks a ship, turns it and drops it with the mouse', () => {
    const screens = placing();
    const { x, y } = screens.find('[▒');
    screens.click('Patrol Boat');
    screens.clickAt(x + 9, y + 6, 'right');
    screens.clickAt(x + 9, y + 6);
    expect(placed(screens)).toEqual(['C4-C5']);
  });
});

describe('placing by typing', () => {
  it.each([
    ['b2 down\r', ['B2-B6']],
    ['j4 d\r', ['J4-J8']],
    ['h3-h4\r', ['H3-H4']],
    ['c5\r', ['C5-G5']],
    ['B2 ACROSS\rb4-b6\r', ['B2-F2', 'B4-B6']],
  ])('%j places %j, typed or pasted', (text, ships) => {
    for (const chunks of [[text], [...text]]) {
      const screens = placing();
      screens.type(...chunks);
      expect(placed(screens)).toEqual(ships);
    }
  });

  it.each([
    ['h3 across', 'would run off the grid'],
    ['b2-b8', 'No unplaced ship is 7 cells long'],
    ['b2 up', 'That is not a place for a ship'],
    ['m3', 'off the grid'],
  ])('%j is refused: %s', (text, why) => {
    const screens = placing();
    expect(beside(screens.type(...text, '\r'))).toContain(why);
    expect(placed(screens)).toEqual([]);
  });

  it('takes down to mean down the screen, with the letters down its side', () => {
    const screens = inGame(dealGame('game', setup(PRESETS.classic)), {
      settings: { letters: 'rows' },
    });
    screens.press('b2 down\r');
    expect(placed(screens)).toEqual(['B2-F2']);
  });
});

it('offers the last fleet, but none of a game that two people are still playing', async () => {
  const folder = scratchFolder();
  const store = new GameFolder(folder);
  const lay = async (id: string, players = setup(PRESETS.classic).players) => {
    const screens = inGame(dealGame(id, { ...setup(PRESETS.classic), players }), { folder });
    await screens.wait(50);
    return screens;
  };
  const shared = playGame(PRESETS.classic, CLASSIC_FLEETS);
  store.save({ ...shared.record, id: 'shared' }, null);
  expect((await lay('first')).press('6')).toContain('None of your games');

  const players = against('easy', 'Player 1');
  store.save({ ...shared.record, players, id: 'alone' }, null);
  const screens = await lay('second');
  expect(screens.click('last fleet')).toContain('5 of 5 placed');
  expect(unwrap(store.load('second')).record.fleets[0]).toEqual(shared.record.fleets[0]);
  expect(screens.press('u')).toContain('0 of 5 placed');
});

describe('the curtain', () => {
  it('shows no fleet, and stays while Enter is held', async () => {
    const screens = placing();
    screens.press('x5');
    for (let repeat = 0; repeat < 20; repeat++) {
      await screens.wait(500);
      expect(screens.press('\r')).toContain('Player 2, take over');
    }
    expect(screens.text).not.toMatch(/[■▲◀]/);
    await screens.wait(600);
    expect(screens.press('\r')).toContain('0 of 5 placed');
  });
});
