import { expect, test } from '@jest/globals';
import { turnsLeft } from '../../src/game/game.js';
import { replay } from '../../src/game/reducer.js';
import type { Rules } from '../../src/game/rules.js';
import { withEvent, withPlacing } from '../../src/session/match/controls.js';
import { dealGame } from '../../src/session/match/new-game.js';
import { restore, type GameWithRecord } from '../../src/session/record.js';
import { cells, fleet, setup, smallRules, TWO_PEOPLE, unwrap } from '../support/games.js';

const players = [TWO_PEOPLE[0], { kind: 'target', name: 'Target' }] as const;

const fire = (saved: GameWithRecord, volley: string) =>
  withEvent(saved, { type: 'fire', seat: 0, cells: cells(volley) });

function after(volleys: string[], rules: Partial<Rules> = {}) {
  const dealt = dealGame('solo', setup(smallRules([2, 1], rules), { players }));
  const placed = unwrap(withPlacing(dealt, 1, { type: 'arrange', draft: fleet('A1-A2 E5') }));
  const ready = unwrap(withEvent(placed, { type: 'ready', seat: 1 }));
  return volleys.reduce((saved, volley) => unwrap(fire(saved, volley)), ready);
}

test('in a solo game the turn never passes or runs out, also when it is folded again', () => {
  const turnLimit = { turns: 1, outOfTurns: 'forfeit' } as const;
  const saved = after(['C3', 'A1', 'A2', 'E5'], { turnLimit });
  expect(saved.game.outcome).toEqual({ winner: 0, reason: 'fleet-sunk' });
  expect(turnsLeft(saved.game, 0)).toBeNull();
  expect(unwrap(replay(saved.game.rules, 0, saved.record.events, true))).toEqual(saved.game);
});

test('a solo salvo may be short, but not long', () => {
  const saved = after(['C3 C4', 'A1'], { shots: 'salvo' });
  expect(fire(saved, 'B1 B2 B3')).toMatchObject({ error: { code: 'wrong-shot-count' } });
});

test.each([
  ['a target in the first seat', { players: players.toReversed() }],
  ['a target that fires first', { first: 1 }],
  ['a bot', { players: [players[0], { kind: 'bot', name: 'Bot' }] }],
])('a record with %s is refused', (_, changes) => {
  const record = { ...after([]).record, ...changes };
  expect(restore(record)).toMatchObject({ error: { code: 'bad-players' } });
});
