import { expect, test } from '@jest/globals';
import { PRESETS } from '../../../src/game/presets.js';
import { parseMove } from '../../../src/game/weapons.js';
import { commitmentTo, digestOf } from '../../../src/io/network/secrets.js';
import { battle, ending, FLEETS, must, RULES, Side } from './support/sides.js';
import { answer, call, fire, HELLO, move, SALT, sitDown } from './support/wire.js';

const ARMED = { ...RULES, shots: 'single', weapons: true } as const;
// Four misses each. Ann's ships are at A1-B1 and E5, and Ben's at C3-C4 and A5.
const MISSES = ['E1', 'E2', 'E3', 'E4'];
const MISS = { result: 'miss' };

async function play(side: Side, line: string) {
  await side.turn();
  expect(side.match.person(side.seat).move(must(parseMove(ARMED, line)))).toBeNull();
}

test('weapons cross the link, outlast a resume, and pass the audit', async () => {
  const { ann, ben, relay } = await battle(ARMED);
  for (const cell of [...MISSES, 'D1', 'D2', 'D3'])
    for (const side of [ann, ben]) await play(side, cell);
  await play(ann, 'missile C1 down');
  await play(ben, 'bomb C1');
  await ann.turn();
  await ben.resume();
  await play(ann, 'strike C4 A5 B2');
  await Promise.all([ann.settled(), ben.settled()]);
  expect(ending(ann)).toMatchObject({ fleets: FLEETS, verdict: { kind: 'verified' } });
  expect(ending(ben)).toEqual(ending(ann));
  expect(ben.view.game).toMatchObject({ charge: [0, 1], outcome: { winner: 0 } });
  expect(relay.passed).toContainEqual(
    move(29, { type: 'fire', seat: 1, weapon: 'missile', cells: ['C1'], direction: 'down' }),
  );
});

test('a commitment ends its rules as the protocol says', () => {
  const rules = { ...PRESETS.arsenal, sinkings: 'named', weapons: ['missile', 'bomb'] } as const;
  const terms = [10, 10, [5, 4, 3, 3, 2], 'touching', 'manual', 'single', null, false];
  const optional = [
    ['sinkings', 'named'],
    ['weapons', 'on'],
    ['onlyWeapons', 'bomb,missile'],
  ];
  expect(commitmentTo([], { game: 'g', rules, seat: 0, salt: SALT })).toBe(
    digestOf(['battleship fleet', 'g', [...terms, ...optional], 1, [], SALT]),
  );
});

test('a guest that does not know weapons is told to update', async () => {
  const ann = new Side(0);
  const wire = call(await ann.host(ARMED));
  wire.send({ ...HELLO, features: ['chat', 'fixed-salvos', 'named-sinkings'] });
  expect(await wire.hears('close')).toMatchObject({ reason: 'version' });
  expect(ann.problems).toEqual([expect.stringContaining('another version')]);
});

/** Eve plays by hand, and each side has missed four times. Ann is to make move 17. */
async function charged() {
  const ann = new Side(0);
  const { wire } = await sitDown(await ann.host(ARMED), FLEETS[1], 'Eve', ['weapons']);
  ann.place();
  for (const [turn, cell] of MISSES.entries()) {
    await play(ann, cell);
    wire.send(answer(4 * turn + 2, 2, MISS), fire(4 * turn + 3, 2, cell));
  }
  return { ann, wire };
}

async function causeOf(ann: Side) {
  await ann.until(({ remote }) => remote.verdict?.kind === 'cheated');
  expect(ann.view.game.outcome).toEqual({ winner: 0, reason: 'disqualified' });
  return ann.saved.network.verdict.cause;
}

test('a weapon used without the charge loses the game', async () => {
  const { ann, wire } = await charged();
  await play(ann, 'D1');
  wire.send(
    answer(18, 2, MISS),
    move(19, { type: 'fire', seat: 2, weapon: 'bomb', cells: ['A1'] }),
  );
  expect(await causeOf(ann)).toBe('Eve used a bomb without the charge for it.');
});

test('a missile that is stopped in open water loses the game at once', async () => {
  const { ann, wire } = await charged();
  await play(ann, 'missile C1 down');
  wire.send(answer(18, 2, MISS, MISS));
  expect(await causeOf(ann)).toContain('The missile was not stopped at its first hit');
});

test('a missile that is stopped by a false hit is caught by the audit', async () => {
  const { ann, wire } = await charged();
  await play(ann, 'missile C1 down');
  wire.send(answer(18, 2, MISS, { result: 'hit' }), { type: 'resign', moves: 18 });
  wire.send({ type: 'reveal', salt: SALT, fleet: FLEETS[1] });
  expect(await causeOf(ann)).toBe('Eve lied. Shot 6, at C2, was answered as a hit but was a miss.');
});
