import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { characterMove } from '../../../src/ai/computer/character.js';
import { allCells, formatCell, indexOf, onGrid } from '../../../src/game/cell.js';
import { emptyChart, withShot } from '../../../src/game/chart.js';
import type { Fleet } from '../../../src/game/fleet.js';
import { LEVELS } from '../../../src/game/player.js';
import { PRESETS } from '../../../src/game/presets.js';
import { randomFleet } from '../../../src/game/random-fleet.js';
import { seededRandom, shuffled } from '../../../src/game/random.js';
import { fleetOfLengths, SPACINGS } from '../../../src/game/rules.js';
import { STAGES } from '../../../src/session/modes/campaign/stages.js';
import { enemyOf, LEGS, VOYAGE_RULES } from '../../../src/session/modes/voyage/enemies.js';
import { anyRules, anySeed, cells, fleet, holds, smallRules } from '../../support/games.js';
import { bruteForceChances, choicesOf, fireAt, sink, volleyOf } from '../../support/shooting.js';

const { tabletop } = PRESETS;
const SIDE_BY_SIDE = fleet('C5-G5 C6-F6 A1-A3 J1-J3 I10-J10');

const VOYAGERS = LEGS.map(({ from }) => enemyOf(7, from)).map((enemy) => ({
  name: enemy.name,
  rules: VOYAGE_RULES,
  enemy,
  pastFleets: enemy.charts,
}));

test.each([...STAGES, ...VOYAGERS])(
  '$name fires the same at two fleets for as long as they answer alike',
  (stage) => {
    const { rules, enemy, pastFleets = [] } = stage;
    const one = randomFleet(rules, seededRandom(1));
    const another = randomFleet(rules, seededRandom(2));
    const shotsAt = (ships: Fleet) => {
      const random = seededRandom(3);
      let chart = emptyChart(rules);
      for (let turn = 0; turn < 8; turn++) {
        const move = characterMove(enemy, { rules, chart, count: 1, pastFleets }, random);
        chart = fireAt(rules, ships, [...move.cells], chart);
      }
      return chart.shots;
    };
    const [first, second] = [shotsAt(one), shotsAt(another)];
    const alike =
      first.findIndex((shot, at) => shot.result !== second[at]!.result) + 1 || first.length;
    expect(second.slice(0, alike).map(({ cell }) => cell)).toEqual(
      first.slice(0, alike).map(({ cell }) => cell),
    );
  },
);

