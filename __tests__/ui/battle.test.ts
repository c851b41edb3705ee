import { mkdirSync, renameSync, rmdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, jest } from '@jest/globals';
import { PRESETS } from '../../src/game/presets.js';
import { dealGame } from '../../src/session/match/new-game.js';
import { inGame } from '../support/app.js';
import { beside, firedIn, KEY, savesIn } from '../support/full-screen.js';
import { against, CLASSIC_FLEETS, playGame, setup } from '../support/games.js';

const battle = (preset: keyof typeof PRESETS, volleys = '', changes = {}, options = {}) =>
  inGame(playGame(PRESETS[preset], CLASSIC_FLEETS, volleys, changes), {
    ...options,
    settings: { keys: 'vi', ...options.settings },
  });
const solo = (preset: keyof typeof PRESETS, options = {}) =>
  battle(preset, '', { players: against('medium'), seed: 1 }, options);

describe('firing', () => {
  it('gives each player a cursor that stops at the edges and stays after a shot', () => {
    const screens = battle('tabletop');
    expect(screens.press('hk')).toContain('Aim: A1');
    expect(screens.press('l'.repeat(12) + 'j\r')).toMatch(
      /J2: miss\.[^]*Player 2 to fire +Aim: A1/,
    );
    expect(screens.press('j\r')).toMatch(/A2: hit\.[^]*Player 1 to fire +Aim: J2/);
  });

  it('refuses a repeated shot, at no cost', () => {
    const screens = battle('classic', 'A10');
    expect(screens.press(`${'j'.repeat(9)}\r\r`)).toMatch(
      /A10 has already been fired at[^]*Player 1 to fire/,
    );
    expect(firedIn(screens.folder)).toEqual(['A10']);
  });

  it.each([
    ['K1', 'K1 is off the grid'],
    ['quit', 'is not a position'],
    ['A10', 'A10 has already been fired at'],
  ])('keeps the prompt open and empty after %j', (position, why) => {
    const screens = battle('classic', 'A10');
    expect(screens.press(`1${position}\r`)).toContain(why);
    expect(screens.text).toContain('Launch torpedo at: _');
    expect(screens.press('b 77\x7f\r')).toContain('fires at B7: miss.');
  });

  it('names a sunk ship, and clears the water that must be empty', () => {
    const shown = battle('classic', 'I8', {}, { depth: '16' }).press('1j8\r');
    expect(shown).toContain('Player 1 fires at J8: hit. You sank a ship! (Patrol Boat)');
    expect(shown).toMatch(/ 7 ( · ){7} {9}/);
    expect(shown).toMatch(/Patrol Boat +## +sunk/);
  });

  it('only inspects the other grid', () => {
    const screens = battle('tabletop');
    expect(screens.press('\tj\r')).toMatch(/only for looking[^]*Looking at: A2/);
    expect(screens.press('\t')).toContain('Aim: A1');
    expect(firedIn(screens.folder)).toEqual([]);
  });

  it("does not let a held Enter spend the next player's turn", async () => {
    const screens = battle('tabletop');
    for (let repeat = 0; repeat < 30; repeat++) {
      screens.press(repeat % 2 ? ' ' : '\r');
      await screens.wait(100);
    }
    expect(firedIn(screens.folder)).toEqual(['A1']);
    await screens.wait(600);
    expect(screens.press('\r')).toContain('Player 2 fires at A1');
  });

  it('does not let a double click spend it either', () => {
    const screens = battle('tabletop');
    screens.click('Enter fire');
    screens.click('Enter fire');
    expect(firedIn(screens.folder)).toEqual(['A1']);
  });

  it('marks a salvo cell by cell, lets it be changed, and fires it whole', () => {
    const screens = battle('salvo');
    expect(screens.press(' l l l \r')).toMatch(/Mark 1 more cell[^]*4 of 5 marked/);
    expect(screens.press('l l ')).toContain('The salvo has its 5 shots');
    expect(firedIn(screens.folder)).toEqual([]);
    expect(beside(screens.press('h 1a10\r\r'))).toContain(
      'Player 1 fires: A1 miss, B1 miss, C1 miss, D1 miss, A10 hit.',
    );
    expect(firedIn(screens.folder).join(' ')).toBe('A1 B1 C1 D1 A10');
  });

  it('tells the sinkings of a salvo after its shots', () => {
    const rules = { ...PRESETS.tabletop, shots: 3 };
    expect(beside(inGame(playGame(rules, CLASSIC_FLEETS, 'A1 I8 J8')).text)).toContain(
      'Player 1 fires: A1 miss, I8 hit, J8 sunk. That sank the Patrol Boat!',
    );
  });

  it('shows no wreck until the weapon has reached it', async () => {
    const moves = 'J1,J6,J2,I6,J3,H6,J4,G6,I8,F6';
    const options = { depth: '16' };
    const screens = inGame(playGame(PRESETS.arsenal, CLASSIC_FLEETS, moves), options);
    const row = () => screens.lines.find((line) => /^\s*[┃│] 8 /.test(line));
    expect(screens.type('missile j1 down', '\r')).toContain('uses a missile: 1 hit');
    expect(row()).toContain('▐x▌ · ');
    await screens.wait(3000);
    expect(row()).toContain('▐#  #▌');
  });
});

describe('before the first shot', () => {
  it.each([
    ['classic', 'Classic: a hit fires again; ships never touch.'],
    ['salvo', 'Salvo: a shot for each ship afloat; ships may touch.'],
  ] as const)('the log has the rules of %s, and the way to the other grid', (preset, rules) => {
    expect(beside(solo(preset).text)).toContain(`Tab goes to the other grid and back. ${rules}`);
  });

  it.each([
    ['torpedo', '30 turns, then you lose.'],
    ['torpedo-race', 'most hits in 30 turns.'],
  ] as const)(
    'the one line of %s tells how it ends, and gives way to a hint',
    async (preset, ending) => {
      const fleet = 'A1-A5 C1-C5 E1-E3 G1-G2';
      const game = playGame(PRESETS[preset], [fleet, fleet], '', { players: against('easy') });
      const screens = inGame(game);
      expect(screens.text).toContain(ending);
      screens.press('5');
      expect(await screens.wait()).toMatch(/^Likeliest.*\nA B C[^]*\w\d+: <?\d+% +low +high/);
    },
  );
});

describe('panels', () => {
  const played = () => battle('tabletop', 'B7, A1, A10, J10', {}, { depth: '16' });

  it("lists a player's shots in order", () => {
    const screens = played();
    expect(screens.press('2')).toContain('Which player?');
    expect(screens.press('1')).toMatch(
      /1 hit · 1 miss · accuracy 50%[^]*1\. B7 miss[^]*2\. A10 hit/,
    );
    expect(screens.press('2')).toMatch(/1\. A1 hit[^]*2\. J10 miss/);
    expect(screens.press(KEY.escape)).toContain('2 scores  3 boards  4 quit');
  });

  it("draws a player's board with [x] and [0]", () => {
    expect(played().press('b1')).toMatch(/ 7 \[ \]\[0\]\[ \][^]*10 \[x\]\[ \]/);
  });

  it('explains the keys and the rules', () => {
    const screens = played();
    expect(screens.press('?')).toMatch(/4 q Ctrl\+C +quit[^]*Tabletop: a 10x10 grid/);
    expect(screens.press(KEY.end)).toContain('must be empty');
  });

  it('shows your own fleet only after the look-away prompt, until the next key', () => {
    const screens = played();
    expect(screens.press('v')).toMatch(/Player 2, look away/);
    expect(screens.resize(60, 20)).not.toContain('▼');
    expect(screens.press('\r').match(/▼/g)).toHaveLength(5);
    expect(screens.press('j')).not.toContain('▼');
  });

  it('resigns only after asking', () => {
    const screens = played();
    expect(screens.press(`${KEY.escape}j\rn`)).toContain('Player 1 to fire');
    expect(screens.press(`${KEY.escape}j\ry`)).toContain('Player 2 wins: Player 1 resigned.');
  });
});

describe('against the computer', () => {
  it('paces its shot, and a key skips the wait without firing', async () => {
    const screens = solo('tabletop');
    expect(screens.press('\r')).toContain('Computer is aiming');
    expect(await screens.wait(700)).not.toContain('Computer fires');
    expect(await screens.wait(100)).toContain('Computer fires');
    screens.press('j\r\r');
    await screens.wait(0);
    expect(firedIn(screens.folder)).toHaveLength(4);
    expect(screens.text).toContain('Player 1 to fire');
  });

  it('shows a hint, as digits where there is no colour, and marks the game', async () => {
    const screens = solo('classic', { settings: { color: false } });
    screens.press('i');
    expect(await screens.wait()).toMatch(/ 5 ( [1-9] ){10}[^]*Likeliest/);
    expect(savesIn(screens.folder)[0].hinted).toBe(true);
    const shared = battle('classic');
    shared.press('i');
    expect(await shared.wait()).not.toContain('Likeliest');
  });

  it('splashes and rings, takes keys meanwhile, and then runs no timer', async () => {
    const screens = solo('classic', { depth: '16', settings: { bell: true } });
    expect(screens.press('1a10\rl')).toMatch(/\*[^]*Aim: B10/);
    expect(await screens.wait(1000)).not.toContain('*');
    expect([screens.bells, jest.getTimerCount()]).toEqual([1, 0]);
  });
});

describe('saving', () => {
  it('shows no result until a failed save is retried', () => {
    const screens = battle('classic');
    const file = join(screens.folder, 'game.json');
    renameSync(file, `${file}.aside`);
    mkdirSync(file);
    expect(screens.press('\r')).toContain('Not saved');
    expect(screens.press('r')).not.toContain('miss');
    rmdirSync(file);
    renameSync(`${file}.aside`, file);
    expect(screens.press('r')).toContain('Player 1 fires at A1: miss.');
    expect(firedIn(screens.folder)).toEqual(['A1']);
  });

  it('tells the later of two copies, and catches it up', () => {
    const first = battle('classic');
    const second = battle('classic', '', {}, { folder: first.folder });
    first.press('\r');
    expect(second.press('j\r')).toMatch(/fires at A1: miss[^]*Another copy[^]*Player 2 to fire/);
    expect(firedIn(first.folder)).toEqual(['A1']);
  });
});

it.each([
  ['classic', false],
  ['torpedo', true],
] as const)('under %s, 1 launches a torpedo, and the footer says so: %s', (preset, isListed) => {
  const screens = inGame(dealGame('game', setup({ ...PRESETS[preset], placement: 'random' })));
  expect(screens.lines.at(-1)!.includes('1 launch torpedo')).toBe(isListed);
  expect(screens.lines.at(-1)).toContain('Esc menu');
  expect(screens.press('1')).toContain('Launch torpedo at:');
});

it('has a way home on the card of a result', async () => {
  const screens = solo('classic');
  screens.press(`${KEY.escape}j\ry`);
  expect(await screens.wait(1000)).toMatch(/Defeat[^]*0 home/);
  expect(await screens.go('0')).toContain('Load previous game');
});
