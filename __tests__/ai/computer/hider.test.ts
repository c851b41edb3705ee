import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { chooseFleet } from '../../../src/ai/computer/hider.js';
import { indexOf } from '../../../src/game/cell.js';
import { draftError } from '../../../src/game/fleet.js';
import { LEVELS, type Level } from '../../../src/game/player.js';
import { PRESETS } from '../../../src/game/presets.js';
import { seededRandom } from '../../../src/game/random.js';
import { cellsOf } from '../../../src/game/ship.js';
import { anyRules, anySeed, holds, smallRules } from '../../support/games.js';

const { tabletop } = PRESETS;
const fleetsOf = (level: Level) =>
  Array.from({ length: 300 }, (_, game) => chooseFleet(level, tabletop, seededRandom(game)));

test.each(LEVELS)('%s lays a legal fleet under any rules', (level) => {
  const property = fc.property(anyRules(14), anySeed, (rules, seed) => {
    expect(draftError(rules, chooseFleet(level, rules, seededRandom(seed)))).toBeNull();
  });
  holds(property, 15);
});

test('hard lays a legal fleet where no ship has room to move', () => {
  const rules = smallRules([5, 5, 5], { spacing: 'apart' });
  expect(draftError(rules, chooseFleet('hard', rules, seededRandom(1)))).toBeNull();
});

test('hard leans its shortest ship to the edge, but not always', () => {
  const shareOnEdge = (level: Level) =>
    fleetsOf(level).filter((fleet) =>
      cellsOf(fleet.at(-1)!).some(({ col, row }) => col % 9 === 0 || row % 9 === 0),
    ).length / 300;
  const share = shareOnEdge('hard');
  expect(share).toBeGreaterThan(shareOnEdge('medium') + 0.25);
  expect(share).toBeLessThan(0.95);
});

test('no cell holds a ship in more than 35% of the fleets of hard', () => {
  const counts = new Array<number>(100).fill(0);
  for (const cell of fleetsOf('hard').flat().flatMap(cellsOf)) counts[indexOf(tabletop, cell)]!++;
  expect(Math.max(...counts)).toBeLessThanOrEqual(0.35 * 300);
});
