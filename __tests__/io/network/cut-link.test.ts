import { beforeAll, describe, expect, test } from '@jest/globals';
import { Relay } from './support/relay.js';
import { battle, ending, FLEETS, playOut, RULES, Side, seatBoth } from './support/sides.js';

// The handshake, two commitments, nine shots and their answers, two reveals and two audits.
const MESSAGES = 4 + 2 + 2 * 9 + 4;

const numbers = (from, to) => Array.from({ length: to - from + 1 }, (_, at) => from + at);

/** A whole game, with `mishap` after the message of that number. */
async function sitting(after, mishap) {
  const [ann, ben] = [new Side(0), new Side(1)];
  const invitation = await ann.host();
  const relay = await Relay.before(invitation);
  let mended;
  relay.afterEach = () => {
    if (relay.passed.length === after) mended = mishap({ ann, ben, relay });
  };
  const join = () => ben.join({ ...invitation, address: relay.address });
  // A link that is cut before the guest has a save leaves nothing to resume.
  await join().catch(join);
  await playOut(ann, ben);
  await mended;
  const game = [ann, ben].map(ending);
  ann.quit();
  ben.quit();
  return { game, messages: relay.passed.filter(({ type }) => type !== 'close').length, ann, ben };
}

describe('a game ends the same on both sides', () => {
  let undisturbed;
  beforeAll(async () => {
    undisturbed = await sitting(0, null);
  });

  test('when nothing goes wrong', () => {
    const [hosts, guests] = undisturbed.game;
    expect(hosts).toMatchObject({ fleets: FLEETS, verdict: { kind: 'verified' } });
    expect(hosts.events).toHaveLength(2 + 2 * 9);
    expect(guests).toEqual(hosts);
    expect(undisturbed.messages).toBe(MESSAGES);
  });

  test.each(numbers(1, MESSAGES))('when the link is cut after message %i', async (after) => {
    const { game, ann, ben } = await sitting(after, ({ relay }) => relay.cut());
    expect(game).toEqual(undisturbed.game);
    const problems = [...ann.problems, ...ben.problems];
    expect(problems.filter((one) => !/^The link dropped|has quit/.test(one))).toEqual([]);
  });

  // Before these the guest is still joining; after them a side may have nothing left to hear.
  test.each(numbers(5, MESSAGES - 2))(
    'when both start again from disk after message %i',
    async (after) => {
      const { game } = await sitting(after, ({ ann, ben, relay }) => {
        relay.cut();
        return Promise.all([ann.resume(), ben.resume()]);
      });
      expect(game).toEqual(undisturbed.game);
    },
  );
});

test('a link that falls silent is given up and made anew', async () => {
  const { ann, ben, relay } = await battle();
  ben.timing = { ...ben.timing, pingMs: 50, silenceMs: 300 };
  await ben.resume();
  await relay.until(() => relay.pings > 0 && ben.view.remote.link === 'connected');
  relay.fallSilent();
  await playOut(ann, ben);
  expect(ben.problems).toContain('The link went silent.');
  expect(ending(ben)).toEqual(ending(ann));
});

test.each([
  ['salvos and named hits', { shots: 'salvo', spacing: 'touching', nameHits: true }, 'fleet-sunk'],
  ['a forfeit', { turnLimit: { turns: 1, outOfTurns: 'forfeit' } }, 'out-of-turns'],
  ['a draw', { turnLimit: { turns: 2, outOfTurns: 'most-hits' } }, 'equal-hits'],
])('the guest plays by the rules of the host: %s', async (_, changes, reason) => {
  const rules = { ...RULES, ...changes };
  const { ann, ben } = await seatBoth(rules);
  await playOut(ann, ben);
  expect(ben.view.game).toMatchObject({ rules, outcome: { reason } });
  expect(ben.view.remote.verdict).toEqual({ kind: 'verified' });
  expect(ending(ben)).toEqual(ending(ann));
});
