import { expect, it } from '@jest/globals';
import fc from 'fast-check';
import { audit } from '../../src/game/audit.js';
import { allCells, formatCell } from '../../src/game/cell.js';
import { PRESETS } from '../../src/game/presets.js';
import { completeFleet } from '../../src/game/random-fleet.js';
import { seededRandom } from '../../src/game/random.js';
import { cellsOf } from '../../src/game/ship.js';
import { dealGame } from '../../src/session/match/new-game.js';
import type { GameWithRecord } from '../../src/session/record.js';
import { atHome, inGame } from '../support/app.js';
import { KEY } from '../support/full-screen.js';
import {
  against,
  anyRules,
  anySeed,
  holds,
  playGame,
  playRandomGame,
  setup,
  TWO_PEOPLE,
} from '../support/games.js';
import { layoutFaults } from '../support/layout.js';

const anySize = fc.record({
  width: fc.integer({ min: 40, max: 170 }),
  height: fc.integer({ min: 16, max: 55 }),
});

/** The same game with the ships that were never hit moved, wherever the answers allow it. */
function withShipsMoved(
  { record, game }: GameWithRecord,
  seats: (0 | 1)[],
  seed: number,
): GameWithRecord {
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

it('draws the same frames wherever the unhit ships of another player lie', async () => {
  let differed = 0;
  const cases = [anyRules(14, 6), anySeed, fc.boolean(), anySize] as const;
  const property = fc.asyncProperty(...cases, async (rules, seed, solo, size) => {
    const players = solo ? against('easy') : TWO_PEOPLE;
    const states = playRandomGame({ ...rules, placement: 'random' }, seed, { players });
    const early = states.slice(0, 9).findLast(({ game }) => !game.outcome && game.turn === 0)!;
    const moved = withShipsMoved(early, solo ? [1] : [0, 1], seed);
    if (JSON.stringify(moved.record.fleets) !== JSON.stringify(early.record.fleets)) differed++;
    const both = [early, moved].map((saved) => inGame(saved, { ...size, depth: 'true' }));
    const aim = `5${KEY.down}${KEY.right}`;
    for (const keys of ['', aim, '\t', '\t21', '32', KEY.escape, '?', KEY.escape, '6']) {
      for (const screens of both) screens.press(keys);
      for (const screens of both) await screens.wait();
      expect(JSON.stringify(both[1]!.frame)).toBe(JSON.stringify(both[0]!.frame));
    }
  });
  await fc.assert(property, { seed: 1, numRuns: 12 });
  expect(differed).toBeGreaterThan(6);
});

it.each([
  [120, 40, against('easy')],
  [160, 45, against('easy')],
  [160, 45, TWO_PEOPLE],
])(
  'at %ix%i, no frame of a hit or a sinking tells which ship was hit',
  async (width, height, players) => {
    // A1 and A2 are on the Aircraft Carrier in one, and on two other ships in the other.
    const enemies = ['A1-A5 C1-C4 E1-E3 G1-G3 J9-J10', 'C5-G5 C7-F7 A1-C1 A2-C2 J9-J10'];
    const options = { width, height, depth: 'true', settings: { animation: true } } as const;
    const rules = { ...PRESETS.tabletop, shots: 'again' } as const;
    const both = enemies.map((enemy) =>
      inGame(playGame(rules, [enemies[0]!, enemy], '', { players }), options),
    );
    const frames = new Set<string>();
    for (const [keys, ticks] of [
      ['a1\ra2\r', 5],
      ['j9\rj10\r', 15],
    ] as const) {
      for (const screens of both) screens.press(keys);
      for (let tick = 0; tick < ticks; tick++) {
        await both[0]!.wait(70);
        await both[1]!.wait();
        frames.add(JSON.stringify(both[0]!.frame));
        expect(JSON.stringify(both[1]!.frame) === JSON.stringify(both[0]!.frame)).toBe(true);
      }
    }
    expect(frames.size).toBeGreaterThan(12);
  },
);

it.each([
  [80, 24, TWO_PEOPLE],
  [160, 45, against('easy')],
])(
  'at %ix%i, no frame of a named sinking tells where the wreck lies',
  async (width, height, players) => {
    // The Patrol Boat is E5-E6 in one, and E6-E7 in the other.
    const enemies = ['D7-F7 A10-C10 E5-E6', 'D5-F5 A10-C10 E6-E7'].map(
      (ships) => `A1-A5 J1-J4 ${ships}`,
    );
    const options = { width, height, depth: 'true', settings: { animation: true } } as const;
    const rules = { ...PRESETS.tabletop, shots: 'again', sinkings: 'named' } as const;
    const both = enemies.map((enemy) =>
      inGame(playGame(rules, [enemies[0]!, enemy], 'E5, E7', { players }), options),
    );
    for (const screens of both) expect(screens.press('e6\r')).toContain('Patrol Boat sunk!');
    for (const keys of ['', '', '', '', '', '5', '21', '31']) {
      for (const screens of both) screens.press(keys);
      await both[0]!.wait(210);
      await both[1]!.wait();
      expect(JSON.stringify(both[1]!.frame) === JSON.stringify(both[0]!.frame)).toBe(true);
    }
  },
);

it('keeps the cursor, the aim and the menu in view, for any rules at any size', () => {
  holds(
    fc.property(anyRules(), anySize, (rules, size) => {
      const players = [
        { kind: 'human', name: 'A twenty-column name' },
        { kind: 'human', name: '山田太郎山田太郎山田' },
      ] as const;
      const screens = inGame(
        dealGame('game', setup({ ...rules, placement: 'random' }, { players })),
        { ...size, depth: '16' },
      );
      const shown = screens.press((KEY.right + KEY.down).repeat(26));
      expect(shown).toContain(`Aim: ${formatCell(allCells(rules).at(-1)!)}`);
      expect(shown).toMatch(/\[[ ·]+\]?/);
      for (const entry of ['2 scores', '3 boards', '4 quit', 'Esc menu'])
        expect(shown).toContain(entry);
    }),
    40,
  );
});

it('loses no text after any keys, clicks and sizes', () => {
  const keys = [
    ...'\r\r\r \tjjkhlxcruiv12356789sbpwgmyn?',
    KEY.escape,
    KEY.down,
    KEY.left,
    KEY.end,
    '1a1\r',
    'x5',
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
          if (typeof one === 'string') screens.press(one);
          else if (Array.isArray(one)) screens.clickAt(...one);
          else screens.resize((size = one).width, one.height);
          if (size.width >= 40 && size.height >= 16) expect(layoutFaults(screens)).toEqual([]);
        }
      },
    ),
    10,
  );
});
