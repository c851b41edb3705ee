import { expect, it } from '@jest/globals';
import type { Player } from '../../src/game/player.js';
import { allSeries } from '../../src/session/rivals.js';
import { summarize, type GameSummary } from '../../src/session/summary.js';
import { describeRivalry, seriesLine } from '../../src/text/rivals.js';
import { playGame, smallRules } from '../support/games.js';

const played = summarize(playGame(smallRules([2]), ['A1-A2', 'C3-C4'], 'C3, E5, C4'));

/** Such as `Ann`, who is at this keyboard, or `remote Ben`. */
function player(words: string) {
  const [, kind = 'human', name] = /^(?:(remote|recorded|challenger|computer) )?(.*)/.exec(words)!;
  return { kind, name, level: 'easy' } as Player;
}

function game(first: string, second: string, winner: 0 | 1 | null | 'unfinished') {
  const outcome = winner === 'unfinished' ? null : { ...played.outcome, winner };
  return { ...played, players: [player(first), player(second)], outcome } as GameSummary;
}

it.each([
  ['one keyboard', [game('Ann', 'Ben', 1)], 'Ben leads Ann 1-0.'],
  ['either seat', [game('Ann', 'Ben', 0), game('Ben', 'Ann', 0)], 'Ann and Ben are level at 1-1.'],
  [
    'the keyboard, the network and challenges together',
    [game('Ann', 'Ben', 0), game('remote Ben', 'Ann', 1), game('Ann', 'recorded Ben', 1)],
    'Ann leads Ben 2-1.',
  ],
  ['a name in any case', [game('Ann', 'Ben', 0), game('ann', 'BEN', 0)], 'Ann leads Ben 2-0.'],
  ['no draw', [game('Ann', 'Ben', null), game('Ann', 'Ben', 0)], 'Ann leads Ben 1-0.'],
  ['no third person', [game('Ann', 'Ben', 0), game('Ann', 'Cy', 0)], 'Ann leads Ben 1-0.'],
  [
    'a game once, though both its sides are saved here',
    [game('Ann', 'remote Ben', 0), game('remote Ann', 'Ben', 0)],
    'Ann leads Ben 1-0.',
  ],
  [
    'two games that went alike',
    [game('Ann', 'remote Ben', 0), game('Ann', 'remote Ben', 0)],
    'Ann leads Ben 2-0.',
  ],
  ['no unfinished game', [game('Ann', 'Ben', 'unfinished')], null],
  ['no hunt', [game('Ann', 'challenger Ben', 0)], null],
  ['no computer', [game('Ann', 'computer Ben', 0)], null],
  ['nobody without a name', [game('Ann', 'Player 2', 0)], null],
  ['no host without a name', [game('remote Player 1', 'Ann', 0)], null],
])('a series counts %s', (_, games, line) => {
  expect(seriesLine(games, games[0]!.players)).toBe(line);
});

it('lists the latest rival first, with the draws', () => {
  const games = [game('Ann', 'Cy', 1), game('Ann', 'Ben', null), game('Ann', 'Cy', 1)];
  expect(allSeries(games).map(describeRivalry)).toEqual([
    'Cy leads Ann 2-0.',
    'Ann and Ben are level at 0-0. 1 game drawn.',
  ]);
});
