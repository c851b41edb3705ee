import { expect, test } from '@jest/globals';
import { reviewFleet } from '../../../src/ai/coach/fleet-review.js';
import { gradeVolley } from '../../../src/ai/coach/grade.js';
import { accountOf } from '../../../src/ai/coach/luck.js';
import { noticedHabits } from '../../../src/ai/coach/noticed-habits.js';
import { meanTrial } from '../../../src/ai/coach/quick-shooter.js';
import { lastLead, raceOf } from '../../../src/ai/coach/race.js';
import { isAlongEdge } from '../../../src/ai/computer/habits.js';
import { leaningFleet } from '../../../src/ai/computer/hider.js';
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
import { describeDecider, describeLevel, describeScale } from '../../../src/text/coach/summary.js';
import {
  cells,
  CLASSIC_FLEETS,
  fleet,
  playGame,
  smallRules,
  TWO_PEOPLE,
} from '../../support/games.js';
import { fireAt } from '../../support/shooting.js';

const { classic, tabletop } = PRESETS;
const usual = meanTrial(tabletop, [1]);

test("the trials' shooter is as strong as hard is measured to be", () => {
  expect(Math.abs(usual.hits.at(-1)! - 43.9)).toBeLessThan(1.2);
  expect(Math.abs(meanTrial(classic, [1]).hits.at(-1)! - 38.6)).toBeLessThan(1.2);
  expect(meanTrial(tabletop, [5]).hits.at(-1)).toBeGreaterThan(usual.hits.at(-1)! + 4);
});

test('a fleet on the edge lasts longer than a random one, and its ship in the middle is exposed', () => {
  const review = reviewFleet(tabletop, fleet('A1-A5 G1-J1 E5-E7 H10-J10 A10-B10'), [1], usual);
  expect(describeSurvival(review)).toMatch(
    /^Well hidden: a strong shooter needs about 5\d shots, and 4\d /,
  );
  expect(describeExposure(tabletop, review)).toMatch(/^Most exposed: the Submarine, /);
  const twins = { ...tabletop, fleet: fleetOfLengths([5, 4, 3, 3, 2]) };
  expect(describeExposure(twins, review)).toMatch(/^Most exposed: the Destroyer at E5-E7, /);
});

test('a game without a miss is all luck, and the account adds up', () => {
  const ships = fleet(CLASSIC_FLEETS[0]);
  const account = accountOf(tabletop, fireAt(tabletop, ships, ships.flatMap(cellsOf)), 2.4, usual);
  expect(account).toMatchObject({ shots: 17, cost: 2, luck: account.usual + 2 - 17 });
  expect(account.usual).toBe(Math.round(usual.hits.at(-1)!));
});

test('ships found and left afloat count as progress, not as bad luck', () => {
  const usualFor = (shots: string) =>
    accountOf(tabletop, fireAt(tabletop, fleet(CLASSIC_FLEETS[1]), cells(shots)), 0, usual).usual;
  expect(usualFor('B10 I10 F8')).toBeGreaterThan(usualFor('A10 B10 C10') + 3);
});

test('the race counts hits by turn, and finds the last change of lead', () => {
  const { game } = playGame(classic, CLASSIC_FLEETS, 'A10,J5, A1,A2,J5, J6, J6');
  const race = raceOf(game);
  expect(race).toEqual({
    hits: [
      [0, 1, 1],
      [0, 2, 2],
    ],
    turns: [1, 1, 1, 1, 1, 2, 2],
  });
  expect(lastLead(race)).toEqual({ seat: 1, turn: 1 });
});

test.each([
  [
    [1, 0],
    [9, 2],
    'Skill decided it: skill was worth 8 shots to Player 1, and luck was worth 2 shots to Player 2.',
  ],
  [
    [5, 6],
    [4, 0],
    'Luck decided it: luck was worth 6 shots to Player 1, and skill was worth 1 shot to Player 2.',
  ],
  [[3, 0], [3, 0], 'It came down to the last shots: skill was even, and luck was even.'],
])('says what decided the game: %j against %j', (winner, loser, sentence) => {
  const { game } = playGame(smallRules([1]), ['A1', 'B2'], 'C3, C3, B2');
  const account = ([cost, luck]: number[]) => ({ shots: 9, usual: 9, cost: cost!, luck: luck! });
  expect(describeDecider({ game, players: TWO_PEOPLE }, [account(winner), account(loser)])).toBe(
    sentence,
  );
});

test('a score is placed among the levels, and a borrowed scale says so', () => {
  expect([30, 70, 81, 90, 99].map((score) => describeLevel(score, classic))).toEqual([
    'below easy',
    'between easy and medium',
    'level with medium',
    'between medium and hard',
    'level with hard',
  ]);
  expect(describeScale(classic)).not.toContain('measured on');
  expect(describeScale(smallRules([3], { shots: 3 }))).toContain('as measured on salvo');
});

test.each([
  [
    'the edge',
    (seed: number) =>
      leaningFleet(tabletop, seededRandom(seed), (at) => (isAlongEdge(tabletop, at) ? 1 : 1e-9)),
    /along the edge: 40 of your last 40/,
  ],
  [
    'spacing',
    (seed: number) => randomFleet(classic, seededRandom(seed)),
    /keep ships apart: 8 of your last 8/,
  ],
  ['one place', () => fleet(CLASSIC_FLEETS[0]), /a ship at I1-I2: 8 of your last 8/],
  ['none', (seed: number) => randomFleet(tabletop, seededRandom(seed)), /^Hard has found no habit/],
])('tells the habit that hard has noticed: %s', (_, fleetFor, words) => {
  const fleets = Array.from({ length: 8 }, (_, seed) => fleetFor(seed));
  expect(describeHabits(noticedHabits(tabletop, { fleets, hunts: [] })).join(' ')).toMatch(words);
});

test('tells where a player searches late, and invents nothing of one who searches anywhere', () => {
  const wordsFor = (order: (seed: number) => Cell[]) => {
    const hunts = [0, 1, 2, 3].map((seed) => ({
      fleet: randomFleet(tabletop, seededRandom(seed)),
      shots: order(seed).slice(0, 45),
    }));
    return describeHabits(noticedHabits(tabletop, { fleets: [], hunts })).join(' ');
  };
  expect(wordsFor(() => allCells(tabletop))).toMatch(/You search late for ships in the bottom/);
  expect(wordsFor((seed) => shuffled(seededRandom(seed), allCells(tabletop)))).toMatch(
    /found no habit/,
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
