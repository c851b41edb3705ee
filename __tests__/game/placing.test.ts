import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import {
  draftError,
  emptyDraft,
  placementsOf,
  reducePlacing,
  type Fleet,
} from '../../src/game/fleet.js';
import { checkRules } from '../../src/game/limits.js';
import { PRESETS } from '../../src/game/presets.js';
import { completeFleet, packFleet, randomFleet } from '../../src/game/random-fleet.js';
import { seededRandom } from '../../src/game/random.js';
import { SPACINGS, type Rules } from '../../src/game/rules.js';
import { cellsOf, formatShip, type Ship } from '../../src/game/ship.js';
import { anyRules, anySeed, holds, ship, smallRules } from '../support/games.js';

/** Cell by cell, so that it shares no arithmetic with the rules. */
function clash(rules: Rules, a: Ship, b: Ship) {
  const reach = rules.spacing === 'apart' ? 1 : 0;
  return cellsOf(a).some((p) =>
    cellsOf(b).some((q) => Math.max(Math.abs(p.col - q.col), Math.abs(p.row - q.row)) <= reach),
  );
}

/** By brute force. With `sorted`, like ships that have only swapped places count once. */
function* everyFleet(rules: Rules, sorted = false) {
  const places = rules.fleet.map(({ length }) => placementsOf(rules, length));
  function* from(placed: Fleet, open: Ship[][]): Generator<Fleet> {
    const [choices, ...rest] = open;
    if (!choices) return yield placed;
    for (const [at, next] of choices.entries()) {
      const left = rest.map((ships) =>
        (sorted && ships[0]?.length === next.length ? choices.slice(at + 1) : ships).filter(
          (other) => !clash(rules, next, other),
        ),
      );
      if (left.every((ships) => ships.length > 0)) yield* from([...placed, next], left);
    }
  }
  yield* from([], places);
}

describe('placing by hand', () => {
  test.each([
    ['apart', 'E1-E2', 'accepted'],
    ['apart', 'C1-C2', 'touches'],
    ['apart', 'C5-D5', 'touches'],
    ['apart', 'A3-B3', 'overlaps'],
    ['touching', 'C1-C2', 'accepted'],
    ['touching', 'B4-B5', 'overlaps'],
    ['touching', 'E5-F5', 'ship-off-grid'],
    ['touching', 'E5-E6', 'ship-off-grid'],
    ['touching', 'E0-E1', 'ship-off-grid'],
    ['touching', 'E1-E3', 'wrong-length'],
  ] as const)('%s: beside B2-B4, %s is %s', (spacing, at, expected) => {
    const drop = { type: 'drop', index: 1, ship: ship(at) } as const;
    const result = reducePlacing(smallRules([3, 2], { spacing }), [ship('B2-B4'), null], drop);
    expect(result.ok ? 'accepted' : result.error.code).toBe(expected);
  });

  test('a ship that is moved does not block itself', () => {
    const moved = reducePlacing(smallRules([3]), [ship('B2-B4')], {
      type: 'drop',
      index: 0,
      ship: ship('B3-B5'),
    });
    expect(moved).toEqual({ ok: true, value: [ship('B3-B5')] });
  });

  test('an arrangement with a ship too many is refused', () => {
    const result = reducePlacing(smallRules([1]), [null], {
      type: 'arrange',
      draft: [ship('A1'), ship('C3')],
    });
    expect(result).toEqual({ ok: false, error: { code: 'wrong-ship-count' } });
  });
});

