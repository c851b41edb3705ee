import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { beliefOf, chancesOf, GLANCE } from '../../../src/ai/computer/belief.js';
import { readChart } from '../../../src/ai/computer/evidence.js';
import { leanOf, peopleLikings } from '../../../src/ai/computer/priors.js';
import { oddsOf } from '../../../src/ai/odds.js';
import { indexOf } from '../../../src/game/cell.js';
import { emptyChart, shipsAfloat } from '../../../src/game/chart.js';
import { PRESETS } from '../../../src/game/presets.js';
import { randomFleet } from '../../../src/game/random-fleet.js';
import { seededRandom } from '../../../src/game/random.js';
import { cellError } from '../../../src/game/reducer.js';
import { cellsOf } from '../../../src/game/ship.js';
import { anyRules, anySeed, fleet, holds } from '../../support/games.js';
import { fireAt, meanOver, volleyOf } from '../../support/shooting.js';

const { tabletop, classic } = PRESETS;
const ON_THE_EDGE = fleet('A1-A5 J1-J4 C10-E10 H10-J10 A9-A10');
const IN_THE_MIDDLE = fleet('C3-C7 H3-H6 E3-E5 E7-G7 F4-G4');

test("a person's expected fleet matches the counts of real games, within 1.5 points a cell", () => {
  const table = readFileSync(
    new URL('../../fixtures/people-placements.csv', import.meta.url),
    'utf8',
  );
  const shares = table
    .split('\n')
    .filter((line) => /^\d/.test(line))
    .flatMap((line) =>
      line
        .split(',')
        .slice(1)
        .map((games) => Number(games) / 56_837),
    );
  const prior = peopleLikings(tabletop);
  const chances = chancesOf(beliefOf(readChart(tabletop, emptyChart(tabletop)), GLANCE, prior));
  expect(shares).toHaveLength(100);
  expect(Math.max(...shares.map((share, cell) => Math.abs(share - chances[cell]!)))).toBeLessThan(
    0.015,
  );
});

test.each([tabletop, classic, { ...tabletop, width: 17, height: 6 }])(
  'the odds for people favour a corner, and still add up to the fleet',
  (rules) => {
    const [people, uniform] = (['people', 'uniform'] as const).map(
      (expected) => oddsOf(rules, emptyChart(rules), expected).chances,
    );
    expect(people![0]).toBeGreaterThan(uniform![0]! * 1.5);
    expect(people![indexOf(rules, { col: 4, row: 3 })]).toBeLessThan(
      uniform![indexOf(rules, { col: 4, row: 3 })]!,
    );
    expect(people!.reduce((a, b) => a + b)).toBeCloseTo(17, 1);
  },
);

test('the lean is corrected by the wrecks of this game, and by past fleets', () => {
  const afterSinking = (ships: typeof ON_THE_EDGE) =>
    leanOf(
      tabletop,
      [],
      readChart(tabletop, fireAt(tabletop, ships, ships.slice(0, 3).flatMap(cellsOf))),
    );
  const atFirst = leanOf(tabletop, []);
  expect(afterSinking(ON_THE_EDGE)).toBeGreaterThan(atFirst + 0.5);
  expect(afterSinking(IN_THE_MIDDLE)).toBeLessThan(atFirst - 0.3);
  expect(leanOf(tabletop, [ON_THE_EDGE, ON_THE_EDGE])).toBeGreaterThan(1.9);
  expect(leanOf(tabletop, [IN_THE_MIDDLE, IN_THE_MIDDLE])).toBeLessThan(0.05);
});

test('expecting a person, hard sinks a fleet on the edge sooner', () => {
  const shotsFor = (expected: string) =>
    meanOver(4, (seed) => {
      let chart = emptyChart(tabletop);
      while (shipsAfloat(chart) > 0) {
        chart = fireAt(
          tabletop,
          ON_THE_EDGE,
          volleyOf('hard', tabletop, chart, seed, { expect: expected }),
          chart,
        );
      }
      return chart.shots.length;
    });
  expect(shotsFor('people')).toBeLessThan(shotsFor('uniform') - 5);
});

test('expecting a person with a past, hard fires legally under any rules', () => {
  const property = fc.property(anyRules(12), anySeed, (rules, seed) => {
    const [hidden, past] = [0, 1].map((game) => randomFleet(rules, seededRandom(seed, game)));
    const more = { expect: 'people', effort: 2, pastFleets: [past] };
    let chart = emptyChart(rules);
    while (shipsAfloat(chart) > 0 && chart.shots.length < 12) {
      const volley = volleyOf('hard', rules, chart, seed, more);
      expect(volley.map((cell) => cellError(rules, chart, cell))).toEqual([null]);
      chart = fireAt(rules, hidden!, volley, chart);
    }
  });
  holds(property, 8);
});
