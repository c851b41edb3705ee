import { expect, test } from '@jest/globals';
import { reduce } from '../../src/game/reducer.js';
import type { Rules } from '../../src/game/rules.js';
import { inIndexOrder } from '../../src/session/copies.js';
import { personalRecords, statsOf } from '../../src/session/stats.js';
import { summarize, type GameSummary } from '../../src/session/summary.js';
import { recordFigures } from '../../src/text/records.js';
import { against, playGame, smallRules, TWO_PEOPLE, unwrap } from '../support/games.js';

const RULES = smallRules([2], { turnLimit: { turns: 3, outOfTurns: 'most-hits' } });
const WIN_IN_2 = 'E1, B1, E2';
const WIN_IN_3 = 'D1, B1, E1, B2, E2';
const WIN_ON_HITS = 'E1, B1, D1, B2, D2, B3';
const LOSS = 'D1, A1, D2, A2';
const DRAW = 'D1, B1, D2, B2, D3, B3';

const statsFor = (games: GameSummary[]) => statsOf(inIndexOrder(games));

/** Player 1's game on that day. One that the volleys do not end, Player 2 resigns. */
function played(
  day: number,
  volleys: string,
  changes: Partial<GameSummary> = {},
  rules: Rules = RULES,
  ships = 'A1-A2',
): GameSummary {
  const { record, game } = playGame(rules, [ships, 'E1-E2'], volleys);
  const over = game.outcome ? game : unwrap(reduce(game, { type: 'resign', seat: 1 }));
  return {
    ...summarize({ record, game: over }),
    identity: `${day} ${volleys} ${ships}`,
    playedAt: new Date(Date.UTC(2026, 0, day)).toISOString(),
    playOrder: Date.UTC(2026, 0, day),
    players: against('easy', 'Ann'),
    ...changes,
  };
}

test("a player's figures, whatever order the games come in", () => {
  const friend = [against('easy', 'Ann')[0], { kind: 'remote', name: 'Ben' }] as const;
  const stats = statsFor([
    played(6, '', { players: friend, verdict: { kind: 'unrevealed' } }),
    played(4, LOSS, { players: against('hard', 'Ann') }),
    played(1, WIN_IN_2, { hinted: true }),
    played(5, DRAW),
    played(3, WIN_ON_HITS),
    played(2, WIN_IN_3),
  ]);
  expect(stats).toMatchObject([
    {
      ...{ player: 'Ann', games: 6, wins: 4, losses: 1, draws: 1, streak: 1, bestStreak: 3 },
      ...{ accuracy: 5 / 13, fewestShotsToWin: 2, meanShotsToWin: 2.5, hinted: 1, unverified: 1 },
      trend: [1, 2 / 3, 1 / 3, 0, 0],
      against: {
        easy: { games: 4, wins: 3, losses: 0, draws: 1 },
        medium: { games: 0 },
        hard: { games: 1, losses: 1 },
        network: { games: 1, wins: 1 },
      },
    },
  ]);
});

test('each person and each set of rules has a record, most played first', () => {
  const wide = { ...RULES, width: 6 };
  const stats = statsFor([
    played(1, LOSS, { players: TWO_PEOPLE }),
    played(2, LOSS),
    played(3, LOSS, {}, wide),
    played(4, LOSS, {}, wide),
  ]);
  expect(
    stats.map(({ player, rules, wins, games }) => `${player} ${rules.width} ${wins}/${games}`),
  ).toEqual(['Ann 6 0/2', 'Player 1 5 0/1', 'Player 2 5 1/1', 'Ann 5 0/1']);
});

test('with no shot fired there is no accuracy, and no shots to win', () => {
  expect(statsFor([played(1, '')])).toMatchObject([
    { wins: 1, accuracy: null, fewestShotsToWin: null, meanShotsToWin: null, trend: [] },
  ]);
});

test('hiding places are shares of the games, row by row', () => {
  const wide = { ...RULES, width: 6 };
  const [stats] = statsFor([played(1, '', {}, wide, 'F1-F2'), played(2, '', {}, wide, 'E1-F1')]);
  expect(stats!.hiding).toEqual([
    [0, 0, 0, 0, 0.5, 1],
    [0, 0, 0, 0, 0, 0.5],
    ...Array(3).fill(Array(6).fill(0)),
  ]);
});

test('the trend is the latest 20 games', () => {
  const games = Array.from({ length: 25 }, (_, day) => played(day, day < 5 ? LOSS : WIN_IN_2));
  expect(statsFor(games)[0]!.trend).toEqual(Array(20).fill(1));
});

test("a person's summary spans their rules and leaves out stages, and the player's own is first", () => {
  const saves = inIndexOrder([
    played(1, WIN_IN_2),
    played(2, WIN_IN_2, {}, { ...RULES, width: 6 }),
    played(3, LOSS, { mode: 'campaign' }),
    played(4, LOSS, { players: against('easy', 'Ben') }),
  ]);
  const [ben, ann] = personalRecords(saves, 'Ben');
  expect(ben).toMatchObject({ player: 'Ben', overall: { games: 1 } });
  expect(ann).toMatchObject({
    overall: { games: 2, streak: 2 },
    byRules: [{ games: 1 }, { games: 1 }],
  });
  expect(Object.fromEntries(recordFigures(ann!.overall))).not.toHaveProperty('Quickest win');
  expect(recordFigures(ann!.byRules[0]!)).toContainEqual(['Quickest win', '2 shots']);
  expect(statsOf(saves)[0]!.against.campaign.games).toBe(1);
});
