import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { chooseMove, turnOf } from '../../../src/ai/computer/moves.js';
import type { GameState } from '../../../src/game/game.js';
import { LEVELS, type Level } from '../../../src/game/player.js';
import { PRESETS } from '../../../src/game/presets.js';
import { randomFleet } from '../../../src/game/random-fleet.js';
import { seededRandom } from '../../../src/game/random.js';
import { WEAPONS, type Rules } from '../../../src/game/rules.js';
import { sinkFleet } from '../../../src/game/solo.js';
import { anyRules, anySeed, holds } from '../../support/games.js';

function sink(level: Level, rules: Rules, seed: number) {
  const random = seededRandom(seed);
  return sinkFleet(rules, randomFleet(rules, random), (game) =>
    chooseMove(level, { ...turnOf(game, 0), pastFleets: [] }, random),
  );
}

test.each(LEVELS)('%s makes only legal moves, under any rules with weapons', (level) => {
  const armed = anyRules(8, 4).filter(({ weapons }) => weapons !== false);
  const property = fc.property(armed, anySeed, (rules, seed) => {
    expect(sink(level, rules, seed).outcome).toEqual({ winner: 0, reason: 'fleet-sunk' });
  });
  holds(property, 15);
});

test('every level uses every weapon, and a stronger one needs fewer turns', () => {
  const turns = LEVELS.map((level) => {
    const games: GameState[] = Array.from({ length: 16 }, (_, seed) =>
      sink(level, PRESETS.arsenal, seed),
    );
    const moves = games.flatMap(({ volleys }) => volleys);
    expect(new Set(moves.flatMap(({ weapon }) => weapon ?? []))).toEqual(new Set(WEAPONS));
    return moves.length / games.length;
  });
  expect(turns).toEqual(turns.toSorted((a, b) => b - a));
  expect(turns[2]).toBeLessThan(37);
});
