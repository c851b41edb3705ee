import { describe, expect, test } from '@jest/globals';
import { battle, ending } from './support/sides.js';

const resign = (side) => side.match.person(side.seat).resign();

/** What each does while neither hears the other, who wins, and how many events stand. */
const CROSSINGS = {
  'a shot': [(ann, ben) => [ann.fire('E1'), resign(ben)], 0, 3],
  'the answer to its own shot': [(ann) => [ann.fire('C3'), resign(ann)], 1, 4],
  "the host's, at the same move": [(ann, ben) => [resign(ben), resign(ann)], 1, 3],
  'a later resignation': [(ann, ben) => [ann.fire('E1'), resign(ann), resign(ben)], 0, 3],
};

describe.each([
  ['on a slow link', (relay) => relay.release()],
  ['on a link that is down', (relay) => [relay.cut(), relay.release()]],
])('%s, a resignation crosses', (_, mend) => {
  async function expectAgreement({ ann, ben, relay }, winner, events) {
    mend(relay);
    await Promise.all([ann.settled(), ben.settled()]);
    expect(ann.view.game.outcome).toEqual({ winner, reason: 'resigned' });
    expect(ann.saved.events).toHaveLength(events);
    expect(ann.view.remote.verdict).toEqual({ kind: 'verified' });
    expect(ending(ben)).toEqual(ending(ann));
    for (const side of [ann, ben]) expect(side.store.load(side.view.id).ok).toBe(true);
  }

  test.each(Object.keys(CROSSINGS))('%s', async (name) => {
    const [act, winner, events] = CROSSINGS[name];
    const seated = await battle();
    seated.relay.hold();
    expect(act(seated.ann, seated.ben).filter(Boolean)).toEqual([]);
    await expectAgreement(seated, winner, events);
  });

  test('an answer and the next shot', async () => {
    const { ann, ben, relay } = await battle();
    relay.afterEach = () => relay.hold();
    ann.fire('E1');
    await ben.turn();
    relay.afterEach = () => {};
    ben.fire('A1');
    resign(ann);
    await expectAgreement({ ann, ben, relay }, 1, 4);
  });

  test('the answer that would have ended the game', async () => {
    const { ann, ben, relay } = await battle();
    for (const cell of ['C3', 'C4']) {
      ann.fire(cell);
      await ann.turn();
    }
    relay.afterEach = () => relay.hold();
    ann.fire('A5');
    await ben.until(({ game }) => game.outcome);
    relay.afterEach = () => {};
    resign(ann);
    await expectAgreement({ ann, ben, relay }, 1, 8);
  });
});
