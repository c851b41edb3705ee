import { expect, test } from '@jest/globals';
import { ending, FLEETS, playOut, RULES, Side, seatBoth } from './support/sides.js';
import { call, commitment, HELLO } from './support/wire.js';

test('under named sinkings no wreck crosses the link or enters a save, and the audit passes', async () => {
  const { ann, ben, relay } = await seatBoth({ ...RULES, sinkings: 'named' });
  await playOut(ann, ben);
  expect(ending(ann)).toMatchObject({ fleets: FLEETS, verdict: { kind: 'verified' } });
  expect(ending(ben)).toEqual(ending(ann));
  const said = JSON.stringify([relay.passed, ann.saved, ben.saved]);
  expect(said).toContain('{"result":"sunk","ship":1}');
  expect(said).not.toContain('wreck');
  const offer = relay.passed.find(({ type }) => type === 'game');
  expect(ben.saved.network.commitment).toBe(
    commitment(offer, 1, FLEETS[0], ann.saved.network.salt),
  );
});

test('fixed salvos are played over the link', async () => {
  const { ann, ben } = await seatBoth({ ...RULES, shots: 5 });
  await playOut(ann, ben);
  expect(ben.view.game.volleys.map(({ shots }) => shots.length)).toEqual([5]);
  expect(ending(ben)).toMatchObject({ verdict: { kind: 'verified' } });
});

test('`sinkings` and `weapons` are left out of an offer that has neither', async () => {
  const wire = call(await new Side(0).host());
  wire.send(HELLO);
  expect(Object.keys((await wire.hears('game')).rules).join(' ')).toBe(
    'width height fleet spacing placement shots turnLimit nameHits',
  );
});

test.each([{ sinkings: 'named' }, { shots: 2 }])(
  'with %j a guest that lists no feature is turned away, and the host is told and waits on',
  async (change) => {
    const [ann, ben] = [new Side(0), new Side(1)];
    const invitation = await ann.host({ ...RULES, ...change });
    const wire = call(invitation);
    wire.send(HELLO);
    expect(await wire.hears('close')).toMatchObject({ reason: 'version' });
    expect(ann.problems).toEqual([expect.stringContaining('another version')]);
    await ben.join(invitation);
    await ann.link('connected');
  },
);
