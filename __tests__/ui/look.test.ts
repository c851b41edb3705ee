import { describe, expect, it } from '@jest/globals';
import { oddsOf } from '../../src/ai/odds.js';
import { emptyChart } from '../../src/game/chart.js';
import { heatReport } from '../../src/ui/plain/reports.js';
import { PRESETS } from '../../src/game/presets.js';
import { DEFAULT_SETTINGS, THEMES } from '../../src/session/settings.js';
import { heatColors } from '../../src/ui/board/cell-style.js';
import { FIGURES } from '../../src/ui/kit/grid/characters.js';
import { drawTile } from '../../src/ui/kit/grid/sea.js';
import { hullArt } from '../../src/ui/board/sprites.js';
import { paletteFor } from '../../src/ui/host/palette.js';
import { rgbOf, THEME_SHADES } from '../../src/ui/theme/colors.js';
import { themeFor } from '../../src/ui/kit/theme.js';
import { inGame } from '../support/app.js';
import { KEY } from '../support/full-screen.js';
import { against, CLASSIC_FLEETS, playGame, smallRules } from '../support/games.js';

const KINDS = ['carrier', 'battleship', 'submarine', 'destroyer', 'boat'] as const;
const hull = (state) => ({
  hull: { state, kind: 'battleship', length: 4, direction: 'down', step: 1 },
});
const STATES = [
  ...[{}, { calm: true }, { mark: 'miss' }, { mark: 'hit' }, { mark: 'marked' }],
  ...['afloat', 'wreck', 'fits', 'clash'].map(hull),
].map((style) => ({ wave: 0, ...style }));
const shapeOf = (width, isPixelArt = false) => ({
  width,
  height: { 4: 2, 6: 3, 7: 3 }[width] ?? 1,
  isPixelArt,
  turned: false,
});

describe('cells', () => {
  it.each(
    [2, 3, 4, 7].flatMap(
      (width) =>
        [
          [width, false],
          [width, true],
        ] as const,
    ),
  )('%i wide tell every state apart without colour (ASCII: %s)', (width, ascii) => {
    const settings = { ...DEFAULT_SETTINGS, color: false, ascii };
    const { standIn } = paletteFor(settings, 'true');
    const aimed = STATES.map((style) => ({ ...style, sight: 'cursor' }));
    const pictures = [...STATES, ...aimed].map((style) =>
      drawTile(style, shapeOf(width), themeFor(settings, 'true'))
        .flat()
        .map(({ char }) => standIn(char) ?? char)
        .join(''),
    );
    expect(new Set(pictures).size).toBe(pictures.length);
  });

  it.each([4, 6])('of %i pixels tell every state apart by shape, whatever the colours', (width) => {
    // Each colour is numbered as it is first met, so only the pattern is left.
    const patterns = STATES.map((style) => {
      const pixels = drawTile(style, shapeOf(width, true), themeFor(DEFAULT_SETTINGS, 'true'))
        .flat()
        .flatMap(({ char, foreground, background }) => [
          char === ' ' ? background : foreground,
          background,
        ])
        .map((code) => code.slice(2));
      return pixels.map((code) => pixels.indexOf(code)).join();
    });
    expect(new Set(patterns).size).toBe(patterns.length);
  });
});

it.each([4, 6] as const)(
  'gives each class a hull of its own at any length, %i pixels a cell',
  (size) => {
    for (let length = 1; length <= 26; length++) {
      const hulls = KINDS.map((kind) => hullArt(kind, length, size));
      expect(new Set(hulls.map(String)).size).toBe(KINDS.length);
      expect(hulls.flat().map((row) => row.length)).toEqual(Array(5 * size).fill(length * size));
    }
  },
);

