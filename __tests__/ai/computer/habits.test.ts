import { expect, test } from '@jest/globals';
import { habitsOf, REMEMBERED_FLEETS } from '../../../src/ai/computer/habits.js';
import { leaningFleet } from '../../../src/ai/computer/hider.js';
import { isAlongEdge } from '../../../src/ai/computer/placements.js';
import { emptyChart } from '../../../src/game/chart.js';
import type { Fleet } from '../../../src/game/fleet.js';
import { PRESETS } from '../../../src/game/presets.js';
import { randomFleet } from '../../../src/game/random-fleet.js';
import { seededRandom } from '../../../src/game/random.js';
import { isNear } from '../../../src/game/ship.js';
import { cells, fleet } from '../../support/games.js';
import { choicesOf, fireAt, meanOver, shotsToSink, sink } from '../../support/shooting.js';

const { tabletop, classic } = PRESETS;
const uniform = (game: number) => randomFleet(tabletop, seededRandom(game));
const spaced = (game: number) => randomFleet(classic, seededRandom(game));
const onEdges = (game: number) =>
  leaningFleet(tabletop, seededRandom(game), (placement) =>
    isAlongEdge(tabletop, placement) ? 1 : 1e-9,
  );
const tenOf = (hide: (game: number) => Fleet, from = 100) =>
  Array.from({ length: 10 }, (_, game) => hide(from + game));
const HUDDLE = fleet('C4-G4 C5-F5 C6-E6 C7-E7 F6-F7');

test('finds a player who hides along the edge much sooner', () => {
  const meanWith = (past: Fleet[]) =>
    meanOver(3, (game) => shotsToSink('hard', tabletop, onEdges(game), game, past));
  expect(meanWith(tenOf(onEdges))).toBeLessThan(meanWith([]) - 15);
});

test('goes straight for a fleet that it has seen three times', () => {
  const same = uniform(1);
  expect(shotsToSink('hard', tabletop, same, 0, [same, same, same])).toBeLessThan(21);
});

test('keeps clear of wrecks against a player who spaces ships', () => {
  const past = tenOf(spaced);
  for (let game = 0; game < 3; game++) {
    const charts = sink('hard', tabletop, spaced(game), game, past);
    const besideWrecks = charts.at(-1)!.shots.filter(({ cell }, move) => {
      return charts[move]!.wrecks.some((wreck) => wreck && isNear(wreck, cell));
    });
    expect(besideWrecks).toEqual([]);
  }
});

test('drops the belief in spacing when the chart contradicts it', () => {
  const chart = fireAt(tabletop, HUDDLE, cells('E5 C4 D4 E4 F4 G4'));
  const choices = choicesOf('hard', tabletop, chart, 3, { pastFleets: tenOf(spaced) });
  expect(['D5', 'E6', 'F5']).toEqual(expect.arrayContaining(choices));
});

test('still sinks a fleet that breaks every habit', () => {
  expect(shotsToSink('hard', tabletop, HUDDLE, 0, tenOf(onEdges))).toBeLessThan(80);
});

test('seldom sees a strong habit in uniform fleets', () => {
  const misled = meanOver(20, (run) => {
    const { prior, spacing } = habitsOf(tabletop, tenOf(uniform, run * 10));
    return spacing > 1 || Math.max(...prior) > 2 ? 1 : 0;
  });
  expect(misled).toBeLessThanOrEqual(0.15);
});

test('forgets all but the latest fleets', () => {
  const latest = tenOf(uniform).slice(0, REMEMBERED_FLEETS);
  const openings = (pastFleets: Fleet[]) =>
    choicesOf('hard', tabletop, emptyChart(tabletop), 8, { pastFleets });
  expect(openings([...tenOf(onEdges), ...latest])).toEqual(openings(latest));
  expect(openings([...latest, ...tenOf(onEdges)])).not.toEqual(openings(latest));
});
