import { describe, expect, test } from '@jest/globals';
import { beliefOf, chancesOf } from '../../../src/ai/computer/belief.js';
import { readChart } from '../../../src/ai/computer/evidence.js';
import { oddsOf } from '../../../src/ai/odds.js';
import { allCells, indexOf } from '../../../src/game/cell.js';
import { emptyChart, withShot } from '../../../src/game/chart.js';
import { PRESETS } from '../../../src/game/presets.js';
import { randomFleet } from '../../../src/game/random-fleet.js';
import { seededRandom, shuffled } from '../../../src/game/random.js';
import { fleetOfLengths, SPACINGS, type Rules } from '../../../src/game/rules.js';
import { cellsOf } from '../../../src/game/ship.js';
import { cell, cells, CLASSIC_FLEETS, fleet, smallRules } from '../../support/games.js';
import { bruteForceChances, fireAt } from '../../support/shooting.js';

function randomChart(rules: Rules, seed: number, shots: number) {
  const random = seededRandom(seed);
  const ships = randomFleet(rules, random);
  return { ships, chart: fireAt(rules, ships, shuffled(random, allCells(rules)).slice(0, shots)) };
}

const largestGap = (a: ArrayLike<number>, b: number[]) =>
  Math.max(...b.map((value, at) => Math.abs(value - a[at]!)));

describe.each(SPACINGS)('%s', (spacing) => {
  test.each([
    ['three sizes', smallRules([4, 3, 2], { spacing })],
    ['like ships', smallRules([3, 3, 2], { spacing, width: 6 })],
    ['one-cell ships', smallRules([3, 1, 1], { spacing })],
    ['named hits', smallRules([3, 3, 2], { spacing, nameHits: true })],
  ])('the odds equal brute force with %s', (_, rules) => {
    for (let shots = 3; shots < 22; shots += 2) {
      const { chart } = randomChart(rules, shots, shots);
      const { chances, exact } = oddsOf(rules, chart);
      const truth = bruteForceChances(rules, chart);
      expect(exact).toBe(true);
      expect(largestGap(chances, truth)).toBeLessThan(1e-9);
      expect(chances.map((chance) => chance === 0)).toEqual(truth.map((chance) => chance === 0));
    }
  });

  test.each([
    ['from explanations', Infinity, spacing === 'apart' ? 0.12 : 0.03],
    ['from density', 0, 0.25],
  ])('estimates %s are near brute force, and 0 only where it is', (_, steps, tolerance) => {
    const rules = smallRules([3, 3, 2], { spacing, width: 7, height: 6 });
    for (let seed = 0; seed < 4; seed++) {
      const { chart } = randomChart(rules, seed, 9);
      const effort = { spareShips: Infinity, steps, reach: 0 };
      const chances = chancesOf(beliefOf(readChart(rules, chart), effort));
      const truth = bruteForceChances(rules, chart);
      expect(largestGap(chances, truth)).toBeLessThan(tolerance);
      expect(truth.filter((chance, at) => chance > 0 && chances[at] === 0)).toEqual([]);
    }
  });
});

test('the opening is an estimate that adds up to the cells of the fleet', () => {
  const { chances, exact } = oddsOf(PRESETS.tabletop, emptyChart(PRESETS.tabletop));
  expect(exact).toBe(false);
  expect(chances.reduce((a, b) => a + b)).toBeCloseTo(17);
  expect(chances[44]).toBeGreaterThan(2 * chances[0]!);
});

test('between ships kept apart, the opening is within 0.02 of a count of random fleets', () => {
  const { classic } = PRESETS;
  const random = seededRandom(1);
  const shares = new Array<number>(100).fill(0);
  for (let drawn = 0; drawn < 3000; drawn++) {
    for (const { col, row } of randomFleet(classic, random).flatMap(cellsOf)) {
      // The grid's four mirror images are as likely, which makes the count four times as large.
      for (const x of [col, 9 - col])
        for (const y of [row, 9 - row]) shares[y * 10 + x]! += 1 / 12_000;
    }
  }
  expect(largestGap(oddsOf(classic, emptyChart(classic)).chances, shares)).toBeLessThan(0.02);
});

test('fired cells, and water beside a wreck or diagonal to a hit, have no chance', () => {
  const { classic } = PRESETS;
  const { chances } = oddsOf(
    classic,
    fireAt(classic, fleet(CLASSIC_FLEETS[0]), cells('I1 I2 C3 F9')),
  );
  const at = (names: string) => cells(names).map((one) => chances[indexOf(classic, one)]);
  expect(at('I1 C3 F9 H3 J1 B2 D4')).toEqual([0, 0, 0, 0, 0, 0, 0]);
  expect(at('C2 B3 I4')).not.toContain(0);
});

test('with hits too tangled to explain, every ship still lies on some chance', () => {
  const rules = {
    ...PRESETS.salvo,
    width: 20,
    height: 20,
    fleet: fleetOfLengths(Array(16).fill(5)),
  };
  const { ships, chart } = randomChart(rules, 1, 120);
  const { chances, exact } = oddsOf(rules, chart);
  const unhit = ships
    .flatMap(cellsOf)
    .map((one) => indexOf(rules, one))
    .filter((one) => chart.marks[one] === 'unknown');
  expect(exact).toBe(false);
  expect(unhit.filter((one) => !(chances[one]! > 0 && chances[one]! <= 1))).toEqual([]);
});

test('a chart that no fleet fits has no chance anywhere', () => {
  const rules = smallRules([2]);
  const lies = [cell('A1'), cell('E5')].reduce(
    (chart, at) => withShot(rules, chart, { cell: at, result: 'hit' }),
    emptyChart(rules),
  );
  expect(new Set(oddsOf(rules, lies).chances)).toEqual(new Set([0]));
});

test.each([
  ['classic', 'uniform', '', ['A7 J7 A4 G1', 'B3 C2 I8']],
  ['classic', 'people', '', ['A7 J7', 'E5 F6']],
  ['russian', 'uniform', '', ['A7 J7']],
  ['classic', 'uniform', 'J10', ['B7 G2']],
] as const)('mirror cells agree: %s, %s, after "%s"', (preset, prior, misses, mirrors) => {
  const rules = PRESETS[preset];
  const chart = misses
    ? withShot(rules, emptyChart(rules), { cell: cell(misses), result: 'miss' })
    : emptyChart(rules);
  const { chances } = oddsOf(rules, chart, prior, 40_000);
  for (const alike of mirrors) {
    expect(new Set(cells(alike).map((at) => chances[indexOf(rules, at)])).size).toBe(1);
  }
});
