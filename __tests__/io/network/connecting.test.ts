import { once } from 'node:events';
import net from 'node:net';
import { describe, expect, test } from '@jest/globals';
import { MOST_STRANGERS } from '../../../src/io/network/gate.js';
import { Piped, run, scratchFolder } from '../../support/program.js';
import { hostProgram, joinArgs, savesIn } from './support/programs.js';
import { battle, ending, FLEETS, playOut, Side } from './support/sides.js';
import {
  call,
  freeAddress,
  HELLO,
  LOOPBACK,
  serve,
  serveCode,
  sitDown,
  tracked,
} from './support/wire.js';

const CODE = 'ACDE'.repeat(5);

const stray = ({ address }) => tracked(net.connect(address)).resume();
const hungUp = (socket) => new Promise((resolve) => socket.on('close', resolve));

test('a wrong code and a third player are turned away, and the game goes on', async () => {
  const { host, invitation } = await hostProgram();
  const outsider = scratchFolder();
  const wrong = await run(joinArgs({ ...invitation, code: CODE }, outsider));
  expect(wrong).toMatchObject({ status: 1, stderr: expect.stringMatching(/Check the code/) });

  const guest = new Piped(joinArgs(invitation));
  await host.sees(/Waiting for a friend to join\.\n.*Ben is connected\.\n/);
  const third = await run(joinArgs(invitation, outsider));
  expect(third).toMatchObject({ status: 1, stderr: expect.stringMatching(/has two players/) });
  expect(savesIn(outsider)).toEqual([]);

  host.send(...FLEETS[0], 'C3');
  guest.send(...FLEETS[1]);
  await host.sees(/Ann fires at C3: hit/);
  expect(host.stdout).not.toMatch(/link|Listening/);
});

test('a seat is kept for its guest while they are away', async () => {
  const { ann, ben, invitation } = await battle();
  ben.quit();
  await ann.link('away');
  expect((await new Side(1).network.join(invitation)).error).toMatch(/has two players/);
  const babbler = call(invitation);
  babbler.send('nonsense');
  await babbler.hears('close');
  expect(ann.problems).toEqual(['Ben has quit.']);
});

test('of two who join at once, one is seated and the other keeps no save', async () => {
  const invitation = await new Side(0).host();
  const guests = [new Side(1), new Side(1)];
  const tries = await Promise.allSettled(guests.map((guest) => guest.join(invitation)));
  const outcomes = await Promise.all(
    guests.map(async (guest, at) => `${tries[at].status} ${(await guest.saves()).length}`),
  );
  expect(outcomes.toSorted()).toEqual(['fulfilled 1', 'rejected 0']);
});

describe('stray connections', () => {
  test('do not disturb a game', async () => {
    const { ann, ben, invitation } = await battle();
    stray(invitation);
    const noises = [
      'GET / HTTP/1.1\r\n\r\n',
      `${JSON.stringify(HELLO)}\n`,
      Buffer.alloc(70_000, 22),
    ];
    await Promise.all(noises.map((noise) => hungUp(stray(invitation).end(noise))));
    await playOut(ann, ben);
    expect(ending(ben)).toEqual(ending(ann));
    expect([...ann.problems, ...ben.problems]).toEqual([]);
  });

  test.each([
    ['without', stray, MOST_STRANGERS + 1],
    ['with', (invitation) => call(invitation).socket, 40],
  ])('%s the code cannot pile up or lock the friend out', async (_, connect, length) => {
    const ann = new Side(0);
    const invitation = await ann.host();
    await Promise.any(Array.from({ length }, () => hungUp(connect(invitation))));
    await new Side(1).join(invitation);
    expect(ann.view.remote.link).toBe('connected');
  });

  test('are dropped when the handshake takes too long, even if they ping', async () => {
    const ann = new Side(0);
    ann.timing = { ...ann.timing, handshakeMs: 200 };
    const invitation = await ann.host();
    const pinger = call(invitation);
    pinger.send({ type: 'ping' });
    await Promise.all([hungUp(stray(invitation)), hungUp(pinger.socket)]);
    expect(ann.view.remote.link).toBe('inviting');
  });

  test('do not keep a host from quitting', async () => {
    const { host, invitation } = await hostProgram();
    const idle = tracked(net.connect({ ...invitation.address, allowHalfOpen: true }));
    await once(idle, 'connect');
    await sitDown(invitation, FLEETS[1]);
    host.send('quit');
    expect(await host.exited).toBe(0);
  });
});

describe('a failure says what to try', () => {
  test('when the port is in use', async () => {
    const { port } = await serve(net.createServer());
    const folder = scratchFolder();
    const args = ['host', '--listen', LOOPBACK, '--port', String(port), '--saves', folder];
    expect(await run(args)).toEqual({
      status: 1,
      stdout: '',
      stderr: `Port ${port} is in use. Close what uses it, or choose another with --port.\n`,
    });
    expect(savesIn(folder)).toEqual([]);
  });

  test('when the connection is refused', async () => {
    const { status, stderr } = await run(joinArgs({ address: await freeAddress(), code: CODE }));
    expect(status).toBe(1);
    expect(stderr).toMatch(/refused the connection\. Check that the host is waiting/);
  });

  test('when nothing answers', async () => {
    const ben = new Side(1);
    ben.timing = { ...ben.timing, handshakeMs: 50 };
    const joined = await ben.network.join({ address: await serve(net.createServer()), code: CODE });
    expect(joined.error).toMatch(/did not answer in time.*firewall.*VPN or an SSH tunnel/);
  });

  test('when something else answers', async () => {
    const address = await serve(net.createServer((socket) => socket.end('SSH-2.0-Other\r\n')));
    const joined = await new Side(1).network.join({ address, code: CODE });
    expect(joined.error).toMatch(/that this is the host's address/);
  });

  test('when a resumed guest finds no host', async () => {
    const { ben } = await battle();
    await ben.resume({ address: await freeAddress() });
    await ben.until(({ remote }) => remote.problem);
    expect(ben.view.remote.link).toBe('away');
    expect(ben.view.remote.problem).toMatch(/refused the connection.*resume --address/);
  });
});

test('joining can be called off while the host keeps quiet', async () => {
  const cancel = new AbortController();
  let heard;
  const address = await serveCode(CODE, (wire) => {
    heard = wire.hears('hello').then(() => {
      cancel.abort();
      return wire.hears('close');
    });
  });
  const joined = await new Side(1).network.join({ address, code: CODE, signal: cancel.signal });
  expect(joined.ok).toBe(false);
  expect(await heard).toMatchObject({ reason: 'quit' });
});
