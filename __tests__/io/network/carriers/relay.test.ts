import { once } from 'node:events';
import net from 'node:net';
import { expect, test } from '@jest/globals';
import { bytesToHex } from '@noble/hashes/utils.js';
import { secretFromCode } from '../../../../src/io/network/secrets.js';
import { meddlerBefore, realRelay } from '../support/online.js';
import { ending, FLEETS, playOut, Side } from '../support/sides.js';
import { freeAddress, serve, tracked } from '../support/wire.js';

const relay = realRelay();
const CODE = 'ACDE'.repeat(5);

const flipBit = (bytes) => bytes.map((byte, at) => (at === bytes.length - 1 ? byte ^ 1 : byte));

const MEDDLINGS = [
  ['flips a bit', flipBit],
  ['drops a byte', (bytes) => bytes.subarray(1)],
  ['drops a whole message', () => Buffer.alloc(0)],
  ['sends a message twice', (bytes) => Buffer.concat([bytes, bytes])],
];

/** Ann is at the relay itself, and Ben is to reach it through a meddler. */
async function meddledGame() {
  const [ann, ben] = [new Side(0), new Side(1)];
  const invitation = await ann.host(undefined, { online: { relay: relay.address } });
  const meddler = await meddlerBefore(relay.address);
  return { ann, ben, meddler, invitation: { ...invitation, relay: meddler.address } };
}

relay.test.each(MEDDLINGS)('a relay that %s in a game changes nothing of it', async (_, meddle) => {
  const { ann, ben, meddler, invitation } = await meddledGame();
  await ben.join(invitation);
  ann.place();
  ben.place();
  await ann.turn();
  await ben.until(({ game }) => game.ready[0]);
  meddler.meddle = (bytes) => {
    meddler.meddle = (later) => later;
    return meddle(bytes);
  };
  await playOut(ann, ben);
  expect(ben.problems).toContain('The link dropped.');
  expect(ending(ben)).toEqual(ending(ann));
  expect(ending(ben)).toMatchObject({ fleets: FLEETS, verdict: { kind: 'verified' } });
});

relay.test.each([
  ['garbles', flipBit, 60_000],
  ['swallows', () => Buffer.alloc(0), 500],
])('a relay that %s everything is named, and the seat stays free', async (_, meddle, limit) => {
  const { ann, ben, meddler, invitation } = await meddledGame();
  meddler.meddle = meddle;
  ben.timing = { ...ben.timing, handshakeMs: limit };
  expect((await ben.network.join(invitation)).error).toMatch(/relay \S+ lost or changed what was/);
  await new Side(1).join({ ...invitation, relay: relay.address });
  expect(ann.view.remote.link).toBe('connected');
});

relay.test("a guest who is paired with the host's dead connection tries again", async () => {
  const [ann, ben] = [new Side(0), new Side(1)];
  const { code } = await ann.host(undefined, { online: { relay: await freeAddress() } });
  const [token, side] = (['relay token', 'relay host'] as const).map((purpose) =>
    bytesToHex(secretFromCode(code, purpose)),
  );
  const dead = tracked(net.connect(relay.address));
  await once(dead, 'connect');
  dead.write(`please relay ${token} for side ${side.slice(0, 16)}\n`);
  ben.timing = { ...ben.timing, handshakeMs: 2000 };

  const joining = ben.join({ code, relay: relay.address });
  await once(dead, 'data');
  await ann.resume({ relay: relay.address });

  await joining;
  expect(ben.view.remote.link).toBe('connected');
});

relay.test('a relay sees neither the code nor the game', async () => {
  const { ann, ben, meddler, invitation } = await meddledGame();
  let seen = '';
  meddler.meddle = (bytes) => ((seen += bytes.toString('latin1')), bytes);
  await ben.join(invitation);
  await playOut(ann, ben);
  expect(seen.length).toBeGreaterThan(1000);
  expect(seen).not.toMatch(new RegExp(`${invitation.code}|"Ann"|"type"|A1-B1`));
});

test('a guest asks a relay for the token and side that its code has always given', async () => {
  let asked;
  const server = net.createServer((socket) =>
    socket.once('data', (line) => ((asked = `${line}`), socket.end())),
  );
  await new Side(1).network.join({ code: CODE, relay: await serve(server) });
  expect(asked).toBe(
    'please relay 3f43677de8cd06395ab71900b32fdf161d27410a25fb1fc53242c3d3b4ef7358 for side 069a2c8e55e8301f\n',
  );
});

test.each([
  ['is down', freeAddress, /cannot be reached \(ECONNREFUSED\)\. Check its address/],
  [
    'is something else',
    () => serve(net.createServer((socket) => socket.resume().write('SSH-2.0-Other\r\n'))),
    /did not answer as a transit relay does/,
  ],
])('both sides are told of a relay that %s', async (_, start, message) => {
  const [ann, address] = [new Side(0), await start()];
  const invitation = await ann.host(undefined, { online: { relay: address } });
  await ann.until(({ remote }) => message.test(remote.problem));
  expect((await new Side(1).network.join(invitation)).error).toMatch(message);
});
