import { expect, test } from '@jest/globals';
import { characterFleet, characterMove } from '../../../src/ai/computer/character.js';
import { emptyChart, withShot } from '../../../src/game/chart.js';
import { draftError } from '../../../src/game/fleet.js';
import { seededRandom } from '../../../src/game/random.js';
import { cellsOf } from '../../../src/game/ship.js';
import { stageOf } from '../../../src/session/modes/campaign/stages.js';

const within = (from: number, to: number, ...values: number[]) =>
  values.every((value) => value >= from && value <= to);
const span = (values: number[]) => Math.max(...values) - Math.min(...values) + 1;
const every = (holds) => (fleet) => fleet.flatMap(cellsOf).every(holds);

test.each([
  ['crab', every(({ col, row }) => !within(1, 8, col, row))],
  ['herring', (fleet) => fleet.every(({ direction }) => direction === 'across')],
  ['octopus', every(({ col, row }) => within(4, 9, col, row))],
  [
    'penguins',
    (fleet) =>
      ['col', 'row'].every((way) => span(fleet.flatMap(cellsOf).map((at) => at[way])) <= 6),
  ],
  ['ghost', every(({ col, row }) => within(1, 8, col, row))],
  ['waterspout', every(({ col, row }) => within(6, 13, col, row))],
  [
    'narwhal',
    (fleet) => fleet.every(({ direction, bow }) => direction === 'down' && within(2, 7, bow.col)),
  ],
] as const)('the %s hides new, legal fleets as its rumour says', (id, keepsHabit) => {
  const { enemy, rules } = stageOf(id);
  const fleets = Array.from({ length: 30 }, (_, at) =>
    characterFleet(enemy, rules, seededRandom(at)),
  );
  expect(fleets.map((fleet) => draftError(rules, fleet))).toEqual(fleets.map(() => null));
  expect(new Set(fleets.map((fleet) => JSON.stringify(fleet))).size).toBe(30);
  expect(fleets.filter(keepsHabit).length).toBeGreaterThanOrEqual(27);
});

test.each([
  ['trawler', ({ row }) => row <= 3],
  ['angler', ({ col, row }) => within(2, 7, col, row)],
  ['whale', ({ col, row }) => within(1, 8, col, row)],
] as const)('the %s hunts first where its rumour says', (id, isFirst) => {
  const { enemy, rules } = stageOf(id);
  const random = seededRandom(1);
  let chart = emptyChart(rules);
  while (chart.shots.length < 15) {
    const [cell] = characterMove(enemy, { rules, chart, count: 1 }, random).cells;
    chart = withShot(rules, chart, { cell: cell!, result: 'miss' });
  }
  expect(chart.shots.map(({ cell }) => cell).filter((cell) => !isFirst(cell))).toEqual([]);
});