describe('a random fleet', () => {
  test('is always legal', () => {
    const rulesets = fc.oneof(anyRules(), fc.constantFrom<Rules>(...Object.values(PRESETS)));
    holds(
      fc.property(rulesets, anySeed, (rules, seed) => {
        const ships = randomFleet(rules, seededRandom(seed));
        expect(draftError(rules, ships)).toBeNull();
        expect(
          ships.filter((a, at) => ships.slice(at + 1).some((b) => clash(rules, a, b))),
        ).toEqual([]);
      }),
      60,
    );
  });

  test.each(SPACINGS)('is uniform over all legal fleets, %s', (spacing) => {
    const rules = smallRules([4, 3], { spacing });
    const key = (ships: Fleet) => ships.map(formatShip).join();
    const counts = new Map([...everyFleet(rules)].map((ships) => [key(ships), 0]));
    const random = seededRandom(1);
    const each = 100;
    for (let draws = counts.size * each; draws > 0; draws--) {
      const drawn = key(randomFleet(rules, random));
      counts.set(drawn, counts.get(drawn)! + 1);
    }
    // Four standard deviations above the mean. Redrawing only the ship that clashed fails this.
    const chiSquared = [...counts.values()].reduce((sum, n) => sum + (n - each) ** 2 / each, 0);
    expect(chiSquared).toBeLessThan(counts.size + 4 * Math.sqrt(2 * counts.size));
  });

  test('keeps the ships already placed, or says that they leave no room', () => {
    const rules = smallRules([5, 5, 5], { spacing: 'apart' });
    const complete = (first: string) =>
      completeFleet(rules, emptyDraft(rules).with(0, ship(first)), seededRandom(1));
    expect(complete('C1-C5')!.map(formatShip).toSorted()).toEqual(['A1-A5', 'C1-C5', 'E1-E5']);
    expect(complete('B1-B5')).toBeNull();
  });

  test('too crowded to draw by chance is searched for, and still varies', () => {
    const rules = smallRules(Array(20).fill(5), { width: 10, height: 10 });
    const fleets = [1, 2].map((seed) => randomFleet(rules, seededRandom(seed)));
    expect(fleets.map((ships) => draftError(rules, ships))).toEqual([null, null]);
    expect(fleets[0]).not.toEqual(fleets[1]);
  });
});

describe('the limits', () => {
  test.each([
    [[1], { width: 4 }, 'bad-size'],
    [[1], { height: 27 }, 'bad-size'],
    [[1], { width: 5.5 }, 'bad-size'],
    [[], {}, 'bad-ship-count'],
    [Array(21).fill(1), {}, 'bad-ship-count'],
    [[0], {}, 'bad-ship-length'],
    [[6], {}, 'bad-ship-length'],
    [[1], { turnLimit: { turns: 0, outOfTurns: 'forfeit' } }, 'bad-turn-limit'],
    [[5, 5, 5, 5, 5, 1], {}, 'no-placement'],
    [[5, 5, 5, 1], { spacing: 'apart' }, 'no-placement'],
    [[...Array(13).fill(26), 1], { width: 26, height: 26, spacing: 'apart' }, 'no-placement'],
    [Array(13).fill(26), { width: 26, height: 26, spacing: 'apart' }, 'accepted'],
    [Array(20).fill(14), { width: 26, height: 26, spacing: 'apart' }, 'accepted'],
    [Array(9).fill(1), { spacing: 'apart' }, 'accepted'],
    [[26], { width: 26 }, 'accepted'],
  ] as const)('%j under %j: %s', (lengths, changes, expected) => {
    const result = checkRules(smallRules([...lengths], changes));
    expect(result.ok ? 'accepted' : result.error.code).toBe(expected);
  });

  test.each([
    ['apart', 2, 4, 5],
    ['touching', 3, 6, 6],
  ] as const)(
    'the search finds a placement just when brute force does, %s',
    (spacing, min, minLength, maxLength) => {
      const verdicts = new Set<boolean>();
      holds(
        fc.property(fc.array(fc.integer({ min, max: 5 }), { minLength, maxLength }), (lengths) => {
          const rules = smallRules(lengths.toSorted().reverse(), { spacing });
          const found = packFleet(rules);
          verdicts.add(found !== null);
          if (found) expect(draftError(rules, found)).toBeNull();
          else expect(everyFleet(rules, true).next().value).toBeUndefined();
        }),
        40,
      );
      expect(verdicts.size).toBe(2);
    },
  );
});
