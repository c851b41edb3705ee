import { describe, expect, test } from '@jest/globals';
import { isPossible } from '../../src/game/answer.js';
import { audit } from '../../src/game/audit.js';
import { allCells, formatCell, indexOf } from '../../src/game/cell.js';
import { emptyChart, isSunk, markAt, withShot, type Chart } from '../../src/game/chart.js';
import { PRESETS } from '../../src/game/presets.js';
import type { Rules } from '../../src/game/rules.js';
import { cellsOf, formatShip } from '../../src/game/ship.js';
import { cell, cells, fleet, ship, smallRules } from '../support/games.js';
import { chartsWithOpenWrecks, fireAt, forEachFleet } from '../support/shooting.js';

const NAMED = { sinkings: 'named' } as const;

const drawnAsWreck = (rules: Rules, chart: Chart) =>
  allCells(rules)
    .filter((at) => markAt(rules, chart, at) === 'sunk')
    .map(formatCell)
    .join(' ');

describe('under named sinkings', () => {
  const rules = { ...PRESETS.tabletop, ...NAMED };
  // The Patrol Boat is E5-E6, and the Submarine lies across its end.
  const ships = fleet('A1-A5 J1-J4 D7-F7 A10-C10 E5-E6');

  test.each([
    ['a wreck with one place is drawn at once', 'E5 E6', 'E5 E6', 'E5-E6'],
    ['between two hits, only the last shot is', 'E5 E7 E6', 'E6', null],
    ['a miss that leaves a doubt changes nothing', 'E5 E7 E6 E4 D5', 'E6', null],
    ['misses that leave no room for another ship settle it', 'E5 E7 E6 E4 D5 F5', 'E5 E6', 'E5-E6'],
    ['so does the sinking of the other ship', 'E5 E7 E6 D7 F7', 'E5 E6 D7 E7 F7', 'E5-E6'],
    ['a hit after the sinking is no part of the wreck', 'E5 E6 E7', 'E5 E6', 'E5-E6'],
  ])('%s', (_, shots, drawn, place) => {
    const chart = fireAt(rules, ships, cells(shots));
    expect(isSunk(chart, 4)).toBe(true);
    expect([drawnAsWreck(rules, chart), chart.wrecks[4]]).toEqual([drawn, place && ship(place)]);
    expect(chart.shots.filter((shot) => 'wreck' in shot)).toEqual([]);
  });

  test('cells can be certain while the ships on them are not', () => {
    const square = smallRules([2, 2, 3], NAMED);
    const chart = fireAt(square, fleet('A1-B1 A2-B2 C5-E5'), cells('A1 B2 B1 A2'));
    expect([drawnAsWreck(square, chart), chart.wrecks]).toEqual([
      'A1 B1 A2 B2',
      [null, null, null],
    ]);
  });

  test.each([
    ['with its cells', rules, { ship: 4, wreck: ship('E5-E6') }],
    ['without them, where they are shown', PRESETS.tabletop, { ship: 4 }],
    ['of a ship longer than the hits', rules, { ship: 3 }],
    ['of no ship of the fleet', rules, { ship: 5 }],
  ])('a sinking is impossible %s', (_, under, answer) => {
    const chart = fireAt(under, ships, cells('E5'));
    expect(isPossible(under, chart, { ...answer, result: 'sunk', cell: cell('E6') })).toBe(false);
  });

  test('the audit finds the wrong ship named', () => {
    const before = fireAt(rules, ships, cells('E5 E7'));
    const lie = withShot(rules, before, { result: 'sunk', ship: 2, cell: cell('E6') });
    expect(audit(rules, ships, lie)).toMatchObject({ number: 3, truth: { ship: 4 } });
    expect(audit(rules, ships, emptyChart(rules))).toBeNull();
  });
});

test.each([[[3, 2, 2]], [[4, 3, 2]]])(
  'the wrecks drawn of %j are just what brute force finds certain',
  (lengths) => {
    const rules = smallRules(lengths, NAMED);
    for (const chart of chartsWithOpenWrecks(rules, 40)) {
      const places = lengths.map(() => new Set<string>());
      const marks = chart.marks.map((mark) => (mark === 'hit' ? 'sunk' : mark));
      forEachFleet(rules, chart.shots, (ships) => {
        for (const [index, one] of ships.entries()) {
          if (isSunk(chart, index)) places[index]!.add(formatShip(one));
          else {
            const struck = cellsOf(one).filter((at) => markAt(rules, chart, at) !== 'unknown');
            for (const at of struck) marks[indexOf(rules, at)] = 'hit';
          }
        }
      });
      expect(chart.marks).toEqual(marks);
      expect(chart.wreckPlaces.map((some) => new Set(some.map(formatShip)))).toEqual(places);
    }
  },
);
