import { expect, test } from '@jest/globals';
import { Piped, scratchFolder } from '../../support/program.js';
import { hostProgram, joinArgs, savesIn } from './support/programs.js';
import { FLEETS } from './support/sides.js';
import { freeAddress } from './support/wire.js';

const resume = (folder, ...args) => new Piped(['resume', ...args, '--saves', folder]);

const shotsIn = ({ events }) => events.flatMap(({ cells = [] }) => cells);

/** Ann has missed, and Ben is to fire. */
async function underWay(guestFolder?) {
  const { host, folder, invitation } = await hostProgram();
  const folders = [folder, guestFolder ?? folder];
  const guest = new Piped(joinArgs(invitation, folders[1]));
  host.send(...FLEETS[0], 'E1');
  guest.send(...FLEETS[1]);
  await guest.sees(/Ben to fire/);
  await host.sees(/Ann fires at E1: miss/);
  return { host, guest, folders };
}

async function finish(host, guest) {
  host.send('C3', 'C4', 'A5');
  for (const side of [host, guest]) await side.sees(/Ann wins: Ben's fleet is sunk\.\nVerified/);
}

test('each side is killed in turn with a shot waiting for it, and carries on', async () => {
  const { host, guest, folders } = await underWay(scratchFolder());
  await host.kill();
  await guest.sees(/The link dropped\. Reconnecting\./);
  guest.send('D2');
  await guest.sees(/Waiting for Ann to answer/);
  const hostAgain = resume(folders[0]);
  await guest.sees(/Ann is connected\.\nBen fires at D2: miss/);

  await guest.kill();
  await hostAgain.sees(/The link dropped\. Listening on 127/);
  hostAgain.send('E2');
  await hostAgain.sees(/Waiting for Ben to answer/);
  const guestAgain = resume(folders[1]);
  guestAgain.send('D3');
  await finish(hostAgain, guestAgain);

  const [hosts, guests] = folders.flatMap(savesIn);
  expect(shotsIn(hosts)).toEqual(['E1', 'D2', 'E2', 'D3', 'C3', 'C4', 'A5']);
  expect([guests.events, guests.fleets]).toEqual([hosts.events, FLEETS]);
});

test('with both saves in one folder, a bare resume gives each terminal a seat', async () => {
  const { host, guest, folders } = await underWay();
  await Promise.all([host.kill(), guest.kill()]);
  const both = [resume(folders[0]), resume(folders[0])];
  const names = await Promise.all(both.map(async (one) => (await one.sees(/You are (\w+)\./))[1]));
  expect(names.toSorted()).toEqual(['Ann', 'Ben']);
  const [ann, ben] = names[0] === 'Ann' ? both : both.toReversed();
  ben.send('D2');
  await finish(ann, ben);
  expect(savesIn(folders[0]).map(shotsIn)).toEqual(Array(2).fill(['E1', 'D2', 'C3', 'C4', 'A5']));
});

test('a host that has moved is found at its new address', async () => {
  const { host, guest, folders } = await underWay(scratchFolder());
  const { host: name, port } = await freeAddress();
  await Promise.all([host.kill(), guest.kill()]);
  const [ann, ben] = folders.map((folder) => resume(folder, '--address', `${name}:${port}`));
  ben.send('D2');
  await finish(ann, ben);
  expect(folders.map((folder) => savesIn(folder)[0].network.port)).toEqual([port, port]);
});
