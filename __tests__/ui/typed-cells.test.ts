import { describe, expect, it } from '@jest/globals';
import fc from 'fast-check';
import { PRESETS } from '../../src/game/presets.js';
import { dealGame } from '../../src/session/match/new-game.js';
import { inGame, Screens } from '../support/app.js';
import { savesIn } from '../support/full-screen.js';
import { against, CLASSIC_FLEETS, playGame, setup, unwrap } from '../support/games.js';

const players = against('easy');
const after = (screens: Screens, keys: string) => (screens.press(keys), screens);
const placing = (rules, options) => inGame(dealGame('game', { ...setup(rules), players }), options);
const battle = (rules, options) =>
  inGame(playGame(rules, CLASSIC_FLEETS, '', { players }), options);
const over = (rules, options) => after(battle(rules, options), '\x1b\x1b[B\ry');

/** Each screen, and words that stay on it. */
const SCREENS: [string, (rules, options) => Screens, RegExp][] = [
  ['placing', placing, /0 of 5 placed|○/],
  ['a placed fleet', (rules, options) => after(placing(rules, options), '3'), /All\s[^]*placed/],
  ['a battle', battle, /to fire/],
  ['a finished game', over, /rematch/],
  ['the review', (rules, options) => after(over(rules, options), '81'), /Review/],
  [
    'the daily',
    (_, options) =>
      new Screens(
        (games) => ({ screen: 'game', match: unwrap(games.modes.daily.open([])) }),
        options,
      ),
    /Daily/,
  ],
  [
    'the adviser',
    (_, options) =>
      new Screens(
        (games) => ({
          screen: 'game',
          match: games.modes.advice.start({ rules: PRESETS.classic, expect: 'uniform', seed: 1 }),
        }),
        options,
      ),
    /Answer for/,
  ],
];

describe('a typed cell', () => {
  it.each(SCREENS)('neither quits nor changes the game on %s', async (_, open, words) => {
    // Nothing here needs the coach or the computer to finish thinking.
    const options = { runJob: () => new Promise(() => {}) };
    const screens = open({ ...PRESETS.classic, width: 24 }, options);
    await screens.wait(2000);
    const saves = savesIn(screens.folder);
    let hasQuit = false;
    void screens.ended.then(() => (hasQuit = true));
    const isOnGrid = (cell: string) => cell < 'k' || !words.test('Daily Answer for');
    const cells = fc
      .tuple(fc.constantFrom(...'abcdefghijklmnopqrstuvwx'), fc.integer({ min: 1, max: 14 }))
      .map((cell) => cell.join(''));
    const examples = ['j4', 'h3', 'c5', 'i5', 'q4', 'r1', 'x3', 'p4', 'f4', 'a14'].filter(isOnGrid);
    await fc.assert(
      fc.asyncProperty(cells.filter(isOnGrid), async (cell) => {
        screens.press(cell[0]!);
        await screens.wait(300);
        screens.press(cell.slice(1));
        await screens.wait(2000);
        expect(screens.caret).not.toBeNull();
        screens.press('\x1b');
        expect(screens.text).toMatch(words);
        expect([hasQuit, savesIn(screens.folder)]).toEqual([false, saves]);
      }),
      {
        seed: 1,
        numRuns: 12,
        endOnFailure: true,
        examples: examples.map((cell): [string] => [cell]),
      },
    );
  });
});
