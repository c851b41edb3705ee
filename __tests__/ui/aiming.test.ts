import { describe, expect, it } from '@jest/globals';
import { formatCell } from '../../src/game/cell.js';
import { PRESETS } from '../../src/game/presets.js';
import { parseMove } from '../../src/game/weapons.js';
import { EMPTY_HAND, triggering } from '../../src/ui/board/aim.js';
import { InputDecoder } from '../../src/ui/host/decoder.js';
import { inGame } from '../support/app.js';
import { beside, firedIn, KEY } from '../support/full-screen.js';
import { against, cell, cells, CLASSIC_FLEETS, playGame, smallRules } from '../support/games.js';

const TORPEDO_FLEET = 'A1-A5 C1-C5 E1-E3 G1-G2';
const battle = (volleys = '', settings = {}, changes = {}) =>
  inGame(playGame(PRESETS.classic, CLASSIC_FLEETS, volleys, changes), { settings, depth: '16' });

describe('the aim', () => {
  it.each([
    ['c', 'C1'],
    ['c5', 'C5'],
    ['c10', 'C10'],
    ['c11', 'A1'],
    ['7b', 'B7'],
    ['a1 b2 d', 'D1'],
    ['what', 'A1'],
  ])('follows %j to %s', (text, at) => {
    const screens = battle();
    screens.type('1', ...text);
    const [{ x, y }, corner] = [screens.find('[·]'), battle().find('[·]')];
    expect(formatCell({ col: (x - corner.x) / 3, row: y - corner.y })).toBe(at);
  });

  it.each([
    ['classic', {}, { move: { cells: cells('A1') } }],
    ['classic', { typed: 'b7' }, { move: { cells: cells('B7') } }],
    ['classic', { typed: 'b' }, { refusal: expect.any(String) }],
    ['classic', { cursor: cell('J10') }, { warning: expect.stringContaining('J10') }],
    ['classic', { cursor: cell('J10'), warned: 'J10' }, { move: { cells: cells('J10') } }],
    ['classic', { cursor: cell('J10'), warned: 'J9' }, { warning: expect.stringContaining('J10') }],
    ['salvo', { marks: cells('A1 A2') }, { refusal: expect.any(String) }],
    ['salvo', { typed: 'a1 a2' }, { hand: { marks: cells('A1 A2') } }],
    ['salvo', { typed: 'a1 a2 a3 a4 j10' }, { warning: expect.stringContaining('J10') }],
  ] as const)('in %s, Enter with %j', (preset, aim, expected) => {
    const { game } = playGame(PRESETS[preset], CLASSIC_FLEETS);
    const target = { game, seat: 0, isEmpty: (at) => formatCell(at) === 'J10' } as const;
    const { cursor = cell('A1'), typed = null, ...hand } = aim;
    const read = typed && parseMove(game.rules, typed);
    expect(triggering({ ...EMPTY_HAND, ...hand }, cursor, read, target)).toMatchObject(expected);
  });
});

it('closes the menu again when the Esc that opened it proves to be half of an arrow', () => {
  const screens = battle();
  const decoder = new InputDecoder();
  expect(screens.handle([...decoder.feed('\x1b'), ...decoder.flush()])).toContain('Resign');
  expect(screens.handle(decoder.feed('[C'))).not.toContain('Resign');
});

describe('a typed position', () => {
  it.each(['k4', 'u2', 'z1'])('is refused whole if it is %s, off the grid', (typed) => {
    const screens = battle();
    expect(screens.press(`${typed}\r`)).toContain(`${typed.toUpperCase()} is off the grid`);
    expect(firedIn(screens.folder)).toEqual([]);
  });

  it('starts afresh after a warning of empty water', () => {
    const screens = battle('I8, J8');
    expect(screens.press('j7\r')).toMatch(/No ship can be at J7[^]*Aim: J7/);
    screens.press('b2\r');
    expect(firedIn(screens.folder)).toEqual(['I8', 'J8', 'B2']);
  });

  it('is told how much room a salvo has left', () => {
    const screens = inGame(playGame(PRESETS.salvo, CLASSIC_FLEETS));
    expect(beside(screens.press('a1 a2 a3 a4\rd5 d6\r'))).toContain('room for 1 more cell');
    expect(screens.press('d5\rd6\r')).toMatch(/has its 5 shots[^]*5 of 5 marked/);
  });

  it('takes the cursor along, and leaves it there', () => {
    const screens = battle();
    expect(screens.press('c')).toContain('Launch torpedo at: c_');
    expect(screens.press('10')).toMatch(/10 +· +· \[·\]/);
    expect(screens.caret).toEqual(screens.find('_'));
    expect(screens.press('\r')).toMatch(/fires at C10: hit[^]*Aim: C10/);
    expect(screens.caret).toBeNull();
  });

  it('stays open when it is refused, and gives way to an arrow', () => {
    const screens = battle();
    expect(screens.press('c44\r')).toMatch(/C44 is off the grid[^]*Launch torpedo at: _/);
    expect(screens.press(`b2${KEY.down}`)).toContain('Aim: B3');
    expect(firedIn(screens.folder)).toEqual([]);
  });

  it("is read from AZERTY's top row", () => {
    expect(battle().type('c', 'é', '\r')).toContain('fires at C2');
  });

  it('is not started by a Cyrillic letter, which gets a hint', () => {
    const screens = battle();
    expect(screens.press('с')).toContain('"с" is no Latin letter');
    expect(screens.press('ы')).toContain('Which player?');
  });
});