describe('text', () => {
  const cube = (step: number) => (step === 0 ? 0 : 55 + 40 * step);
  const of256 = (index: number) =>
    [36, 6, 1].map((place) =>
      index < 232 ? cube(Math.floor((index - 16) / place) % 6) : 8 + 10 * (index - 232),
    );
  const linear = (part: number) =>
    part <= 10 ? part / 3294 : ((part / 255 + 0.055) / 1.055) ** 2.4;
  const luminance = (rgb: number[]) =>
    [0.2126, 0.7152, 0.0722].reduce((sum, share, at) => sum + share * linear(rgb[at]!), 0.05);
  const bands = ['accent', 'good', 'bad', 'player1', 'player2', 'hull'];
  const pairs = [
    ...['text', 'dim', ...bands].map((color) => [color, 'page']),
    ...['text', 'dim', 'accent'].flatMap((color) => [
      [color, 'panel'],
      [color, 'deep'],
    ]),
    ...bands.map((band) => ['onAccent', band]),
    ...Object.values(FIGURES).flatMap(([, color, band]) =>
      band
        ? [[color, band]]
        : [
            [color, 'water'],
            [color, 'swell'],
          ],
    ),
    ['foam', 'calm'],
    ...[1, 2, 3, 4, 5, 6, 7, 8, 9].map((level) => Object.values(heatColors(level))),
  ];

  it.each(THEMES)(
    'has a contrast of 4.5 to 1 in the %s theme, in full colour and among the 256',
    (name) => {
      const faint = pairs.flatMap((pair) =>
        [([hex]) => rgbOf(hex), ([, index]) => of256(index)].flatMap((rgb, depth) => {
          const [a, b] = pair.map((color) => luminance(rgb(THEME_SHADES[name][color])));
          const contrast = Math.max(a! / b!, b! / a!);
          return contrast < 4.5 ? `${pair.join(' on ')} ${depth}: ${contrast.toFixed(2)}` : [];
        }),
      );
      expect(faint).toEqual([]);
    },
  );
});

describe('a heat map', () => {
  async function hinted(options) {
    const game = playGame(PRESETS.classic, CLASSIC_FLEETS, '', { players: against('easy') });
    const screens = inGame(game, options);
    screens.press('5');
    await screens.wait();
    const { x, y } = screens.find('A  B  C');
    const cells = screens.frame
      .slice(y + 1, y + 11)
      .map((row) => row.slice(x, x + 30).filter((_, at) => at % 3 === 0));
    return { screens, cells: cells.flat() };
  }

  it('is shades where there is colour, with the chance of the cell under the cursor', async () => {
    const { screens, cells } = await hinted({ depth: '16' });
    expect(cells.filter(({ char }) => /\d/.test(char))).toEqual([]);
    expect(new Set(cells.map(({ background }) => background)).size).toBeGreaterThan(2);
    const [, cell, chance] = /Likeliest.*?: (\w+) (\d+%)/.exec(screens.text)!;
    expect(screens.press(cell!.toLowerCase())).toContain(`${cell}: ${chance}`);
  });

  it("has plain mode's digits where there is none", async () => {
    const { cells } = await hinted({ depth: 'none' });
    const rules = PRESETS.classic;
    const chart = emptyChart(rules);
    const plain = heatReport(rules, chart, oddsOf(rules, chart), DEFAULT_SETTINGS).slice(2, 12);
    expect(cells.map(({ char }) => char)).toEqual(
      plain.flatMap((row) => row.slice(3).match(/\d/g)),
    );
  });
});

