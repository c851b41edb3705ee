import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { slipsAmong } from '../../src/ai/coach/puzzles.js';
import { luckOf, reviewShots } from '../../src/ai/coach/review.js';
import { allCells, formatCell } from '../../src/game/cell.js';
import { seededRandom, shuffled } from '../../src/game/random.js';
import { SEATS } from '../../src/game/seat.js';
import { describeHighlight } from '../../src/text/coach/lesson.js';
import { describeReason, ratingOf } from '../../src/text/coach/reasons.js';
import { describeContest } from '../../src/text/coach/summary.js';
import { anySeed, playGame, smallRules, TWO_PEOPLE } from '../support/games.js';

const rules = smallRules([3, 2], { width: 6, height: 6 });
const FLEETS = ['B2-B4 E5-F5', 'C3-E3 A5-A6'] as const;
const SHIP_CELLS = [
  ['C3', 'D3', 'E3', 'A5', 'A6'],
  ['B2', 'B3', 'B4', 'E5', 'F5'],
];

/** Each fires in an order of their own until one has sunk the other's fleet. */
function gameOf(orders: string[][]) {
  const ends = SEATS.map(
    (seat) => 2 * Math.max(...SHIP_CELLS[seat]!.map((at) => orders[seat]!.indexOf(at))) + seat,
  );
  const volleys = Array.from(
    { length: Math.min(...ends) + 1 },
    (_, move) => orders[move % 2]![move >> 1],
  );
  return playGame(rules, FLEETS, volleys.join(', ')).game;
}

test('no two figures of a review contradict each other', () => {
  const rows = allCells(rules).map(formatCell);
  const verdicts = new Set<string>();
  const holds = (seed: number, isByRows: boolean) => {
    const order = (seat: number) =>
      isByRows && seat === 0 ? rows : shuffled(seededRandom(seed, seat), rows);
    const game = gameOf(SEATS.map(order));
    const { players } = reviewShots(game, ['uniform', 'uniform'], () => {});
    const contest = describeContest({ game, players: TWO_PEOPLE }, players);
    verdicts.add(contest.replace(/Player \d/g, 'X'));
    for (const seat of SEATS) {
      const [own, rival] = [players[seat], players[1 - seat]!];
      const { name } = TWO_PEOPLE[seat];
      if (contest.startsWith(`${name} aimed better`))
        expect(own.score).toBeGreaterThan(rival.score!);
      if (contest.includes(`${name} had more luck`)) {
        expect(luckOf(own)).toBeGreaterThan(luckOf(rival));
        expect(game.outcome!.winner).toBe(seat);
      }

      const ratings = own.shots.map(ratingOf);
      const mistakes = ratings.filter((one) => one === 'mistake' || one === 'wasted').length;
      expect(Object.values(own.mistakes).reduce((a, b) => a + b)).toBe(mistakes);
      if (own.lesson) expect(mistakes).toBeGreaterThan(0);
      const [, run, from] = /(\d+) shots in a row.* from (\w+)/.exec(describeHighlight(own)) ?? [];
      const start = own.shots.findIndex(({ cell }) => formatCell(cell) === from);
      if (run) expect(own.shots.slice(start, start + +run).filter((one) => one.reason)).toEqual([]);
      for (const shot of own.shots) {
        const [, better, worse] = /(\d+)% against (\d+)%/.exec(describeReason(shot)) ?? [];
        if (better) expect(Number(better)).toBeGreaterThan(Number(worse));
        expect(describeReason(shot) === '').toBe(ratingOf(shot) === 'good');
      }
    }
  };
  fc.assert(fc.property(anySeed, fc.boolean(), holds), { numRuns: 20, seed: 1 });
  expect([...verdicts]).toEqual(
    expect.arrayContaining([
      'X aimed better than X.',
      'X aimed better than X, but X had more luck.',
    ]),
  );
});

test('a hit that is left for three shots is one slip, and the costliest slip comes first', () => {
  const apart = smallRules([3, 2], { width: 8, height: 8, spacing: 'apart' });
  const own = 'D4 G7 B7 G2 D5 D6 E5'.split(' ');
  const volleys = own.flatMap((at, move) => [at, `H${move + 1}`]).join(', ');
  const { game } = playGame(apart, ['A1-A3 C1-C2', 'D4-D6 A1-A2'], volleys);
  const { shots } = reviewShots(game, ['uniform', 'uniform'], () => {}).players[0];
  const slips = slipsAmong(shots).map((slip) =>
    slip.shots.map(({ cell }) => formatCell(cell)).join(' '),
  );
  expect(slips).toEqual(['E5', 'G7 B7 G2']);
});
