import { createHash } from 'node:crypto';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { characterFleet } from '../../../../src/ai/computer/character.js';
import { allShips, patternFit } from '../../../../src/ai/computer/patterns.js';
import { placementOf } from '../../../../src/ai/computer/placements.js';
import { draftError } from '../../../../src/game/fleet.js';
import { seededRandom } from '../../../../src/game/random.js';
import {
  enemyOf,
  keepsHabit,
  VOYAGE_RULES as rules,
} from '../../../../src/session/modes/voyage/enemies.js';
import { HABITS } from '../../../../src/session/modes/voyage/habits.js';
import { describeHabit } from '../../../../src/text/modes/voyage-habit.js';
import { fleet, holds, ship } from '../../../support/games.js';

const ALL = Object.values(HABITS).flat();
const firstOf = (voyage: number, count: number) =>
  Array.from({ length: count }, (_, at) => enemyOf(voyage, at + 1));
const fits = (trait, text: string) =>
  patternFit(allShips(trait), placementOf(rules, ship(text)), rules, []) === 1;

test.each([
  ['north-half', 'H1-H4', 'H2-H5'],
  ['south-half', 'A5-A8', 'A4-B4'],
  ['west-half', 'A8-D8', 'E1-E2'],
  ['east-half', 'E1-H1', 'D1-E1'],
  ['north-west', 'B5-E5', 'A5-A6'],
  ['north-east', 'D2-D5', 'C1-D1'],
  ['south-west', 'E4-E7', 'F8-G8'],
  ['south-east', 'D4-G4', 'H3-H4'],
  ['inner-rows', 'A3-A6', 'A7-B7'],
  ['inner-columns', 'C1-F1', 'B4-B5'],
  ['outer-rows', 'D7-D8', 'D2-D3'],
  ['outer-columns', 'G4-H4', 'B4-C4'],
  ['coast', 'H3-H5', 'G3-H3'],
  ['offshore', 'B2-B5', 'B1-B2'],
  ['centre', 'C6-F6', 'F6-F7'],
  ['corners', 'G8-H8', 'H6-H7'],
  ['across', 'A1-B1', 'A1-A2'],
  ['down', 'A1-A2', 'A1-B1'],
])('%s holds for %s, and not for %s', (trait, kept, broken) => {
  expect([fits(trait, kept), fits(trait, broken)]).toEqual([true, false]);
});

test('a ship of three cells is long', () => {
  const habit = { long: ['across'], short: ['down'] } as const;
  expect(keepsHabit(habit, fleet('A1-C1 A3-A4'))).toBe(true);
  expect(keepsHabit(habit, fleet('A1-A3'))).toBe(false);
});

test.each(['columns', 'rows'] as const)(
  'with letters on the %s, 100 or more habits are each said in 15 words',
  (letters) => {
    const said = ALL.map((habit) => describeHabit(habit, letters));
    expect(new Set(said).size).toBe(ALL.length);
    expect(ALL.length).toBeGreaterThanOrEqual(100);
    expect(said.filter((words) => words.split(' ').length > 15)).toEqual([]);
  },
);

test('a habit is said as the grid is drawn', () => {
  const habit = allShips('north-half', 'across');
  expect(describeHabit(habit, 'columns')).toBe('Every ship lies across, in the north.');
  expect(describeHabit(habit, 'rows')).toBe('Every ship lies upright, in the west.');
});

test('a fleet can keep every habit, so dealing one never hangs', () => {
  const isKept = (hides, seed) =>
    keepsHabit(
      hides,
      characterFleet({ level: 'medium', slips: 0, hides }, rules, seededRandom(seed)),
    );
  expect(ALL.filter((habit) => ![1, 2, 3, 4].some((seed) => isKept(habit, seed)))).toEqual([]);
});

test('the first 20 enemies have 20 habits and names, and legal charts that keep the habit', () => {
  const property = fc.property(fc.integer({ min: 1, max: 999_999 }), (voyage) => {
    const enemies = firstOf(voyage, 20);
    expect(new Set(enemies.map(({ habit }) => habit)).size).toBe(20);
    expect(new Set(enemies.map(({ name }) => name)).size).toBe(20);
    for (const { habit, charts, fleet, name } of enemies) {
      expect(name.length).toBeLessThanOrEqual(20);
      expect(
        [fleet, ...charts].filter((one) => draftError(rules, one) || !keepsHabit(habit, one)),
      ).toEqual([]);
    }
  });
  holds(property, 4);
});

test('the charts never grow in number, and the enemies never run out', () => {
  expect([1, 6, 7, 15, 16, 25, 26, 500].map((at) => enemyOf(7, at).charts.length)).toEqual([
    4, 4, 3, 3, 2, 2, 1, 1,
  ]);
});

test('a number keeps its enemies, so that friends with any release meet the same', () => {
  const digest = createHash('sha256')
    .update(JSON.stringify(firstOf(7, 30)))
    .digest('hex');
  expect(digest.slice(0, 12)).toBe('14c4ee0aa74b');
});
