import net from 'node:net';
import { afterEach, expect, test } from '@jest/globals';
import { mayOfferPublicRelay, relayToDial } from '../../../src/io/network/carriers/relay.js';
import { parseInvitation, parseRelay, PUBLIC_RELAY } from '../../../src/text/invitation.js';
import { launch, onTerminal, PROGRAM } from '../../support/full-screen.js';
import { run, scratchFolder } from '../../support/program.js';
import { hostOnline, hostPort, privateDht, realRelay } from './support/online.js';
import { SMALL_GAME } from './support/programs.js';
import { playOut, Side } from './support/sides.js';
import { serve } from './support/wire.js';

// A relay on loopback stands in for the public one. A guest with no DHT can make no direct link.

const dht = privateDht();
const relay = realRelay();
const CODE = 'ACDE'.repeat(5);
const standIn = (address = relay.address) => ({ BATTLESHIP_PUBLIC_RELAY: hostPort(address) });

const { BATTLESHIP_BOOTSTRAP, BATTLESHIP_PUBLIC_RELAY } = process.env;
afterEach(() => Object.assign(process.env, { BATTLESHIP_BOOTSTRAP, BATTLESHIP_PUBLIC_RELAY }));

const SOME = { host: 'relay.example', port: 4001 };

test.each([
  ['Public', PUBLIC_RELAY],
  ['tcp:relay.example:4001', SOME],
  ['tcp://relay.example:4001', SOME],
  ['tcp:4001', { host: 'tcp', port: 4001 }],
])('the relay %s is understood, in an invitation too', (text, address) => {
  expect(parseRelay(text).value).toEqual(address);
  expect(parseInvitation(`join ${CODE} --relay ${text}`).value.relay).toEqual(address);
});

// Only the answers are looked at: nothing is dialled.
test.each([
  [{}, PUBLIC_RELAY, true],
  [{ BATTLESHIP_BOOTSTRAP: 'none' }, PUBLIC_RELAY, false],
  [{ BATTLESHIP_BOOTSTRAP: 'none', ...standIn(SOME) }, SOME, true],
  [{ BATTLESHIP_PUBLIC_RELAY: 'none' }, null, false],
  [{ BATTLESHIP_PUBLIC_RELAY: '' }, null, false],
])('under %j the public relay is %j, and whether it is offered: %s', (env, address, isOffered) => {
  delete process.env.BATTLESHIP_BOOTSTRAP;
  delete process.env.BATTLESHIP_PUBLIC_RELAY;
  Object.assign(process.env, env);
  expect([relayToDial(PUBLIC_RELAY), mayOfferPublicRelay()]).toEqual([address, isOffered]);
});

test('it is never contacted unasked, and a script is not asked', async () => {
  let calls = 0;
  const env = standIn(await serve(net.createServer((socket) => (calls++, socket.destroy()))));
  const { words } = await hostOnline([], { ...dht, ...env });
  const script = await run([...words, '--saves', scratchFolder()], ['relay'], env);
  expect(script).toMatchObject({ status: 1, stderr: expect.stringContaining('--relay public') });

  const person = onTerminal(process.execPath, [PROGRAM, ...words, '--saves', scratchFolder()], {
    env,
  });
  await person.sees('Any other key gives up.');
  person.send('n');
  expect([(await person.exited).exitCode, calls]).toEqual([1, 0]);
});

relay.test('one key on each side joins two full screens, whichever comes first', async () => {
  const words = `host --online ${SMALL_GAME.join(' ')}`;
  const host = await launch(scratchFolder(), words, { env: { ...dht, ...standIn() } });
  const [, code] = await host.sees(/battleship join (\S+)/);
  expect(host.text.replace(/\s+/g, ' ')).toMatch(/press r .* would see both your addresses/);
  const args = [PROGRAM, 'join', code, '--saves', scratchFolder()];
  const guest = onTerminal(process.execPath, args, { env: standIn() });
  await guest.sees('Any other key gives up.');

  await guest.press('r', 'Waiting at the public relay');
  host.send('r');

  for (const side of [host, guest]) await side.sees('● online');
});

relay.test('in plain mode it is a word on each side', async () => {
  const { host, words } = await hostOnline([], { ...dht, ...standIn() });
  await host.sees(/type relay .* would see both your addresses/);
  host.send('relay');
  await host.sees(new RegExp(`${words[1]} --relay ${hostPort(relay.address)}`));
  const args = [PROGRAM, '--plain', '--saves', scratchFolder()];
  const guest = onTerminal(process.execPath, args, { env: standIn(), columns: 300 });

  await guest.press(`join\r${words[1]}\rBen\r`, /would see both your addresses.*\nType relay/);
  await guest.press('relay\r', 'Ann is connected.');

  host.send('relay');
  await host.sees(/is for an online game that has no link/);
});

relay.test('--relay public and the setting put its address in full in the invitation', async () => {
  const folder = scratchFolder();
  await run(['--saves', folder], ['settings relay public']);
  for (const [flags, saves] of [[['--relay', 'public']], [[], folder]]) {
    const { words } = await hostOnline(flags, standIn(), saves);
    expect(words.slice(2)).toEqual(['--relay', hostPort(relay.address)]);
  }
});

relay.test('a game under way moves to it when both ask, and keeps to it', async () => {
  Object.assign(process.env, standIn());
  const [ann, ben] = [new Side(0), new Side(1)];
  await ben.join(await ann.host(undefined, { online: { relay: relay.address } }));
  for (const side of [ben, ann]) await side.resume({ relay: null });
  for (const side of [ann, ben]) {
    await side.until(({ remote }) => remote.publicRelay === 'advised');
    side.match.tryPublicRelay();
    expect(side.view.remote.publicRelay).toBeNull();
  }
  await playOut(ann, ben);
  expect([ann, ben].map(({ saved }) => saved.network.online.relay)).toEqual([
    PUBLIC_RELAY,
    PUBLIC_RELAY,
  ]);
});

test('where it is turned off, asking for it is refused', async () => {
  for (const words of [
    ['host', '--online'],
    ['join', CODE],
  ]) {
    const { stderr } = await run([...words, '--relay', 'public', '--saves', scratchFolder()]);
    expect(stderr).toContain('BATTLESHIP_PUBLIC_RELAY turns the public relay off');
  }
});
