import { describe, expect, test } from '@jest/globals';
import { scoreOf } from '../../src/game/chart.js';
import { newGame, phaseOf, turnsLeft, volleySize, type GameState } from '../../src/game/game.js';
import { PRESETS } from '../../src/game/presets.js';
import { reduce, replay } from '../../src/game/reducer.js';
import type { Rules } from '../../src/game/rules.js';
import type { Seat } from '../../src/game/seat.js';
import { cells, playGame, ship, smallRules, unwrap } from '../support/games.js';

const FLEETS = ['A1-A3 C1-C2', 'A5-C5 E1-E2'] as const;

const after = (volleys: string, rules: Partial<Rules> = {}, first: Seat = 0) =>
  playGame(smallRules([3, 2], rules), FLEETS, volleys, { first }).game;
const told = (game: GameState) =>
  game.volleys
    .map(({ seat, shots }) => `${seat + 1}:${shots.map((shot) => shot.result)}`)
    .join(' ');
const refusalOf = (game: GameState, volley: string, seat = game.turn) => {
  const result = reduce(game, { type: 'fire', seat, cells: cells(volley) });
  return result.ok ? 'accepted' : result.error.code;
};

test('the presets are as published', () => {
  const lines = Object.entries(PRESETS).map(([name, rules]) => {
    const { width, height, fleet, spacing, placement, shots, turnLimit, nameHits } = rules;
    const limit = turnLimit ? `${turnLimit.turns} ${turnLimit.outOfTurns}` : 'none';
    const lengths = fleet.map((kind) => kind.length);
    return [name, width, height, lengths, spacing, placement, shots, limit, nameHits].join(' ');
  });
  expect(lines).toEqual([
    'classic 10 10 5,4,3,3,2 apart manual again none false',
    'torpedo 20 20 5,5,3,2 touching random single 30 forfeit false',
    'torpedo-race 20 20 5,5,3,2 touching random single 30 most-hits false',
    'tabletop 10 10 5,4,3,3,2 touching manual single none false',
    'salvo 10 10 5,4,3,3,2 touching manual salvo none false',
    'russian 10 10 4,3,3,2,2,2,1,1,1,1 apart manual again none false',
    'sea-8 8 8 4,3,3,3,2,2,2 apart manual again none false',
    'sea-9 9 9 4,4,4,3,3,3,3,3 apart manual again none false',
    'arsenal 10 10 5,4,3,3,2 touching manual single none false',
  ]);
});

test.each([
  ['single', 'E1, A1, E2, B1', '1:hit 2:hit 1:sunk 2:miss', 0],
  ['again', 'E1, E2, D4, A1, B1', '1:hit 1:sunk 1:miss 2:hit 2:miss', 0],
  ['again', 'A1, C1', '1:miss 2:hit', 1],
  ['salvo', 'E1 A1, A1 A2, E2 A5, A3', '1:hit,miss 2:hit,hit 1:sunk,hit 2:sunk', 0],
  ['salvo', 'E2 E1', '1:hit,sunk', 1],
] as const)('under %s, %s goes %s', (shots, volleys, expected, next) => {
  const game = after(volleys, { shots });
  expect([told(game), game.turn]).toEqual([expected, next]);
});

test('Player 2 may fire first', () => {
  expect(told(after('A1, A1', {}, 1))).toBe('2:hit 1:miss');
});

describe('an answer', () => {
  const answers = (nameHits: boolean) =>
    after('E1, E2', { shots: 'again', nameHits }).charts[0].shots.map((shot) => ({
      ...shot,
      cell: undefined,
    }));

  test('names the ship and its cells on a sinking only', () => {
    expect(answers(false)).toEqual([
      { result: 'hit' },
      { result: 'sunk', ship: 1, wreck: ship('E1-E2') },
    ]);
  });

  test('names the ship on a hit too, under that rule', () => {
    expect(answers(true)[0]).toEqual({ result: 'hit', ship: 1 });
  });
});

