import { EventEmitter } from 'node:events';
import { expect, jest, test } from '@jest/globals';

// How hyperdht's failures are taken. Real routers are for `npm run lab`.

let failures: string[] = [];
let isHolePossible = true;

function connect(_key, { holepunch }) {
  if (isHolePossible) holepunch();
  const stream = Object.assign(new EventEmitter(), { destroy() {}, resume() {}, pause() {} });
  const code = failures.length > 1 ? failures.shift() : failures[0];
  setImmediate(() => (code === 'open' ? stream.emit('open') : stream.emit('error', { code })));
  return stream;
}

const node = { connect, randomized: false, toArray: () => [{}], destroy: async () => {} };
const real = await import('../../../../src/io/network/carriers/hyperdht.js');
jest.unstable_mockModule('../../../../src/io/network/carriers/hyperdht.js', () => ({
  ...real,
  loadDht: () => ({ ok: true, value: { newNode: () => node, host: {}, guest: {} } }),
}));
const { dialDht } = await import('../../../../src/io/network/carriers/dht.js');
const { describeDialError, describeTroubles } =
  await import('../../../../src/io/network/problems.js');

function dial(...codes: string[]) {
  failures = codes;
  const timing = { findMs: 0, redialMs: 1 };
  return dialDht({ code: 'CODE', timing, signal: AbortSignal.timeout(500) });
}

test('a hole that is refused for now is tried again', async () => {
  expect((await dial('HOLEPUNCH_ABORTED', 'REMOTE_ABORTED', 'open')).ok).toBe(true);
});

test.each([
  [true, false, 'Both of you need'],
  [true, true, 'has got through. Try again'],
  [false, false, 'has got through. Try again'],
])(
  'with random ports here: %s, and a hole possible: %s, it says "%s"',
  async (random, hole, said) => {
    [node.randomized, isHolePossible] = [random, hole];
    const { error } = await dial('HOLEPUNCH_ABORTED');
    expect(describeTroubles({ dht: error, relay: null }, null)).toContain(said);
  },
);

test.each([
  ['darwin', true],
  ['linux', false],
])('whether a host that is unreachable from %s names the permission: %s', (platform, isNamed) => {
  const said = describeDialError('EHOSTUNREACH', { host: '192.0.2.1', port: 1 }, platform);
  expect(said.includes('Local Network permission')).toBe(isNamed);
});
