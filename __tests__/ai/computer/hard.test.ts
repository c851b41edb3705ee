import { expect, test } from '@jest/globals';
import { allCells, formatCell } from '../../../src/game/cell.js';
import { emptyChart } from '../../../src/game/chart.js';
import { PRESETS } from '../../../src/game/presets.js';
import { randomFleet } from '../../../src/game/random-fleet.js';
import { seededRandom } from '../../../src/game/random.js';
import type { Rules } from '../../../src/game/rules.js';
import { cells, fleet, smallRules } from '../../support/games.js';
import { choicesOf, fireAt, meanOver, shotsToSink, volleyOf } from '../../support/shooting.js';

/** A chart of misses everywhere but at the open cells. */
function onlyOpen(rules: Rules, open: string) {
  const misses = allCells(rules).filter((at) => !open.split(' ').includes(formatCell(at)));
  return fireAt(rules, [], misses);
}

test('each level needs fewer shots than the one below', () => {
  const rules = smallRules([4, 3, 2], { width: 8, height: 8 });
  const [easy, medium, hard] = (['easy', 'medium', 'hard'] as const).map((level) =>
    meanOver(40, (game) => shotsToSink(level, rules, randomFleet(rules, seededRandom(game)), game)),
  );
  expect(easy).toBeGreaterThan(medium! + 3);
  expect(medium).toBeGreaterThan(hard! + 1);
});

test('passes over the middle of a strip, where a miss would leave two places to try', () => {
  const rules = smallRules([2]);
  expect(choicesOf('hard', rules, onlyOpen(rules, 'A1 B1 C1 D1 E1'))).toEqual(['B1', 'D1']);
});

test('spreads a salvo, where the best single shots lie side by side', () => {
  const { salvo } = PRESETS;
  for (let seed = 0; seed < 5; seed++) {
    const volley = volleyOf('hard', salvo, emptyChart(salvo), seed, { count: 5 });
    const gaps = volley.flatMap((a, at) =>
      volley.slice(0, at).map((b) => Math.abs(a.col - b.col) + Math.abs(a.row - b.row)),
    );
    expect(Math.min(...gaps)).toBeGreaterThan(1);
  }
});

test('a salvo takes every cell that can hold a ship before any that cannot', () => {
  const rules = smallRules([2], { shots: 'salvo' });
  const volley = volleyOf('hard', rules, onlyOpen(rules, 'A1 C3 D3 E3 A5'), 0, { count: 4 });
  expect(volley.map(formatCell).slice(0, 3).sort()).toEqual(['C3', 'D3', 'E3']);
});

test('a named hit tells it which way the ship has room to lie', () => {
  const rules = smallRules([4, 2], { width: 7, nameHits: true });
  const chart = fireAt(rules, fleet('C3-F3 A1-A2'), cells('D1 D5 D3'));
  expect(['C3', 'E3']).toEqual(expect.arrayContaining(choicesOf('hard', rules, chart)));
});

test('takes the likeliest hit when hits decide and turns are few', () => {
  const rules = PRESETS['torpedo-race'];
  const chart = fireAt(rules, fleet('C2-G2 A20-E20 T1-T3 T9-T10'), cells('P15 Q16 R17 C2'));
  expect(choicesOf('hard', rules, chart)).toEqual(['D2']);
});
