import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { audit } from '../../src/game/audit.js';
import { allCells, formatCell } from '../../src/game/cell.js';
import { PRESETS } from '../../src/game/presets.js';
import { completeFleet } from '../../src/game/random-fleet.js';
import { seededRandom } from '../../src/game/random.js';
import { cellsOf } from '../../src/game/ship.js';
import { dealGame } from '../../src/match/new-game.js';
import type { SavedGame } from '../../src/record/record.js';
import { DEFAULT_SETTINGS } from '../../src/settings/settings.js';
import { parseLine } from '../../src/terminal/glyphs.js';
import { LOOKS } from '../../src/ui/board/looks.js';
import { drawRow } from '../../src/ui/board/row.js';
import { finishFor } from '../../src/ui/look/finish.js';
import { atHome, inGame } from '../support/app.js';
import { KEY } from '../support/full-screen.js';
import {
  against,
  anyRules,
  anySeed,
  holds,
  playRandomGame,
  setup,
  TWO_PEOPLE,
} from '../support/games.js';

const anySize = fc.record({
  width: fc.integer({ min: 40, max: 170 }),
  height: fc.integer({ min: 16, max: 55 }),
});

/** The same game with the ships that were never hit moved, wherever the answers allow it. */
function withShipsMoved({ record, game }: SavedGame, seats: (0 | 1)[], seed: number): SavedGame {
  const random = seededRandom(seed, 'moved');
  const fleets = record.fleets.map((fleet, seat) => {
    const chart = game.charts[1 - seat]!;
    const fired = chart.shots.map((shot) => formatCell(shot.cell));
    const struck = fleet.map((ship) =>
      cellsOf(ship!).some((cell) => fired.includes(formatCell(cell))) ? ship : null,
    );
    const drawn = Array.from({ length: seats.includes(seat) ? 30 : 0 }, () =>
      completeFleet(game.rules, struck, random),
    );
    return drawn.find((moved) => moved && !audit(game.rules, moved, chart)) ?? fleet;
  });
  return { game, record: { ...record, fleets } };
}

it('draws the same frames wherever the unhit ships of another player lie', () => {
  let differed = 0;
  holds(
    fc.property(anyRules(14, 6), anySeed, fc.boolean(), anySize, (rules, seed, solo, size) => {
      const players = solo ? against('easy') : TWO_PEOPLE;
      const states = playRandomGame({ ...rules, placement: 'random' }, seed, { players });
      const early = states.slice(0, 9).findLast(({ game }) => !game.outcome && game.turn === 0)!;
      const moved = withShipsMoved(early, solo ? [1] : [0, 1], seed);
      if (JSON.stringify(moved.record.fleets) !== JSON.stringify(early.record.fleets)) differed++;
      const [one, other] = [early, moved].map((saved) => inGame(saved, size));
      for (const keys of ['', 'ijl', '\t', '\t21', '32', `${KEY.escape}?`, `${KEY.escape}v`]) {
        one!.press(keys);
        other!.press(keys);
        expect(JSON.stringify(other!.frame)).toBe(JSON.stringify(one!.frame));
      }
    }),
    12,
  );
  expect(differed).toBeGreaterThan(6);
});

it('keeps the cursor, the aim and the menu in view, for any rules at any size', () => {
  holds(
    fc.property(anyRules(), anySize, (rules, size) => {
      const players = [
        { kind: 'human', name: 'A twenty-column name' },
        { kind: 'human', name: '山田太郎山田太郎山田' },
      ] as const;
      const screens = inGame(
        dealGame('game', setup({ ...rules, placement: 'random' }, { players })),
        size,
      );
      const shown = screens.press('lj'.repeat(26));
      expect(shown).toContain(`Aim: ${formatCell(allCells(rules).at(-1)!)}`);
      expect(shown).toMatch(/\[[ ·]+\]/);
      for (const entry of ['1 launch torpedo', '2 scores', '3 boards', '4 quit'])
        expect(shown).toContain(entry);
    }),
    40,
  );
});

it.each(['classic', 'torpedo'] as const)('fits both whole grids of %s in 80x24', (preset) => {
  const rules = { ...PRESETS[preset], placement: 'random' } as const;
  const { lines } = inGame(dealGame('game', setup(rules)));
  const rows = lines.filter((line) => line.split('·').length === 2 * rules.width + 1);
  expect(rows).toHaveLength(rules.height);
});

it('survives any keys, clicks and sizes', () => {
  const keys = [
    ...'\r\r\r \tjjkhlxcruiv123sbpwgmyn?',
    KEY.escape,
    KEY.down,
    KEY.left,
    KEY.end,
    '1a1\r',
    'xc',
  ];
  const step = fc.oneof(
    { weight: 12, arbitrary: fc.constantFrom(...keys) },
    { weight: 2, arbitrary: fc.tuple(fc.nat(90), fc.nat(30)) },
    {
      weight: 1,
      arbitrary: fc.record({
        width: fc.integer({ min: 1, max: 120 }),
        height: fc.integer({ min: 1, max: 40 }),
      }),
    },
  );
  holds(
    fc.property(
      anyRules(8, 4),
      anySeed,
      fc.array(step, { minLength: 40, maxLength: 40 }),
      (rules, seed, steps) => {
        const states = playRandomGame(rules, seed);
        const screens =
          seed % 3 === 0 ? atHome([states.at(-1)!]) : inGame(states.at(seed % 3 === 1 ? 0 : -1)!);
        let size = { width: 80, height: 24 };
        for (const one of steps) {
          if (screens.done) break;
          if (typeof one === 'string') screens.press(one);
          else if (Array.isArray(one)) screens.clickAt(...one);
          else screens.resize((size = one).width, one.height);
          expect(screens.frame.map((row) => row.length)).toEqual(
            new Array(size.height).fill(size.width),
          );
        }
      },
    ),
    10,
  );
});

it.each(
  [1, 2, 3, 4, 7].flatMap(
    (width) =>
      [
        [width, false],
        [width, true],
      ] as const,
  ),
)('tells every state of a cell %i wide apart without colour (ASCII: %s)', (width, ascii) => {
  const cell = { width, height: { 4: 2, 7: 3 }[width] ?? 1 };
  const { standIn } = finishFor({ ...DEFAULT_SETTINGS, color: false, ascii }, 'true');
  const aimed =
    width > 1 ? Object.values(LOOKS).map((look) => ({ ...look, brackets: 'cursor' })) : [];
  const pictureOf = (look) =>
    Array.from({ length: cell.height }, (_, line) => drawRow([look], cell, line, 0))
      .flatMap((text) => parseLine(text, { ink: 0, surface: 0, bold: false }))
      .map(({ char }) => standIn(char) ?? char)
      .join('');
  const pictures = [...Object.values(LOOKS), ...aimed].map(pictureOf);
  expect(new Set(pictures).size).toBe(pictures.length);
});
