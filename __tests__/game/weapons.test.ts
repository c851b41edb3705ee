import { describe, expect, test } from '@jest/globals';
import { audit } from '../../src/game/audit.js';
import { formatCell } from '../../src/game/cell.js';
import type { Answer } from '../../src/game/events.js';
import { checkRules } from '../../src/game/limits.js';
import { PRESETS } from '../../src/game/presets.js';
import { reduce } from '../../src/game/reducer.js';
import type { Rules } from '../../src/game/rules.js';
import { parseMove } from '../../src/game/weapons.js';
import { withEvent } from '../../src/session/match/controls.js';
import { describeRefusal } from '../../src/text/refusals.js';
import { formatMove } from '../../src/text/weapons.js';
import { cells, CLASSIC_FLEETS, fleet, playGame, smallRules, unwrap } from '../support/games.js';

const { arsenal, tabletop } = PRESETS;

// Player 1 fires at ships on rows 8 and 10. Six misses each give both 6 charge.
const CHARGING = 'J1,J6,J2,I6,J3,H6,J4,G6,J5,F6,J6,E6';
const charged = (moves = '', rules: Rules = arsenal) =>
  playGame(rules, CLASSIC_FLEETS, `${CHARGING},${moves}`);
const lastShots = ({ game }) =>
  game.volleys
    .at(-1)
    .shots.map(({ cell, result }) => formatCell(cell) + { miss: '', hit: '+', sunk: '++' }[result])
    .join(' ');

describe('charge', () => {
  test('an ordinary miss earns one, and a hit none', () => {
    expect(playGame(arsenal, CLASSIC_FLEETS, 'J1,A1,J2,A2').game.charge).toEqual([2, 0]);
  });

  test('none is earned without the rule', () => {
    expect(charged('', tabletop).game.charge).toEqual([0, 0]);
  });
});

test.each([
  ['strike A1 I8 J8', 'A1 I8+ J8++', 3],
  ['strike J1 J2 B2', 'B2', 3],
  ['bomb E7', 'E7 E6 F7 E8+ D7 E5 G7 E9 C7', 0],
  ['bomb A1', 'A1 B1 A2 C1 A3', 0],
  ['bomb J3', 'I3 H3', 0],
  ['missile B1 down', 'B1 B2 B3 B4 B5 B6 B7 B8+', 2],
  ['missile J1 down', 'J7 J8+', 2],
  ['missile F10 up', 'F10 F9 F8+', 2],
  ['missile J9 left', 'J9 I9 H9 G9 F9 E9 D9 C9 B9 A9', 2],
  ['missile F10 right', 'F10 G10+', 2],
])('%s fires at %s, and leaves %i charge', (move, shots, charge) => {
  const saved = charged(move);
  expect(lastShots(saved)).toBe(shots);
  expect(saved.game).toMatchObject({ charge: [charge, 6], turn: 1, turnsTaken: [7, 6] });
});

test('a missile passes over a cell that is already hit', () => {
  expect(lastShots(charged('A8,D6,missile A8 right'))).toBe('B8+');
});

test.each([
  ['strike A8 A1 A2', 0],
  ['strike A1 A2 A3', 1],
])('where a hit fires again, after %s the turn is with seat %i', (move, turn) => {
  expect(charged(move, { ...arsenal, shots: 'again' }).game.turn).toBe(turn);
});

test('a weapon can win with cells to spare, and a strike takes the cells that are left', () => {
  const rules = smallRules([2], { weapons: true });
  const open = 'A B C D E'.split(' ').flatMap((col) => [1, 2, 3, 4, 5].map((row) => col + row));
  const misses = open.slice(2).flatMap((cell) => [cell, cell]);
  const play = (moves: string[]) => playGame(rules, ['A1-A2', 'A1-A2'], moves.join()).game.outcome;
  const won = { winner: 0, reason: 'fleet-sunk' };
  expect(play([...misses.slice(-12), 'bomb A1'])).toEqual(won);
  expect(play([...misses, 'strike A2 A1'])).toEqual(won);
});

