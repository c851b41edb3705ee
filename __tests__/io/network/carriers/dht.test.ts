import { EventEmitter } from 'node:events';
import { expect, jest, test } from '@jest/globals';

// How hyperdht's failures are taken. Real routers are for `npm run lab`.

let failures: string[] = [];

function connect() {
  const stream = Object.assign(new EventEmitter(), { destroy() {}, resume() {}, pause() {} });
  const code = failures.length > 1 ? failures.shift() : failures[0];
  setImmediate(() => (code === 'open' ? stream.emit('open') : stream.emit('error', { code })));
  return stream;
}

const node = { connect, toArray: () => [{}], destroy: async () => {} };
const real = await import('../../../../src/io/network/carriers/hyperdht.js');
jest.unstable_mockModule('../../../../src/io/network/carriers/hyperdht.js', () => ({
  ...real,
  loadDht: () => ({ ok: true, value: { newNode: () => node, keyPair: () => ({}) } }),
}));
const { dialDht } = await import('../../../../src/io/network/carriers/dht.js');
const { describeDialError, describeTroubles } =
  await import('../../../../src/io/network/problems.js');

function dial(...codes: string[]) {
  failures = codes;
  return dialDht('CODE', { findMs: 0, redialMs: 1 }, AbortSignal.timeout(1000));
}

const adviceAfter = async (code: string) =>
  describeTroubles({ dht: (await dial(code)).error, relay: null }, null);

test('a hole that is refused for now is tried again', async () => {
  expect((await dial('HOLEPUNCH_ABORTED', 'REMOTE_ABORTED', 'open')).ok).toBe(true);
});

test('only two routers with random ports are said to need a relay', async () => {
  expect(await adviceAfter('HOLEPUNCH_DOUBLE_RANDOMIZED_NATS')).toContain('Both of you need');
  expect(await adviceAfter('HOLEPUNCH_ABORTED')).toMatch(/^[^B]*has got through\. Try again/);
});

test.each([
  ['darwin', true],
  ['linux', false],
])('whether a host that is unreachable from %s names the permission: %s', (platform, isNamed) => {
  const said = describeDialError('EHOSTUNREACH', { host: '192.0.2.1', port: 1 }, platform);
  expect(said.includes('Local Network permission')).toBe(isNamed);
});
