import { expect, test } from '@jest/globals';
import { meanTrial, reviewFleet } from '../../../src/ai/coach/fleet-review.js';
import { gradeVolley } from '../../../src/ai/coach/grade.js';
import { noticedHabits } from '../../../src/ai/coach/noticed-habits.js';
import { leaningFleet } from '../../../src/ai/computer/hider.js';
import { isAlongEdge } from '../../../src/ai/computer/placements.js';
import { allCells, indexOf, type Cell } from '../../../src/game/cell.js';
import { PRESETS } from '../../../src/game/presets.js';
import { randomFleet } from '../../../src/game/random-fleet.js';
import { seededRandom, shuffled } from '../../../src/game/random.js';
import { fleetOfLengths } from '../../../src/game/rules.js';
import { cellsOf } from '../../../src/game/ship.js';
import {
  describeExposure,
  describeHabits,
  describeSurvival,
} from '../../../src/text/coach/fleet.js';
import { describeLead, raceOf } from '../../../src/text/coach/race.js';
import { describeLevel, describeScale } from '../../../src/text/coach/summary.js';
import { CLASSIC_FLEETS, fleet, playGame, smallRules, TWO_PEOPLE } from '../../support/games.js';
import { fireAt } from '../../support/shooting.js';

const { classic, tabletop } = PRESETS;
const usual = meanTrial(tabletop, [1]);

test("the trials' shooter is as strong as hard is measured to be", () => {
  expect(Math.abs(usual.shots - 43.9)).toBeLessThan(1.2);
  expect(Math.abs(meanTrial(classic, [1]).shots - 38.6)).toBeLessThan(1.2);
  expect(meanTrial(tabletop, [5]).shots).toBeGreaterThan(usual.shots + 4);
});

test('a trial ends though its volley is larger than the water left', () => {
  const { shots } = meanTrial(smallRules([3, 2]), [20]);
  expect(shots).toBeGreaterThanOrEqual(5);
  expect(shots).toBeLessThanOrEqual(25);
});

test('a fleet on the edge lasts longer than a random one, and its ship in the middle is exposed', () => {
  const review = reviewFleet(tabletop, fleet('A1-A5 G1-J1 E5-E7 H10-J10 A10-B10'), [1]);
  expect(describeSurvival(review)).toMatch(
    /^Your fleet was harder to find than most: the hard computer would need about 5\d shots to sink it, \d+ more than usual/,
  );
  expect(describeExposure(tabletop, review)).toMatch(/^Your Submarine is in an obvious place/);
  const twins = { ...tabletop, fleet: fleetOfLengths([5, 4, 3, 3, 2]) };
  expect(describeExposure(twins, review)).toMatch(/^Your Destroyer at E5-E7 is in /);
});

test('the race counts hits by turn, and finds the last change of lead', () => {
  const { game } = playGame(classic, CLASSIC_FLEETS, 'A10,J5, A1,A2,J5, J6, J6');
  expect(raceOf(game)).toEqual([
    [0, 1, 1],
    [0, 2, 2],
  ]);
  expect(describeLead({ game, players: TWO_PEOPLE })).toBe(
    'Player 2 had more hits from turn 1 to the end.',
  );
});

test('a score is placed among the levels, on a scale that names no other rules', () => {
  expect([30, 70, 81, 90, 99].map((score) => describeLevel(score, classic))).toEqual([
    'not yet as good as the easy computer',
    'between the easy and medium computers',
    'as good as the medium computer',
    'between the medium and hard computers',
    'as good as the hard computer',
  ]);
  expect(describeScale(smallRules([3], { shots: 3 }))).toBe(describeScale(PRESETS.salvo));
  expect(describeScale(PRESETS.arsenal)).not.toMatch(/tabletop/);
});

test.each([
  [
    'the edge',
    (seed: number) =>
      leaningFleet(tabletop, seededRandom(seed), (at) => (isAlongEdge(tabletop, at) ? 1 : 1e-9)),
    /40 of your last 40 ships along the edge/,
  ],
  [
    'spacing',
    (seed: number) => randomFleet(classic, seededRandom(seed)),
    /kept your ships apart in 8 of your last 8/,
  ],
  ['one place', () => fleet(CLASSIC_FLEETS[0]), /a ship at I1-I2 in 8 of your last 8/],
  ['none', (seed: number) => randomFleet(tabletop, seededRandom(seed)), /has spotted no habit/],
])('tells the habit that hard has noticed: %s', (_, fleetFor, words) => {
  const fleets = Array.from({ length: 8 }, (_, seed) => fleetFor(seed));
  expect(describeHabits(noticedHabits(tabletop, { fleets, hunts: [] }))).toMatch(words);
});

test('tells a habit as the grid is drawn', () => {
  const habits = [
    { trait: 'direction', kind: 0, times: 9, outOf: 10 },
    { trait: 'searching', where: 'quarter', kind: 1 },
  ];
  expect(describeHabits(habits, 'columns')).toMatch(/side to side.*top right/);
  expect(describeHabits(habits, 'rows')).toMatch(/top to bottom.*bottom left/);
});

test('tells where a player searches late, and invents nothing of one who searches anywhere', () => {
  const wordsFor = (order: (seed: number) => Cell[]) => {
    const hunts = [0, 1, 2, 3].map((seed) => ({
      fleet: randomFleet(tabletop, seededRandom(seed)),
      shots: order(seed).slice(0, 45),
    }));
    return describeHabits(noticedHabits(tabletop, { fleets: [], hunts }));
  };
  expect(wordsFor(() => allCells(tabletop))).toMatch(/slow to look for ships in the bottom/);
  expect(wordsFor((seed) => shuffled(seededRandom(seed), allCells(tabletop)))).toMatch(
    /spotted no habit/,
  );
});

test.each(['touching', 'apart'] as const)(
  'on a large grid, no cell under a ship is called empty: %s',
  (spacing) => {
    const rules = {
      ...tabletop,
      spacing,
      width: 17,
      height: 17,
      fleet: fleetOfLengths([5, 5, 4, 4, 3, 3, 2, 2]),
    };
    for (const shots of [10, 40, 120, 230]) {
      const random = seededRandom(shots);
      const ships = randomFleet(rules, random);
      const order = shuffled(random, allCells(rules));
      const chart = fireAt(rules, ships, order.slice(0, shots));
      const { odds } = gradeVolley({ rules, chart, expect: 'people' }, [order[shots]!]);
      const unhit = ships
        .flatMap(cellsOf)
        .map((cell) => indexOf(rules, cell))
        .filter((cell) => chart.marks[cell] === 'unknown');
      expect(unhit.filter((cell) => !(odds.chances[cell]! > 0))).toEqual([]);
    }
  },
);
