import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { chooseFleet } from '../../../src/ai/computer/hider.js';
import { findsOf, type Hunt } from '../../../src/ai/computer/hunts.js';
import { placementOf } from '../../../src/ai/computer/placements.js';
import { playBatch } from '../../../src/arena/bench/play.js';
import { allCells, type Cell } from '../../../src/game/cell.js';
import { draftError } from '../../../src/game/fleet.js';
import { PRESETS } from '../../../src/game/presets.js';
import { randomFleet } from '../../../src/game/random-fleet.js';
import { seededRandom, shuffled } from '../../../src/game/random.js';
import { cellsOf } from '../../../src/game/ship.js';
import { anyRules, anySeed, cells, fleet, holds, smallRules } from '../../support/games.js';
import { meanOver } from '../../support/shooting.js';

const { tabletop } = PRESETS;

/** Hunts of 40 shots, drawn from the cells that the enemy likes. */
const huntsOf = (games: number, likes: (cell: Cell) => boolean): Hunt[] =>
  Array.from({ length: games }, (_, game) => ({
    fleet: randomFleet(tabletop, seededRandom(game)),
    shots: shuffled(seededRandom(game, 'shots'), allCells(tabletop).filter(likes)).slice(0, 40),
  }));

/** The share of the cells of hard's ships that pass the test. */
const shareOf = (hunts: Hunt[], passes: (cell: Cell) => boolean) =>
  meanOver(
    20,
    (seed) =>
      chooseFleet('hard', tabletop, seededRandom(seed), hunts).flatMap(cellsOf).filter(passes)
        .length / 17,
  );

const isTop = ({ row }: Cell) => row < 5;
const isEdge = ({ col, row }: Cell) => col % 9 === 0 || row % 9 === 0;

test('a shot that follows up a hit is no sign of where the enemy searches', () => {
  const rules = smallRules([2]);
  const { found, due } = findsOf(rules, { fleet: fleet('A1-A2'), shots: cells('E5 A1 B1 A2 B2') });
  const ids = fleet('D5-E5 B1-C1 B2-C2 C4-D4').map((ship) => placementOf(rules, ship).id);
  expect(ids.map((id) => found[id])).toEqual([1, 0, 1, 0]);
  // Of 40 placements, the first shot reached 2, and the second 2 more.
  expect(due[ids[0]!]).toBeCloseTo(2 / 40);
  expect(due[ids[1]!]).toBeCloseTo(2 / 40 + 2 / 38);
});

test.each([
  ['the top half', isTop],
  ['the edge', isEdge],
])('hard keeps away from an enemy who searches %s', (_, likes) => {
  expect(shareOf([], likes)).toBeGreaterThan(0.25);
  expect(shareOf(huntsOf(6, likes), likes)).toBeLessThan(0.03);
});

test('hard stops going where the enemy used to look last, once they look there first', () => {
  const ambush = [...huntsOf(10, isTop), ...huntsOf(2, (cell) => !isTop(cell))];
  expect(shareOf(ambush, isTop)).toBeGreaterThan(0.35);
});

test('within a match, hard comes to hide far better from the density shooter', () => {
  const meanShots = (match: number) => {
    const plan = {
      rules: tabletop,
      level: 'density',
      fleets: 'hard',
      games: 60,
      seed: 5,
      learn: false,
      match,
      expect: 'uniform',
      effort: 1,
    } as const;
    return meanOver(60 / match, (at) => {
      const games = [...playBatch(plan, { from: at * match, to: (at + 1) * match })];
      return meanOver(match, (game) => games[game]!.shots.length);
    });
  };
  expect(meanShots(30)).toBeGreaterThan(meanShots(1) + 4);
});

test('hard lays a legal fleet after any hunts, under any rules', () => {
  const property = fc.property(anyRules(14), anySeed, (rules, seed) => {
    const random = seededRandom(seed);
    const hunts = [0, 1, 30, 1000].map((shots) => ({
      fleet: randomFleet(rules, random),
      shots: shuffled(random, allCells(rules)).slice(0, shots),
    }));
    expect(draftError(rules, chooseFleet('hard', rules, random, hunts))).toBeNull();
  });
  holds(property, 15);
});