describe.each(LEVELS)('%s', (level) => {
  test('fires the same shots at two fleets for as long as they answer alike', () => {
    const rules = smallRules([3, 2], { width: 7, height: 7 });
    const partings = [0, 1, 2].map((seed) => {
      const shotsAt = (ships: string) => sink(level, rules, fleet(ships), seed).at(-1)!.shots;
      const [one, another] = [shotsAt('A1-A3 G6-G7'), shotsAt('A1-A3 F7-G7')];
      const parting = one.findIndex((shot, at) => shot.result !== another[at]!.result);
      const firedBy = (shots: typeof one) => shots.slice(0, parting + 1).map((shot) => shot.cell);
      expect(firedBy(one)).toEqual(firedBy(another));
      return parting;
    });
    expect(Math.max(...partings)).toBeGreaterThan(10);
  });

  test('follows up a hit', () => {
    const chart = fireAt(tabletop, SIDE_BY_SIDE, cells('E5'));
    expect(['D5', 'E4', 'E6', 'F5']).toEqual(
      expect.arrayContaining(choicesOf(level, tabletop, chart)),
    );
  });

  test('opens in many ways', () => {
    expect(choicesOf(level, tabletop, emptyChart(tabletop), 40).length).toBeGreaterThan(10);
  });

  test('sinks any fleet under any rules without firing at a cell twice', () => {
    const property = fc.property(anyRules(8, 6), anySeed, (rules, seed) => {
      const { shots } = sink(level, rules, randomFleet(rules, seededRandom(seed)), seed).at(-1)!;
      expect(shots.filter((shot) => !onGrid(rules, shot.cell))).toEqual([]);
      expect(new Set(shots.map((shot) => formatCell(shot.cell))).size).toBe(shots.length);
    });
    holds(property, 12);
  });

  test('fills a salvo with fresh cells at a chart that no fleet fits', () => {
    const rules = smallRules([3, 2], { shots: 'salvo' });
    const lies = cells('A1 E1 C3 A5 E5').reduce(
      (chart, at) => withShot(rules, chart, { cell: at, result: 'hit' }),
      emptyChart(rules),
    );
    for (const count of [1, 20]) {
      const volley = volleyOf(level, rules, lies, 0, { count });
      expect(fireAt(rules, [], volley, lies).marks.filter((m) => m === 'miss')).toHaveLength(count);
      expect(volley.filter((at) => lies.marks[indexOf(rules, at)] !== 'unknown')).toEqual([]);
    }
  });

  test('answers on the largest grid with 20 ships and hits all over it', () => {
    const lengths = Array.from({ length: 20 }, (_, at) => 2 + (at % 7));
    const rules = { ...PRESETS.salvo, width: 26, height: 26, fleet: fleetOfLengths(lengths) };
    const random = seededRandom(1);
    const fired = shuffled(random, allCells(rules)).slice(0, 150);
    const chart = fireAt(rules, randomFleet(rules, random), fired);
    const volley = volleyOf(level, rules, chart, 0, { count: 20 });
    expect(new Set([...fired, ...volley].map(formatCell)).size).toBe(170);
  });
});

describe.each(['medium', 'hard'] as const)('%s', (level) => {
  test.each(SPACINGS)('never fires where no fleet has a ship, %s', (spacing) => {
    const rules = smallRules([4, 3, 2], { spacing });
    for (let seed = 0; seed < 4; seed++) {
      const charts = sink(level, rules, randomFleet(rules, seededRandom(seed)), seed);
      for (let move = 2; move < charts.length - 1; move++) {
        const shot = charts[move + 1]!.shots.at(-1)!;
        const chances = bruteForceChances(rules, charts[move]!);
        expect(chances[indexOf(rules, shot.cell)]).toBeGreaterThan(0);
      }
    }
  });

  test('skips water that only another ship’s need for room rules out', () => {
    // The long ship must take row 1, so the short one cannot reach down to A2 or D2.
    const rules = smallRules([5, 2]);
    const open = ['A1', 'B1', 'C1', 'D1', 'E1', 'A2', 'D2', 'D5', 'E5'];
    const misses = allCells(rules).filter((at) => !open.includes(formatCell(at)));
    const choices = choicesOf(level, rules, fireAt(rules, [], misses), 30);
    expect(choices.filter((name) => name.endsWith('2'))).toEqual([]);
  });

  test('turns to the second of two touching ships once the first is sunk', () => {
    const chart = fireAt(tabletop, SIDE_BY_SIDE, cells('E6 C5 D5 E5 F5 G5'));
    expect(['D6', 'E7', 'F6']).toEqual(expect.arrayContaining(choicesOf(level, tabletop, chart)));
  });

  test('extends a line of hits', () => {
    const chart = fireAt(tabletop, SIDE_BY_SIDE, cells('D5 E5'));
    expect(['C5', 'F5']).toEqual(expect.arrayContaining(choicesOf(level, tabletop, chart)));
  });

  test('reads two named hits side by side as two ships', () => {
    const rules = { ...tabletop, nameHits: true };
    const chart = fireAt(rules, fleet('E1-E5 F5-F8 A1-A3 J1-J3 I10-J10'), cells('E5 F5 D5 G5'));
    expect(['E4', 'E6', 'F4', 'F6']).toEqual(
      expect.arrayContaining(choicesOf(level, rules, chart)),
    );
  });
});
