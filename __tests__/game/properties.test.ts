import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { audit } from '../../src/game/audit.js';
import type { GameEvent } from '../../src/game/events.js';
import type { Fleet } from '../../src/game/fleet.js';
import { chargeBefore } from '../../src/game/game.js';
import { PRESETS } from '../../src/game/presets.js';
import { reduce, replay } from '../../src/game/reducer.js';
import { WEAPONS } from '../../src/game/rules.js';
import { other, SEATS } from '../../src/game/seat.js';
import { shipAt } from '../../src/game/ship.js';
import { HEADINGS } from '../../src/game/weapons.js';
import { anyRules, anySeed, holds, playRandomGame, unwrap } from '../support/games.js';

const anyCell = fc.record({
  col: fc.integer({ min: -1, max: 7 }),
  row: fc.integer({ min: -1, max: 7 }),
});
const anySeat = fc.constantFrom(...SEATS);
const anyAnswer = fc.oneof(
  fc.constantFrom({ result: 'miss' as const }, { result: 'hit' as const }),
  fc.record({ result: fc.constant('hit' as const), ship: fc.nat(5) }),
  fc.record({
    result: fc.constant('sunk' as const),
    ship: fc.nat(5),
    wreck: fc.tuple(anyCell, fc.nat(3)).map(([bow, more]) => shipAt(bow, more + 1, 'down')),
  }),
);
const few = { maxLength: 2 };
const anyEvent: fc.Arbitrary<GameEvent> = fc.oneof(
  fc.record({ type: fc.constantFrom('ready', 'resign'), seat: anySeat }),
  fc.record({ type: fc.constant('fire'), seat: anySeat, cells: fc.array(anyCell, few) }),
  fc.record({
    type: fc.constant('fire'),
    seat: anySeat,
    weapon: fc.constantFrom(...WEAPONS),
    cells: fc.array(anyCell, { maxLength: 3 }),
    direction: fc.constantFrom(undefined, ...HEADINGS),
  }),
  fc.record({ type: fc.constant('answer'), seat: anySeat, answers: fc.array(anyAnswer, few) }),
);

function expectHonestEnd(states: ReturnType<typeof playRandomGame>) {
  const { record, game } = states.at(-1)!;
  expect(game.outcome).not.toBeNull();
  expect(unwrap(replay(record.rules, record.first, record.events))).toEqual(game);
  for (const seat of SEATS) {
    expect(game.charge[seat]).toBe(chargeBefore(game, seat, game.volleys.length));
    expect(game.charge[seat]).toBeGreaterThanOrEqual(0);
    const fleet = record.fleets[seat] as Fleet;
    expect(audit(game.rules, fleet, game.charts[other(seat)])).toBeNull();
  }
}

describe('a game of random moves ends, and no honest answer is called impossible', () => {
  test.each(Object.entries(PRESETS))('under %s', (_, rules) => {
    holds(
      fc.property(anySeed, (seed) => expectHonestEnd(playRandomGame(rules, seed))),
      5,
    );
  });

  test.each([
    ['on small grids', anyRules(7), 300],
    ['up to the limits', anyRules(), 8],
  ])('under any rules, %s', (_, rules, runs) => {
    holds(
      fc.property(rules, anySeed, anySeat, (rules, seed, first) =>
        expectHonestEnd(playRandomGame(rules, seed, { first })),
      ),
      runs,
    );
  });
});

test('no event, refused or not, changes the game that it is tried on', () => {
  const verdicts = new Set<string>();
  const events = fc.array(anyEvent, { minLength: 20, maxLength: 20 });
  holds(
    fc.property(anyRules(7), anySeed, fc.nat(), events, (rules, seed, cut, events) => {
      const { record } = playRandomGame(rules, seed).at(-1)!;
      const game = unwrap(
        replay(rules, 0, record.events.slice(0, cut % (record.events.length + 1))),
      );
      const before = JSON.stringify(game);
      for (const event of events) {
        const result = reduce(game, event);
        verdicts.add(result.ok ? 'accepted' : result.error.code);
      }
      expect(JSON.stringify(game)).toBe(before);
    }),
  );
  expect([...verdicts]).toEqual(
    expect.arrayContaining([
      'accepted',
      'wrong-phase',
      'out-of-turn',
      'off-grid',
      'already-fired',
      'impossible-answer',
      'no-such-weapon',
      'no-charge',
    ]),
  );
});
