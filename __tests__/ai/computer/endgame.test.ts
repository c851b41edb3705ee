import { expect, test } from '@jest/globals';
import { beliefOf } from '../../../src/ai/computer/belief.js';
import { coverCells } from '../../../src/ai/computer/cover.js';
import { PlayOut } from '../../../src/ai/computer/endgame.js';
import { readChart } from '../../../src/ai/computer/evidence.js';
import { placementTable } from '../../../src/ai/computer/placements.js';
import { allCells, formatCell, indexOf } from '../../../src/game/cell.js';
import type { Rules } from '../../../src/game/rules.js';
import { cell, smallRules } from '../../support/games.js';
import { fireAt } from '../../support/shooting.js';

function evidenceWith(rules: Rules, open: string) {
  const misses = allCells(rules).filter((at) => !open.split(' ').includes(formatCell(at)));
  return readChart(rules, fireAt(rules, [], misses));
}

function playOutOf(rules: Rules, open: string, steps: number) {
  const evidence = evidenceWith(rules, open);
  const { fleets } = beliefOf(evidence, { spareShips: 1, steps: Infinity, reach: 100 });
  const { all } = placementTable(rules);
  const favours = evidence.chart.marks.map((mark) => (mark === 'unknown' ? 1 : 0));
  const taste = { shipWeights: new Float64Array(all.length).fill(1), favours };
  const playOut = new PlayOut(rules, fleets!, taste, { steps });
  return (first: string) => playOut.missesAfter(indexOf(rules, cell(first)));
}

test.each([
  ['A1 B1 C1', 'B1'],
  ['A1 B1 C1 D1 E1', 'B1 D1'],
  ['A1 B1 A2 B2', 'A1 B1 A2 B2'],
  ['B1 A2 B2 C2 B3 E4 E5', 'B2 E4 E5'],
])('a two-cell ship in %s is caught soonest from %s', (open, cover) => {
  const rules = smallRules([2]);
  const [group] = evidenceWith(rules, open).groups;
  const found = coverCells(group!.hidden, 25).map((at) => formatCell(allCells(rules)[at]!));
  expect(found.join(' ')).toBe(cover);
});

test('a play-out counts the misses over every fleet, whatever was tried before', () => {
  const missesAfter = playOutOf(smallRules([2]), 'A1 B1 C1 D1 E1', Infinity);
  // From B1 the four places cost 0, 1, 1 and 2 misses; from C1, 0, 1, 1 and 2; from A1, 0, 1, 2, 2.
  expect(['B1', 'A1', 'C1', 'B1'].map(missesAfter)).toEqual([4, 5, 4, 4]);
});

test('a play-out past its budget gives no figure', () => {
  expect(playOutOf(smallRules([2]), 'A1 B1 C1 D1 E1', 3)('B1')).toBe(Infinity);
});
