import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { gradeVolley } from '../../src/ai/coach/grade.js';
import { reviewShots, reviewSkill } from '../../src/ai/coach/review.js';
import { characterFleet } from '../../src/ai/computer/character.js';
import { chooseMove, turnOf } from '../../src/ai/computer/moves.js';
import { oddsOf } from '../../src/ai/odds.js';
import { allCells, areNeighbours, formatCell, indexOf } from '../../src/game/cell.js';
import { emptyChart, markAt, mustBeEmpty, shipsAfloat } from '../../src/game/chart.js';
import { PRESETS } from '../../src/game/presets.js';
import { randomFleet } from '../../src/game/random-fleet.js';
import { seededRandom, shuffled } from '../../src/game/random.js';
import { cellsOf, covers } from '../../src/game/ship.js';
import { sinkFleet } from '../../src/game/solo.js';
import { stageOf } from '../../src/session/modes/campaign/stages.js';
import { describeHighlight, describeLesson } from '../../src/text/coach/lesson.js';
import { describeRetry } from '../../src/text/coach/puzzles.js';
import { SCRIPTS } from '../../src/text/modes/campaign-cast.js';
import { anyRules, anySeed, cell, holds, playGame } from '../support/games.js';
import { fireAt } from '../support/shooting.js';

const mean = (values) => values.reduce((sum, one) => sum + one, 0) / values.length;
const depthOf = ({ width, height }, { col, row }) =>
  Math.min(col, row, width - 1 - col, height - 1 - row);

/** What a player would take each phrase to mean. */
const PLACES = {
  'along the edges': (rules, _, at) => depthOf(rules, at) === 0,
  'nearer the middle': (rules, _, at, shot) => depthOf(rules, at) > depthOf(rules, shot),
  'further from your misses': (_, { shots }, at) =>
    !shots.some(({ cell, result }) => result === 'miss' && areNeighbours(cell, at)),
  'next to a hit': (rules, chart, at) =>
    chart.shots.some(({ cell }) => markAt(rules, chart, cell) === 'hit' && areNeighbours(cell, at)),
};

describe('a kind of place that the coach names', () => {
  const named = new Set();

  /** Grades the worst cells of a position, and holds what is said against a hint's odds. */
  function check(rules, seed) {
    const random = seededRandom(seed);
    const ships = randomFleet(rules, random);
    const all = shuffled(random, allCells(rules));
    const isWater = (at) => !ships.some((ship) => covers(ship, at));
    const misses = all.filter(isWater).slice(0, Math.floor(random() ** 2 * all.length * 0.3));
    const struck = cellsOf(ships[0]).slice(0, [0, 0, 1, Infinity][seed % 4]);
    const chart = fireAt(rules, ships, [...misses, ...struck]);
    if (shipsAfloat(chart) === 0) return;
    const { chances } = oddsOf(rules, chart);
    const chanceOf = (at) => chances[indexOf(rules, at)];
    const open = all.filter(
      (at) => markAt(rules, chart, at) === 'unknown' && !mustBeEmpty(rules, chart, at),
    );
    const worstFirst = open.filter(chanceOf).sort((a, b) => chanceOf(a) - chanceOf(b));
    const side = worstFirst.find((at) => PLACES['next to a hit'](rules, chart, at));
    for (const shot of [worstFirst[0], side, worstFirst[worstFirst.length >> 2]].filter(Boolean)) {
      const [grade] = gradeVolley({ rules, chart, expect: 'uniform' }, [shot]).grades;
      if (!grade.reason) continue;
      const lesson = describeLesson({ kind: 'shot', worst: { ...grade, move: 0 } }, 'columns');
      const words = `${lesson} ${describeRetry(grade)}`;
      expect(chanceOf(grade.best)).toBeGreaterThan(chanceOf(shot));
      if (words.includes('the side of a hit')) {
        const sides = [shot, grade.best].map((at) => PLACES['next to a hit'](rules, chart, at));
        expect(sides).toEqual([true, true]);
      }
      for (const [place, isIn] of Object.entries(PLACES).filter(([one]) => words.includes(one))) {
        named.add(place);
        const there = (at) => isIn(rules, chart, at, shot);
        const elsewhere = mean(open.filter((at) => !there(at)).map(chanceOf));
        expect([words, there(grade.best), there(shot)]).toEqual([words, true, false]);
        expect(mean(open.filter(there).map(chanceOf))).toBeGreaterThan(
          Math.max(elsewhere, chanceOf(shot)),
        );
      }
    }
  }

  test.each(Object.keys(PRESETS))('is likelier on that chart, under %s', (preset) => {
    holds(
      fc.property(anySeed, (seed) => check(PRESETS[preset], seed)),
      8,
    );
  });

  test('is likelier on that chart, under any rules', () => {
    holds(fc.property(anyRules(10, 7), anySeed, check), 60);
    expect([...named].sort()).toEqual(Object.keys(PLACES).sort());
  });

  test.each([
    ['sea-9', 'E5', 'along the edges'],
    ['tabletop', 'A1', 'nearer the middle'],
  ])('under %s, for an opening at %s, is %s', (preset, at, place) => {
    const rules = PRESETS[preset];
    const position = { rules, chart: emptyChart(rules), expect: 'uniform' };
    expect(describeRetry(gradeVolley(position, [cell(at)]).grades[0])).toContain(place);
  });
});

