import net from 'node:net';
import { afterAll, beforeAll, test } from '@jest/globals';
import createTestnet from 'hyperdht/testnet.js';
import { isRelayInstalled, RELAY_PACKAGE, startRelay } from '../../../../scripts/transit-relay.js';
import { Piped, scratchFolder } from '../../../support/program.js';
import { SMALL_GAME } from './programs.js';
import { LOOPBACK, serve, tracked } from './wire.js';

export const hostPort = ({ host, port }) => `${host}:${port}`;

/** A real DHT on loopback, for the test file. Gives the environment that leads to it. */
export function privateDht() {
  const env = { BATTLESHIP_BOOTSTRAP: 'none' };
  let testnet;
  beforeAll(async () => {
    testnet = await createTestnet(4, { host: LOOPBACK });
    env.BATTLESHIP_BOOTSTRAP = testnet.bootstrap.map(hostPort).join();
  });
  afterAll(() => testnet.destroy());
  return env;
}

/** The real relay on loopback, for the test file, and a `test` that is skipped without it. */
export function realRelay() {
  const relay = { address: undefined, test: isRelayInstalled() ? test : test.skip };
  if (relay.test === test.skip) {
    process.stderr.write(`Skipping the tests of the relay: ${RELAY_PACKAGE} is not installed.\n`);
    return relay;
  }
  let running;
  beforeAll(async () => {
    running = await startRelay(LOOPBACK);
    relay.address = running.address;
  });
  afterAll(() => running.stop());
  return relay;
}

/** Stands before a relay, and passes what it sends through `meddle`, but for its own `ok`. */
export async function meddlerBefore(relay) {
  const meddler = { address: undefined, meddle: (bytes: Buffer) => bytes };
  const server = net.createServer({ noDelay: true }, (near) => {
    const far = tracked(net.connect({ ...relay, noDelay: true }));
    near.pipe(far).on('close', () => near.destroy());
    far.on('data', (bytes) => near.write(`${bytes}` === 'ok\n' ? bytes : meddler.meddle(bytes)));
  });
  meddler.address = await serve(server);
  return meddler;
}

/** `words` is the invitation, as the friend's shell would pass it. */
export async function hostOnline(flags, env, folder = scratchFolder()) {
  const host = new Piped(['host', '--online', ...flags, ...SMALL_GAME, '--saves', folder], env);
  const [, line] = await host.sees(/^battleship (join .*)\n/m);
  return { host, folder, words: line.split(' ') };
}