describe('a shot that is refused', () => {
  test.each([
    ['single', '', 'F1', 'off-grid'],
    ['single', '', 'A6', 'off-grid'],
    ['single', '', 'A0', 'off-grid'],
    ['single', 'B2, D4', 'B2', 'already-fired'],
    ['again', 'E1, E2', 'E1', 'already-fired'],
    ['single', '', 'A1 A2', 'wrong-shot-count'],
    ['salvo', '', 'A1', 'wrong-shot-count'],
    ['salvo', '', 'A1 a1', 'twice-in-salvo'],
    ['salvo', '', 'A1 F1', 'off-grid'],
    ['again', 'E1, E2, A5, B5, C5', 'A1', 'wrong-phase'],
  ] as const)('under %s, after "%s": %s is %s', (shots, volleys, volley, code) => {
    expect(refusalOf(after(volleys, { shots }), volley)).toBe(code);
  });

  test('out of turn', () => {
    expect(refusalOf(after(''), 'A1', 1)).toBe('out-of-turn');
  });

  test('before both fleets are placed', () => {
    const game = unwrap(reduce(newGame(PRESETS.classic, 0), { type: 'ready', seat: 0 }));
    expect([phaseOf(game), refusalOf(game, 'A1')]).toEqual(['placing', 'wrong-phase']);
    expect(reduce(game, { type: 'ready', seat: 0 })).toMatchObject({
      error: { code: 'already-ready' },
    });
  });

  test('a ship cell fired at three times counts once', () => {
    const game = after('A5', { shots: 'again' });
    expect([refusalOf(game, 'A5'), refusalOf(game, 'a 5')]).toEqual([
      'already-fired',
      'already-fired',
    ]);
    expect(scoreOf(game.charts[0])).toEqual({ shots: 1, hits: 1, misses: 0, sunk: 0 });
  });
});

test('a salvo has fewer shots when fewer cells are left', () => {
  const allBut = 'A1 B1 C1 D1 A2 B2 C2 D2 A3 B3 C3 D3 E3 A4 B4 C4 D4 E4 A5 B5 C5 D5 E1 E2'.split(
    ' ',
  );
  const volleys = Array.from({ length: 12 }, (_, turn) =>
    allBut.slice(turn * 2, turn * 2 + 2).join(' '),
  );
  // Both have two ships afloat until the last of these salvos.
  const rules = smallRules([2, 1], { shots: 'salvo' });
  const both = volleys.flatMap((volley) => [volley, volley]).slice(0, -1);
  const { game } = playGame(rules, ['E1-E2 E5', 'E1-E2 E5'], both.join());
  expect(game.charts[1].wrecks).toEqual([null, null]);
  expect(volleySize(game, 0)).toBe(1);
});

describe('the end', () => {
  const limit = (outOfTurns: 'forfeit' | 'most-hits') => ({ turnLimit: { turns: 2, outOfTurns } });

  test.each([
    ['E1, E2, A5, B5, C5', { shots: 'again' }, 0, { winner: 0, reason: 'fleet-sunk' }],
    ['E1, E5, E2', limit('forfeit'), 0, null],
    ['E1, E5, E2, E4', limit('forfeit'), 0, { winner: 1, reason: 'out-of-turns' }],
    ['A1, E5, A2, E4', limit('forfeit'), 1, { winner: 0, reason: 'out-of-turns' }],
    ['E1, E5, E2, A1', limit('most-hits'), 0, { winner: 0, reason: 'most-hits' }],
    ['D1, E5, D2, A1', limit('most-hits'), 0, { winner: 1, reason: 'most-hits' }],
    ['E1, E5, D2, A1', limit('most-hits'), 0, { winner: null, reason: 'equal-hits' }],
  ] as const)('after %s under %j', (volleys, rules, first, outcome) => {
    expect(after(volleys, rules, first).outcome).toEqual(outcome);
  });

  test('a sinking on the last turn beats the turn limit', () => {
    const game = after('D1, E5, D2, A1, A2, A3, C1, C2', { shots: 'again', ...limit('most-hits') });
    expect(game.outcome).toEqual({ winner: 1, reason: 'fleet-sunk' });
  });

  test('a run of hits is one turn', () => {
    const game = after('E1, E2, D4', { shots: 'again', ...limit('forfeit') });
    expect([turnsLeft(game, 0), turnsLeft(game, 1)]).toEqual([1, 2]);
  });

  test.each([0, 1] as const)('seat %i may resign at any turn, but only once', (seat) => {
    const game = unwrap(reduce(after('E1'), { type: 'resign', seat }));
    expect(game.outcome).toEqual({ winner: 1 - seat, reason: 'resigned' });
    expect(reduce(game, { type: 'resign', seat }).ok).toBe(false);
  });

  test('a cheat who has won is disqualified all the same', () => {
    const won = after('E1, E2, A5, B5, C5', { shots: 'again' });
    const game = unwrap(reduce(won, { type: 'disqualify', seat: 0 }));
    expect(game.outcome).toEqual({ winner: 1, reason: 'disqualified' });
  });
});

test('a replay says which event it refused', () => {
  const { rules, events } = playGame(smallRules([3, 2]), FLEETS, 'E1, A1').record;
  expect(replay(rules, 1, events)).toEqual({
    ok: false,
    error: { index: 2, error: { code: 'out-of-turn' } },
  });
});