describe('moments', () => {
  const duel = (volleys: string, changes = {}, options = {}) =>
    inGame(playGame(smallRules([2, 1]), ['A1-B1 E5', 'A1-B1 E5'], volleys, changes), options);

  it("a sinking is announced on the grid's frame, until that player's next shot", () => {
    const screens = duel('');
    expect(screens.press('e5\r')).toContain('Dinghy sunk!');
    expect(screens.press('c3\r')).toContain('Dinghy sunk!');
    expect(screens.press('c3\r')).not.toContain('Dinghy sunk!');
  });

  it.each([
    ['Victory', 'E5, C3, A1, C4, B1', /You beat the computer in 3 shots\./],
    ['Defeat', 'C3, E5, C4, A1, C5, B1', /Computer won\. You sank 0 of 2 ships\./],
  ])('%s has a card with the result, which a key puts aside', (word, volleys, figures) => {
    const screens = duel(volleys, { players: against('easy', 'Ann') });
    expect(screens.text).toContain(word);
    expect(screens.text).toMatch(figures);
    expect(screens.press('\r')).toContain("Computer's fleet");
    expect(screens.text).not.toContain(word);
  });

  it('the card waits for the last sinking, and no key does', async () => {
    const screens = duel('E5, C3, A1, C4', {});
    expect(screens.press('b1\r')).toContain('Player 1 wins');
    expect(screens.text).not.toContain('Victory');
    expect(screens.press('2')).toContain('Which player?');
    screens.press(KEY.escape);
    expect(await screens.wait(1100)).toContain('Victory');
  });
});

it('on 20x20 at 80x24, both whole grids keep their sides as the turn passes', () => {
  const fleet = 'A1-A5 C1-C5 E1-E3 G1-G2';
  const screens = inGame(playGame(PRESETS.torpedo, [fleet, fleet], 'A2, B1'));
  const rows = () => screens.lines.filter((line) => line.split('·').length === 41);
  expect(rows().length).toBeGreaterThan(17);
  expect(screens.press('t20\r')).toMatch(
    /Player 1 fires here.*Player 2 fires here[^]*Player 2 to fire/,
  );
  expect(screens.find('x').x).toBeLessThan(3);
});

it.each(['classic', 'arsenal'] as const)(
  'at 80x24, %s has both grids in pixel art, and Tab swaps them',
  (preset) => {
    const screens = inGame(
      playGame(PRESETS[preset], CLASSIC_FLEETS, '', { players: against('easy') }),
    );
    expect(screens.lines[0]).toMatch(/Enemy waters.*Your fleet/);
    expect(screens.lines[1]).toMatch(/A {3}B {3}C.* J .*A B C D E F G H I J/);
    expect(screens.lines.slice(2, 12).join('')).not.toMatch(/[·▲■]/);
    screens.press(`\t${KEY.down}`);
    expect(screens.text).toMatch(/^ *Your fleet.*Enemy waters[^]*Looking at: A2/);
  },
);

it('a tall window has cells 4 columns wide, over a small grid that a click brings up', () => {
  const game = playGame(PRESETS.classic, CLASSIC_FLEETS, '', { players: against('easy') });
  const screens = inGame(game, { width: 46, height: 40, depth: 'true' });
  const [large, small] = [screens.find('A   B   C'), screens.find('A B C')];
  expect(small.y).toBeGreaterThan(large.y + 20);
  expect(screens.clickAt(large.x + 8, large.y + 5)).toMatch(/Enemy waters[^]*Aim: C3/);
  expect(screens.clickAt(small.x + 2, small.y + 4)).toMatch(/Your fleet[^]*Looking at: B4/);
  expect(screens.find('A   B   C')).toEqual(large);
});

it.each([
  ['apart', true],
  ['touching', false],
] as const)('where ships are %s, the corner of a hit is empty water: %s', (spacing, isEmpty) => {
  const fleet = 'A1-B1 E5';
  const screens = inGame(
    playGame({ ...smallRules([2, 1]), spacing, shots: 'again' }, [fleet, fleet], 'A1'),
    { depth: '16', width: 50, height: 16 },
  );
  expect(screens.press('b2').includes('[·')).toBe(!isEmpty);
  expect(screens.press('\r').includes('No ship can be at B2.')).toBe(isEmpty);
});

it('the log names a ship that the computer sinks once', () => {
  const fleet = 'A1-B1 E5';
  const game = playGame(smallRules([2, 1]), [fleet, fleet], 'C3, E5', { players: against('easy') });
  expect(inGame(game).text).toMatch(/They sank your ship! \(Dinghy\) It lay at E5\. *\n/);
});
