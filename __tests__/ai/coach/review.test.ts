import { expect, test } from '@jest/globals';
import { gradeVolley } from '../../../src/ai/coach/grade.js';
import { reviewShots, reviewSkill } from '../../../src/ai/coach/review.js';
import { answerVolley } from '../../../src/game/answer.js';
import { formatCell, type Cell } from '../../../src/game/cell.js';
import type { Fleet } from '../../../src/game/fleet.js';
import { chartBefore, newGame, volleySize, type GameState } from '../../../src/game/game.js';
import { PRESETS } from '../../../src/game/presets.js';
import { randomFleet } from '../../../src/game/random-fleet.js';
import { seededRandom } from '../../../src/game/random.js';
import { reduce } from '../../../src/game/reducer.js';
import type { Rules } from '../../../src/game/rules.js';
import { other } from '../../../src/game/seat.js';
import { cells, CLASSIC_FLEETS, fleet, smallRules, unwrap } from '../../support/games.js';
import { volleyOf } from '../../support/shooting.js';

const { classic } = PRESETS;
const ready = (rules: Rules): GameState => ({ ...newGame(rules, 0), ready: [true, true] });

function withVolley(game: GameState, target: Fleet, volley: Cell[]) {
  const seat = game.turn;
  const answers = answerVolley(game.rules, target, game.charts[seat], volley);
  const fired = unwrap(reduce(game, { type: 'fire', seat, cells: volley }));
  return unwrap(reduce(fired, { type: 'answer', seat: other(seat), answers }));
}

/** Player 1 alone fires these volleys. */
function soloGame(rules: Rules, ships: string, volleys: string[]) {
  return volleys.reduce(
    (game, volley) => withVolley({ ...game, turn: 0 }, fleet(ships), cells(volley)),
    ready(rules),
  );
}

/** `hard` is Player 1, against `easy`. */
function computersGame(rules: Rules, seed: number) {
  const target = randomFleet(rules, seededRandom(seed));
  let game = ready(rules);
  while (!game.outcome) {
    const { turn, charts } = game;
    const more = { count: volleySize(game, turn) };
    const volley = volleyOf(turn === 0 ? 'hard' : 'easy', rules, charts[turn], seed, more);
    game = withVolley(game, target, volley);
  }
  return game;
}

function reviewed(game: GameState) {
  const progress: number[] = [];
  return { ...reviewShots(game, ['uniform', 'uniform'], (done) => progress.push(done)), progress };
}

const lastGrades = (game: GameState) => reviewed(game).moves.at(-1)!.grades;

const roomy = (changes: Partial<Rules>) =>
  smallRules([4, 3, 2], { width: 7, height: 7, ...changes });

test.each([
  ['classic', classic],
  ['touching', roomy({})],
  ['salvos', roomy({ shots: 'salvo' })],
  ['named hits', roomy({ shots: 'salvo', nameHits: true, spacing: 'apart' })],
  ['a race', roomy({ turnLimit: { turns: 12, outOfTurns: 'most-hits' } })],
])('no shot of hard is marked down, but some of easy are: %s', (_, rules) => {
  const [hard, easy] = reviewed(computersGame(rules, 5)).players;
  expect(hard).toMatchObject({ score: 100, lesson: null, worst: [] });
  expect(hard.shots.map(({ best }) => best)).toEqual(hard.shots.map(({ shot }) => shot.cell));
  expect(easy.score).toBeLessThan(90);
});

test('every opening that hard may draw gets full quality', () => {
  for (let seed = 0; seed < 20; seed++) {
    const opening = volleyOf('hard', classic, ready(classic).charts[0], seed).map(formatCell);
    const shots = lastGrades(soloGame(classic, CLASSIC_FLEETS[0], opening));
    expect(shots[0]).toMatchObject({ quality: 1, reason: null });
  }
});

test('an opening is never graded below one that shows less chance', () => {
  const grades = 'A1 B1 C1 D1 E1 B2 C2 D2 E2 C3 D3 E3 D4 E4 E5'
    .split(' ')
    .map((at) => lastGrades(soloGame(classic, CLASSIC_FLEETS[0], [at]))[0]!)
    .sort(
      (a, b) => Math.round(a.chance * 100) - Math.round(b.chance * 100) || a.quality - b.quality,
    )
    .map(({ quality }) => quality);
  expect(grades).toEqual(grades.toSorted((a, b) => a - b));
});

test.each([
  [1, false],
  [9, false],
  [10, true],
])('%i shots get a skill score: %s', (shots, isScored) => {
  const cells = 'I1 I2 C3 H8 J3 F7 A10 H6 F9 D8'.split(' ').slice(0, shots);
  const [player] = reviewed(soloGame(classic, CLASSIC_FLEETS[0], cells)).players;
  expect(player.score !== null).toBe(isScored);
});

test('sums up a player: luck, quality and the three worst shots, worst first', () => {
  const game = soloGame(classic, CLASSIC_FLEETS[0], 'I1 I2 C3 H8 J3 F7 A10 H6 F9 D8'.split(' '));
  const [player, idle] = reviewed(game).players;
  const sumOf = (figure: 'chance' | 'quality') => player.shots.reduce((a, b) => a + b[figure], 0);
  expect(player.hits).toBe(3);
  expect(player.expectedHits).toBeCloseTo(sumOf('chance'));
  expect(player.score).toBeCloseTo((100 * sumOf('quality')) / 10);
  expect(player.worst).toHaveLength(3);
  expect(player.worst[0]).toMatchObject({ move: 4, quality: 0, reason: { kind: 'beside-wreck' } });
  expect(player.worst[1]!.quality).toBeLessThanOrEqual(player.worst[2]!.quality);
  expect(idle).toMatchObject({ score: null, hits: 0, expectedHits: 0, shots: [], worst: [] });
});

test('a salvo is graded the same in any order, each stray against a shot passed over', () => {
  const rules = smallRules([3, 2], { shots: 'salvo' });
  const gradesOf = (salvo: string) =>
    lastGrades(soloGame(rules, 'A5-C5 E4-E5', [salvo])).map(({ quality }) => quality);
  const [middle, corner] = gradesOf('C3 A1');
  expect(middle).toBe(1);
  expect(corner).toBeLessThan(0.6);
  expect(gradesOf('A1 C3')).toEqual([corner, middle]);
});

test('reviews each volley from what its shooter knew, and reports progress', () => {
  const game = computersGame(smallRules([3, 2], { shots: 'salvo' }), 1);
  const { moves, players, progress } = reviewed(game);
  expect(progress).toEqual(game.volleys.map((_, move) => (move + 1) / game.volleys.length));
  const position = {
    rules: game.rules,
    chart: chartBefore(game, 1, 3),
    expect: 'uniform',
  } as const;
  expect(position.chart.shots).toEqual(game.volleys[1]!.shots);
  expect(moves[3]).toMatchObject(
    gradeVolley(
      position,
      game.volleys[3]!.shots.map(({ cell }) => cell),
    ),
  );
  expect(players[1]).toMatchObject(reviewSkill({ game, seat: 1, expect: 'uniform' }));
  expect(moves[3]!.grades[0]).toMatchObject({ move: 3, order: 0 });
  expect(players[1].shots.map(({ shot }) => shot)).toEqual(game.charts[1].shots);
});
