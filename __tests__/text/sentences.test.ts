import { expect, test } from '@jest/globals';
import { describeShot, listShot } from '../../src/text/battle.js';
import { inColumn, table } from '../../src/text/columns.js';
import { heatLevel } from '../../src/text/grids.js';
import { describeRefusal } from '../../src/text/refusals.js';
import { percent, shellWord } from '../../src/text/words.js';
import { playGame, smallRules, TWO_PEOPLE } from '../support/games.js';

test.each([
  [false, 'Player 1 fires at C1: hit.', '2. C2 hit (sank Patrol Boat)'],
  [true, 'Player 1 fires at C1: hit. (Patrol Boat #2)', '2. C2 hit (sank Patrol Boat #2)'],
])('with named hits %s, a hit on one of two like ships reads: %s', (nameHits, hit, sinking) => {
  const rules = smallRules([2, 2], { nameHits, shots: 'again' });
  const { game } = playGame(rules, ['A1-A2 C1-C2', 'A1-A2 C1-C2'], 'C1, C2');
  const [first, second] = game.charts[0].shots;
  expect(describeShot({ game, players: TWO_PEOPLE }, 0, first!)).toBe(hit);
  expect(listShot(game, second!, 1)).toBe(sinking);
});

test.each([
  [{ kind: 'human' }, 'You sank a ship!'],
  [{ kind: 'computer', level: 'easy' }, 'They sank your ship!'],
  [{ kind: 'remote' }, 'They sank your ship!'],
])('a sinking by %j reads: %s', (shooter, words) => {
  const { game } = playGame(smallRules([2], { shots: 'again' }), ['A1-A2', 'A1-A2'], 'A1, A2');
  const players = [{ ...shooter, name: 'Ann' }, TWO_PEOPLE[1]];
  expect(describeShot({ game, players }, 0, game.charts[0].shots[1]!)).toBe(
    `Ann fires at A2: hit. ${words} (Patrol Boat)`,
  );
});

test.each([
  ['А1', 'Cyrillic, not Latin'],
  ['7 β', 'Greek, not Latin'],
  ['あ1', 'is not Latin'],
  ['é1', 'Type a letter and a number'],
])('the refusal of %s says: %s', (text, cause) => {
  expect(describeRefusal(smallRules([2]), { code: 'not-a-position', text })).toContain(cause);
});

test('a ship that blocks one of its own name is another', () => {
  expect(describeRefusal(smallRules([2, 2]), { code: 'overlaps', ship: 1, blocker: 0 })).toBe(
    'The Patrol Boat would overlap another Patrol Boat.',
  );
});

test.each([
  ['Dinghy', 'Dinghy '],
  ['Submarine', 'Subma… '],
  ['山田太郎', '山田…  '],
])('%s fills a column of seven as %j', (text, cell) => expect(inColumn(text, 7)).toBe(cell));

test('only what is certain reads as 0% or 100%', () => {
  expect([0, 0.001, 0.5, 0.999, 1].map(percent)).toEqual(['0%', '<1%', '50%', '>99%', '100%']);
});

test('heat runs from 1 to 9, and is 0 only for no chance at all', () => {
  expect([0, 1e-6, 0.1, 0.3].map((share) => heatLevel(share, 0.3))).toEqual([0, 1, 3, 9]);
});

test('a table lines up wide and combining characters', () => {
  expect(
    table([
      ['山田', 'a'],
      ['Zoe\u0308', 'b'],
    ]),
  ).toEqual(['山田  a', 'Zoe\u0308   b']);
});

test.each([
  ['20260101-abcde', '20260101-abcde'],
  ['final (1)', '"final (1)"'],
  ['C:\\my games', '"C:\\my games"'],
  ["Ann's $5 bet", "'Ann'\\''s $5 bet'"],
])('%s is typed in a shell as %s', (text, word) => expect(shellWord(text)).toBe(word));