test('the last stage points to the edges, and that is where its ships are', () => {
  const { rules, enemy } = stageOf('flagship');
  expect(SCRIPTS.flagship.lesson).toContain('along the edges');
  const { chances } = oddsOf(rules, emptyChart(rules));
  const fleets = [1, 2, 3, 4, 5, 6].map((seed) => characterFleet(enemy, rules, seededRandom(seed)));
  const shareOf = (at) => mean(fleets.map((ships) => Number(ships.some((one) => covers(one, at)))));
  for (const likelihood of [(at) => chances[indexOf(rules, at)], shareOf]) {
    const [edges, rest] = [true, false].map((isEdge) =>
      mean(
        allCells(rules)
          .filter((at) => (depthOf(rules, at) === 0) === isEdge)
          .map(likelihood),
      ),
    );
    expect(edges).toBeGreaterThan(rest * 1.4);
  }
});

function closingWords(game) {
  const appraisal = reviewSkill({ game, seat: 0, expect: 'uniform' });
  return [describeHighlight(appraisal), describeLesson(appraisal.lesson, 'columns')];
}

function playedBy(level, preset, seed) {
  const [rules, random] = [PRESETS[preset], seededRandom(seed)];
  return sinkFleet(rules, randomFleet(rules, random), (now) =>
    chooseMove(level, { ...turnOf(now, 0), pastFleets: [] }, random),
  );
}

test('over twenty varied games, no closing sentence comes in more than a third', () => {
  const presets = ['tabletop', 'arsenal', 'salvo', 'sea-8', 'classic'];
  const levels = ['hard', 'medium', 'easy', 'medium'];
  const games = levels.flatMap((level, round) =>
    presets.map((preset, at) => closingWords(playedBy(level, preset, round * 5 + at))),
  );
  const sentences = games.flat().filter(Boolean);
  // Not even with another cell or figure in it.
  const forms = sentences.map((one) => one.replace(/\b[A-Z]?\d+%?(, | and )?/g, ''));
  for (const form of forms)
    expect([form, forms.filter((one) => one === form).length <= 20 / 3]).toEqual([form, true]);
  const good = games.slice(0, 5);
  expect(new Set(good.map(([praise]) => praise)).size).toBe(5);
  for (const words of good) expect(words).toEqual([expect.stringMatching(/\b[A-J]\d+\b/), '']);
}, 120_000);

describe('words that fit what happened', () => {
  const FLEETS = ['A1-A5 C1-C4 E1-E3 G1-G3 I1-I2', 'A10-E10 G10-J10 A8-C8 E8-G8 I8-J8'];

  test('a game with no hit is not praised', () => {
    const misses = [...'ABCDEFGHIJ'].flatMap((letter) => [`${letter}2`, `${letter}7`]);
    const { game } = playGame(PRESETS.tabletop, FLEETS, misses.join());
    expect(closingWords(game)[0]).toBe('');
  });

  test('17 hits in 18 are praised, and get no lesson', () => {
    const hits = FLEETS[1].split(' ').flatMap((ends) => {
      const [from, to] = ends.split('-').map(cell);
      return cellsOf({ bow: from, length: to.col - from.col + 1, direction: 'across' });
    });
    const volleys = ['A1', 'J5', ...hits.map(formatCell)];
    expect(closingWords(playGame(PRESETS.classic, FLEETS, volleys.join()).game)).toEqual([
      'You hit 17 times in a row, from A10 to J8.',
      '',
    ]);
  });

  test('weapons are the lesson only if they were most of the mistakes', () => {
    const kinds = [1, 2, 3, 4].map((seed) => {
      const game = playedBy('easy', 'arsenal', seed);
      const { moves, players } = reviewShots(game, ['uniform', null], () => {});
      const poorShots = players[0].shots.filter(({ reason }) => reason).length;
      const poorUses = moves.filter(
        ({ weaponGrade }) => weaponGrade?.move.weapon && weaponGrade.quality < 2 / 3,
      );
      expect(poorShots).toBeGreaterThan(poorUses.length);
      return players[0].lesson.kind;
    });
    expect(kinds).not.toContain('weapon');
  });
});
