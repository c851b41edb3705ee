import { describe, expect, test } from '@jest/globals';
import { isPossible } from '../../src/game/answer.js';
import { audit } from '../../src/game/audit.js';
import { allCells, formatCell } from '../../src/game/cell.js';
import type { Answer } from '../../src/game/events.js';
import type { Rules } from '../../src/game/rules.js';
import { cell, fleet, playGame, ship, smallRules } from '../support/games.js';

const FLEETS = ['A1-A3 C1-C2', 'A5-C5 E1-E2'] as const;
const hit = (index?: number): Answer => ({ result: 'hit', ship: index });
const sunk = (index: number, at: string): Answer => ({
  result: 'sunk',
  ship: index,
  wreck: ship(at),
});

function chartAfter(hits: string, changes: Partial<Rules> = {}) {
  const rules = smallRules([3, 2], { shots: 'again', ...changes });
  return { rules, chart: playGame(rules, FLEETS, hits).game.charts[0] };
}

describe('an answer is impossible on its face', () => {
  const apart = { spacing: 'apart' } as const;
  const named = { nameHits: true };

  test.each([
    ['a hit beside a wreck', 'E1, E2', apart, 'D3', hit()],
    ['a hit at the corner of a hit', 'A5', apart, 'B4', hit()],
    ['a hit that no ship could survive', 'A5, B5, E1', {}, 'E2', hit()],
    ['a named hit without that rule', '', {}, 'A5', hit(0)],
    ['an unnamed hit under that rule', '', named, 'A5', hit()],
    ['a hit on no ship of the fleet', '', named, 'A5', hit(2)],
    ['a hit on a sunk ship', 'E1, E2', named, 'A5', hit(1)],
    ['a wreck with an unhit cell', 'A5', {}, 'B5', sunk(0, 'A5-C5')],
    ['a wreck that the shot missed', 'A5', {}, 'D1', sunk(1, 'A5-B5')],
    ['a wreck of the wrong length', 'A5', {}, 'B5', sunk(0, 'A5-B5')],
    ['a ship sunk twice', 'E1, E2, A5', {}, 'B5', sunk(1, 'A5-B5')],
    ['a wreck made of hits on another ship', 'A5', named, 'B5', sunk(1, 'A5-B5')],
    ['a wreck that touches a hit', 'A5, C5', apart, 'B5', sunk(1, 'A5-B5')],
  ])('%s', (_, before, changes, at, answer) => {
    const { rules, chart } = chartAfter(before, changes);
    expect(isPossible(rules, chart, { ...answer, cell: cell(at) })).toBe(false);
  });

  test('a miss that leaves the fleet no room', () => {
    const rules = smallRules([1]);
    const misses = allCells(rules).slice(0, -1).map(formatCell);
    const { game } = playGame(rules, ['E5', 'E5'], misses.flatMap((at) => [at, at]).join());
    expect(isPossible(rules, game.charts[0], { result: 'miss', cell: cell('E5') })).toBe(false);
  });
});

describe('the audit', () => {
  const { rules, chart } = chartAfter('E1, E2, A5, D4');

  test.each([
    ['the true fleet', 'A5-C5 E1-E2', null],
    ['another that gives the same answers', 'A3-A5 E1-E2', null],
    ['a ship moved off a hit', 'A1-C1 E1-E2', { number: 3, truth: { result: 'miss' } }],
    ['a ship on a miss', 'A5-C5 D4-D5', { number: 1 }],
    ['another ship at the wreck', 'E1-E3 A5-B5', { number: 2, truth: { result: 'hit' } }],
    ['ships that overlap', 'E1-E3 E1-E2', { code: 'overlaps' }],
    ['a ship too few', 'A5-C5', { code: 'wrong-ship-count' }],
  ])('of %s', (_, ships, expected) => {
    expect({ found: audit(rules, fleet(ships), chart) }).toMatchObject({ found: expected });
  });
});
