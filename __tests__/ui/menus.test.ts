import { describe, expect, it } from '@jest/globals';
import { PRESETS } from '../../src/game/presets.js';
import { atHome } from '../support/app.js';
import { KEY, savesIn } from '../support/full-screen.js';
import { against, CLASSIC_FLEETS, playGame, smallRules } from '../support/games.js';

const unfinished = playGame(PRESETS.classic, CLASSIC_FLEETS, 'B7', { id: 'open' });

// After the wreck at A1-A2, Player 1 wastes a shot beside it.
const finished = playGame(
  smallRules([2, 3], { spacing: 'apart', shots: 'again' }),
  ['A1-B1 A3-C3', 'A1-A2 E3-E5'],
  'A1, A2, B2, E5, E3, E4, E5',
  { id: 'done', players: against('easy', 'Ann'), hinted: true },
);

describe('home', () => {
  it.each(['\r\r', 'p'])('gives a newcomer the computer on %j', async (keys) => {
    expect(await atHome().go(keys)).toContain('Player 1 vs Computer (medium)');
  });

  it('plays the computer on p, also after a game for two, whose rules it keeps', async () => {
    const setup = { rules: 'tabletop', vs: 'human', name2: 'Ben' };
    expect(await atHome([], { settings: { setup, name: 'Ann' } }).go('p')).toMatch(
      /Ann vs Computer \(medium\)[^]*Tabletop · Placing/,
    );
  });

  it.each([
    [unfinished, '▶ Load previous game'],
    [finished, '▶ New game'],
  ])('opens on the game played last only if it is unfinished', async (game, chosen) => {
    expect(await atHome([game]).wait()).toContain(chosen);
  });
});

describe('set-up', () => {
  it('explains each preset, and warns of the forfeit', () => {
    const screens = atHome();
    expect(screens.press('\r')).toMatch(
      /● classic +○ tabletop +○ arsenal +○ salvo +○ torpedo +More…/,
    );
    expect(screens.press(KEY.right.repeat(4))).toMatch(
      /Player 1 fires first, and loses unless[^]*choose[^]*torpedo-race/,
    );
  });

  it('lists the presets down the screen, to be chosen with up and down', () => {
    const screens = atHome();
    expect(screens.type('\r', ' ')).toMatch(/salvo +10x10; a shot for each/);
    expect(screens.press(`${KEY.down.repeat(4)}${KEY.up}\r`)).toMatch(/Rules +◀ salvo ▶/);
  });

  it('says that hard learns, unless that is off', () => {
    const keys = `\r${KEY.down}${KEY.right}`;
    expect(atHome().press(keys)).toContain('Hard learns');
    expect(atHome([], { settings: { learning: false } }).press(keys)).not.toContain('Hard learns');
  });

  it('starts custom rules, names a cause when they are refused, and remembers them', async () => {
    const screens = atHome();
    expect(await screens.go(`\r${KEY.left}\t4x9\r`)).toContain('A 4x9 grid is past the limits');
    // The last Enter places a ship, which makes the save.
    await screens.go(
      `\x157x9\t3,1\t\t\t${KEY.right.repeat(2)}\t12\t\t${KEY.right}\t\t\t${KEY.right}\tAnn\r`,
      '\r',
    );
    expect(savesIn(screens.folder)[0]).toMatchObject({
      rules: { width: 7, height: 9, shots: 'salvo', turnLimit: { turns: 12 }, nameHits: true },
      players: [{ name: 'Ann' }, { level: 'hard' }],
    });
    const later = atHome([], { folder: screens.folder });
    expect(await later.go('\r\r')).toContain('Custom 7x9 · Ann vs Computer (hard)');
  });

  it('is worked with the mouse', async () => {
    const screens = atHome();
    screens.click('New game');
    screens.click('More…');
    screens.click('russian');
    expect(await screens.choose('Enter start')).toContain('0 of 10 placed');
  });
});

describe('settings', () => {
  it('store no part of a name that is refused', () => {
    const screens = atHome();
    screens.click('Settings');
    expect(screens.type(...'A name of twenty-nine letters', '\r')).toContain('is too long');
    expect(screens.press(KEY.down)).toContain('▶ Name');
    expect(screens.press(KEY.escape)).not.toContain('Hard learns');
    expect(atHome([], { folder: screens.folder }).games.settings.current().name).toBe('');
  });

  it.each([KEY.escape, KEY.down + KEY.escape, '\r'])('keep a name that is left by %j', (keys) => {
    const screens = atHome();
    screens.click('Settings');
    expect(screens.type(...'Zed', keys)).not.toContain('Hard learns');
    expect(atHome([], { folder: screens.folder }).games.settings.current().name).toBe('Zed');
  });

  it('keep the rare ones under More', () => {
    const screens = atHome();
    expect(screens.click('Settings')).toMatch(/▶ Name[^]*More…/);
    expect(screens.text).not.toContain('Relay');
    expect(screens.click('More…')).toContain('Relay');
  });

  it('are remembered', () => {
    const screens = atHome();
    screens.click('Settings');
    screens.press(`${KEY.down}${KEY.right}${KEY.down.repeat(3)}${KEY.right}\r`);
    const { settings } = atHome([], { folder: screens.folder }).games;
    expect(settings.current()).toMatchObject({ theme: 'light', bell: true });
  });
});