describe('letter shortcuts', () => {
  it.each([
    ['classic', 'columns', 'Which player?'],
    ['torpedo', 'columns', 'Launch torpedo at: s'],
    ['torpedo', 'vi', 'Which player?'],
  ] as const)('in %s with keys on %s', (preset, keys, afterS) => {
    const fleets =
      preset === 'classic' ? CLASSIC_FLEETS : ([TORPEDO_FLEET, TORPEDO_FLEET] as const);
    const screens = inGame(playGame(PRESETS[preset], fleets), { width: 140, settings: { keys } });
    expect(screens.lines.at(-1)).toContain('v my fleet');
    expect(screens.press('s')).toContain(afterS);
  });

  it('give way in the footer to a key that is no letter', () => {
    const rules = { ...PRESETS.classic, width: 26 };
    const screens = inGame(playGame(rules, CLASSIC_FLEETS), { width: 140 });
    expect(screens.lines.at(-1)).toContain('6 my fleet');
  });
});

describe('water that must be empty', () => {
  it('is fired at only when asked twice running', () => {
    const screens = battle('I8, J8');
    expect(screens.press('j7\r')).toContain('No ship can be at J7');
    expect(screens.press(`${KEY.left}${KEY.right}\r`)).toContain('No ship can be at J7');
    expect(firedIn(screens.folder)).toEqual(['I8', 'J8']);
    expect(screens.press('\r')).toContain('fires at J7: miss.');
  });

  it('includes what a hint shows as empty, and only while it does', async () => {
    const game = () => battle('A2, J5, B1, J6', {}, { players: against('easy') });
    expect(game().press('\r')).toContain('fires at A1: miss.');
    const hinted = game();
    hinted.press('5');
    await hinted.wait();
    expect(hinted.press('\r')).toContain('No ship can be at A1');
  });
});

describe('with letters on the rows', () => {
  it('the picture turns, and arrows and clicks follow it', () => {
    const screens = battle('', { letters: 'rows' });
    expect(screens.text).toMatch(/1 {2}2 {2}3[^]* A \[·\][^]* B {2}·/);
    expect(screens.press(KEY.down + KEY.right.repeat(2))).toContain('Aim: B3');
    const { x, y } = screens.find('[·]');
    expect(screens.clickAt(x + 4, y + 2)).toContain('Aim: D4');
    expect(screens.type('a7\r', '31')).toMatch(/ A (\[ \]){6}\[0\]/);
  });
});

it('fires shots typed ahead of the computer, each in its turn', async () => {
  const screens = battle('', {}, { players: against('easy'), seed: 1 });
  screens.press(`b1\rb2\r${KEY.down}\r`);
  expect(await screens.wait()).toContain('Player 1 fires at B3: miss.');
});

it('takes the rest of a position for no command, if the game ends while it is typed', async () => {
  const rules = smallRules([2], { turnLimit: { turns: 1, outOfTurns: 'forfeit' } });
  const screens = inGame(playGame(rules, ['A1-B1', 'A1-B1'], 'E5', { players: against('easy') }));
  screens.press('c');
  expect(await screens.wait(2000)).toContain('Defeat');
  expect(screens.type('2', '\r')).toContain('Defeat');
  expect(screens.text).not.toContain('Which player?');
  expect(screens.press('2')).toContain('Which player?');
});
