import { expect, test } from '@jest/globals';
import { Piped, run, scratchFolder } from '../../support/program.js';
import { hostOnline, hostPort, privateDht, realRelay } from './support/online.js';
import { savesIn } from './support/programs.js';
import { FLEETS } from './support/sides.js';
import { freeAddress } from './support/wire.js';

// The built program, a real DHT and the real relay, all on loopback.

const dht = privateDht();
const relay = realRelay();
const NO_DHT = {};
const CODE = /^(\w{4}-){4}\w{4}$/;
const WRONG_CODE = 'ACDE'.repeat(5);

const resume = (folder, env, ...flags) => new Piped(['resume', ...flags, '--saves', folder], env);

/** Ann has missed, and Ben is to fire. */
async function underWay(flags, env, guestFolder?) {
  const { host, folder, words } = await hostOnline(flags, env);
  const folders = [folder, guestFolder ?? folder];
  const guest = new Piped([...words, '--saves', folders[1]], env);
  host.send(...FLEETS[0], 'E1');
  guest.send(...FLEETS[1]);
  await guest.sees(/Ben to fire/);
  await host.sees(/Ann fires at E1: miss/);
  return { host, guest, folders, words };
}

async function finish(host, guest) {
  host.send('C3', 'C4', 'A5');
  for (const side of [host, guest]) await side.sees(/Ann wins: Ben's fleet is sunk\.\nVerified/);
}

/** A stranger tries a wrong code meanwhile, as both take seconds of waiting. */
async function playThroughKills(flags, env) {
  const { host, guest, folders, words } = await underWay(flags, env, scratchFolder());
  const outsider = scratchFolder();
  const stranger = run([...words.with(1, WRONG_CODE), '--saves', outsider], [], env);
  for (const side of [host, guest]) {
    expect(side.stdout).toContain('The public network sees your address, and never the game.');
  }

  await host.kill();
  guest.send('D2');
  await guest.sees(/Waiting for Ann to answer/);
  const hostAgain = resume(folders[0], env);
  await guest.sees(/Ann is connected\.\nBen fires at D2: miss/);

  await guest.kill();
  hostAgain.send('E2');
  await hostAgain.sees(/Waiting for Ben to answer/);
  const guestAgain = resume(folders[1], env);
  guestAgain.send('D3');
  await finish(hostAgain, guestAgain);

  hostAgain.send('quit');
  await guestAgain.sees(/Ann has quit/);
  guestAgain.send('quit');
  expect(await Promise.all([hostAgain.exited, guestAgain.exited])).toEqual([0, 0]);
  const [hosts, guests] = folders.flatMap(savesIn);
  expect([guests.events, guests.fleets]).toEqual([hosts.events, FLEETS]);
  const { status, stderr } = await stranger;
  expect([status, savesIn(outsider)]).toEqual([1, []]);
  return { words, refusal: stderr };
}

test('by code alone: a verified game, each side killed and resumed, and a wrong code', async () => {
  const { words, refusal } = await playThroughKills([], dht);
  expect(words).toEqual(['join', expect.stringMatching(CODE)]);
  expect(refusal).toMatch(/No game with that code was found\. Check the code/);
});

relay.test(
  'by relay: a verified game, each side killed and resumed, and a wrong code',
  async () => {
    const flags = ['--relay', hostPort(relay.address)];
    const { words, refusal } = await playThroughKills(flags, NO_DHT);
    expect(words).toEqual(['join', expect.stringMatching(CODE), ...flags]);
    expect(refusal).toMatch(/The relay 127\S+ has no host waiting\. Check the code/);
  },
);

test('a relay that is down is named, and costs nothing where a direct link is possible', async () => {
  const down = hostPort(await freeAddress());
  const { host, words } = await hostOnline(['--relay', down], dht);
  await host.sees(new RegExp(`The relay ${down} cannot be reached \\(ECONNREFUSED\\)`));
  await new Piped([...words, '--saves', scratchFolder()], dht).sees(/Ann is connected/);
});

relay.test('a game begun by code alone goes on through a relay given later', async () => {
  const { host, guest, folders } = await underWay([], dht, scratchFolder());
  await Promise.all([host.kill(), guest.kill()]);
  const flags = ['--relay', hostPort(relay.address)];
  // The guest's DHT works, and still lists the host where it no longer is.
  const [ann, ben] = [resume(folders[0], NO_DHT, ...flags), resume(folders[1], dht, ...flags)];
  ben.send('D2');
  await finish(ann, ben);
  for (const { network } of folders.flatMap(savesIn)) {
    expect(network.online).toEqual({ relay: relay.address });
  }
});

test('with both saves in one folder, a bare resume gives each terminal a seat', async () => {
  const { host, guest, folders } = await underWay([], dht);
  await Promise.all([host.kill(), guest.kill()]);
  const both = [resume(folders[0], dht), resume(folders[0], dht)];
  const names = await Promise.all(both.map(async (one) => (await one.sees(/You are (\w+)\./))[1]));
  expect(names.toSorted()).toEqual(['Ann', 'Ben']);
  await Promise.all(both.map((one) => one.sees(/is connected/)));
});

test('a friend is invited, and joins, from the main menu', async () => {
  const [host, guest] = [1, 2].map(() => new Piped(['--saves', scratchFolder()], dht));
  host.send('invite', 'torpedo-race', 'Ann', '2', '');
  const [line] = await host.sees(/^battleship join \S+\n/m);
  guest.send('join', line.trim(), 'Ben', 'T20');
  await host.sees(/Ben fires at T20/);
  expect(guest.stdout).toContain('The public network sees your address');
});