test.each([
  [
    'strike A1 A2 A3,A6',
    'bomb E5',
    'A bomb takes 6 charge, and you have 3: 3 more misses will charge it.',
  ],
  ['', 'bomb K1', 'K1 is off the grid, which runs from A1 to J10.'],
  ['', 'strike A1 A2 A11', 'A11 is off the grid, which runs from A1 to J10.'],
  ['', 'strike J1 J2 J3', 'That strike would reach no new cell. Aim it somewhere else.'],
  ['', 'missile J6 up', 'That missile would reach no new cell. Aim it somewhere else.'],
  ['', 'strike A1', 'A strike takes three different cells, as in: strike A1 C3 E5'],
  ['', 'strike A1 A2 A1', 'A strike takes three different cells, as in: strike A1 C3 E5'],
  ['', 'bomb', 'A bomb takes one cell, as in: bomb E5'],
  ['', 'bomb A1 A2', 'A bomb takes one cell, as in: bomb E5'],
  ['', 'bomb A1 down', 'A bomb takes one cell, as in: bomb E5'],
  ['', 'missile A1', 'A missile takes a cell on the edge and a direction, as in: missile E1 down'],
  ['', 'missile E5 left', 'A missile starts on an edge, and E5 is not on one. Try: missile J5'],
  [
    '',
    'missile E1 up',
    'That way, a missile from E1 would leave the grid at once. Send it into the grid.',
  ],
])('after "%s", %s is refused', (before, line, reason) => {
  const move = parseMove(arsenal, line);
  const made = move.ok
    ? withEvent(charged(before), { type: 'fire', seat: 0, ...move.value })
    : move;
  expect(made.ok || describeRefusal(arsenal, made.error)).toBe(reason);
});

test.each([
  ['Bomb: e5!', 'bomb E5'],
  ['bomb at 5e', 'bomb E5'],
  ['ＢＯＭＢ　Ｅ５', 'bomb E5'],
  ['strike a1, c 3, E-5', 'strike A1 C3 E5'],
  ['"missile from e1, DOWN."', 'missile E1 down'],
  ['missile e10', 'missile E10 up'],
  ['missile a1 across', 'missile A1 right'],
  ['fire at b7', 'B7'],
])('%s is read as %s', (typed, move) => {
  expect(formatMove(unwrap(parseMove(arsenal, typed)))).toBe(move);
});

test.each(['bomb E5', 'strike E5'])('without the rule, %s is an ordinary shot', (typed) => {
  expect(unwrap(parseMove(tabletop, typed))).toEqual({ cells: cells('E5') });
});

test.each(['salvo', 3] as const)('weapons are refused with --shots %s', (shots) => {
  expect(checkRules({ ...arsenal, shots })).toMatchObject({
    error: { code: 'weapons-with-salvos' },
  });
});

describe('the answers to a missile', () => {
  // Its path is F10 to F1, and it should stop at F8.
  const missile = unwrap(parseMove(arsenal, 'missile F10 up'));
  const fired = unwrap(reduce(charged().game, { type: 'fire', seat: 0, ...missile }));
  const answered = (results: string) => {
    const answers = [...results].map((one): Answer => ({ result: one === 'x' ? 'hit' : 'miss' }));
    return reduce(fired, { type: 'answer', seat: 1, answers });
  };

  test.each(['', 'oo', 'ooxo', 'ooooooooooo'])('"%s" stops where no missile can', (results) => {
    expect(answered(results)).toMatchObject({ error: { code: 'false-stop' } });
  });

  test.each([
    ['ox', 'F9'],
    ['ooox', 'F8'],
    ['oooooooooo', 'F8'],
  ])('"%s" fails the audit at %s', (results, cell) => {
    const chart = unwrap(answered(results)).charts[0];
    expect(audit(arsenal, fleet(CLASSIC_FLEETS[1]), chart)).toMatchObject({
      code: 'false-answer',
      shot: { cell: cells(cell)[0] },
    });
  });
});
