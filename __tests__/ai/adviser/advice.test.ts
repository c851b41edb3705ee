import { expect, test } from '@jest/globals';
import { adviceFor, certaintyOf } from '../../../src/ai/adviser/advice.js';
import { allCells, formatCell, indexOf } from '../../../src/game/cell.js';
import { emptyChart, shipsAfloat } from '../../../src/game/chart.js';
import { findFleet } from '../../../src/game/fleet-search.js';
import { PRESETS } from '../../../src/game/presets.js';
import { randomFleet } from '../../../src/game/random-fleet.js';
import { seededRandom, shuffled } from '../../../src/game/random.js';
import { fleetOfLengths, SPACINGS, type Rules } from '../../../src/game/rules.js';
import { cells, fleet, smallRules } from '../../support/games.js';
import { bruteForceChances, fireAt } from '../../support/shooting.js';

const ONE = { count: 1, seed: 1, expect: 'people' } as const;
const TABLE: Rules = { ...PRESETS.tabletop, sinkings: 'named' };

test.each(SPACINGS)('with ships %s, what is certain is what brute force finds', (spacing) => {
  const rules = smallRules([4, 3, 2], { spacing, sinkings: 'named' });
  const found = new Set();
  for (let shots = 4; shots < 20; shots++) {
    const random = seededRandom(shots);
    const chart = fireAt(
      rules,
      randomFleet(rules, random),
      shuffled(random, allCells(rules)).slice(0, shots),
    );
    const certain = bruteForceChances(rules, chart).map((chance, at) =>
      chart.marks[at] === 'unknown' ? ({ 0: 'water', 1: 'ship' }[chance] ?? null) : null,
    );
    for (const one of certain) found.add(one);
    // Odds that say nothing leave it all to the search.
    const noOdds = { chances: chart.marks.map(() => 0.5), exact: false };
    expect(certaintyOf(rules, chart, noOdds)).toEqual({ certain, proven: true });
    if (shipsAfloat(chart) > 0) expect(adviceFor(rules, chart, ONE).certain).toEqual(certain);
  }
  expect(found.size).toBe(3);
});

test('a cell that must hold a ship is advised, at 100%, while the other odds are estimates', () => {
  const chart = fireAt(TABLE, fleet('A1-A5 C1-C4 E1-E3 G1-G3 I1-I2'), cells('A1 B1'));
  const advice = adviceFor(TABLE, chart, ONE);
  expect(advice).toMatchObject({ cells: cells('A2'), exact: false, proven: true });
  expect(advice.chances.filter((chance) => chance === 1)).toHaveLength(1);
  expect(advice.certain[indexOf(TABLE, advice.cells[0]!)]).toBe('ship');
});

test('a salvo is cut short rather than filled with water', () => {
  const rules = smallRules([2], { shots: 6 });
  const advice = adviceFor(rules, fireAt(rules, fleet('A1-A2'), cells('A1')), { ...ONE, count: 6 });
  expect(advice.cells.map(formatCell).sort()).toEqual(['A2', 'B1']);
});

test('the same chart and seed get the same advice, and people are expected nearer the edge', () => {
  const opening = (changes = {}) => adviceFor(TABLE, emptyChart(TABLE), { ...ONE, ...changes });
  expect(opening()).toEqual(opening());
  expect(opening().chances[0]).toBeGreaterThan(opening({ expect: 'uniform' }).chances[0]!);
});

test('a search that runs out of steps says so, and proves nothing', () => {
  // Ships of 4 cannot tile 10x6, which a colouring shows and a search does not.
  const rules: Rules = { ...TABLE, width: 10, height: 6, fleet: fleetOfLengths(Array(15).fill(4)) };
  expect(findFleet(rules, [], { steps: 1000 })).toBe('gave-up');
  const noOdds = { chances: Array(60).fill(0.5), exact: false };
  expect(certaintyOf(rules, emptyChart(rules), noOdds).proven).toBe(false);
});
