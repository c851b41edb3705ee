import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import net from 'node:net';
import { pathToFileURL } from 'node:url';
import { gunzipSync } from 'node:zlib';
import { describe, expect, jest, test } from '@jest/globals';
import { MOST_STRANGERS } from '../../../src/io/network/gate.js';
import { dialByNoise, type WebCarrier } from '../../../src/io/network/noise.js';
import { TIMING } from '../../../src/io/network/timing.js';
import { Piped, run, scratchFolder } from '../../support/program.js';
import { fixture } from '../../support/saves.js';
import { Noise, WebWire } from './support/noise.js';
import { hostProgram, SMALL_GAME } from './support/programs.js';
import { battle, ending, PAGE, playOut, RULES, Side } from './support/sides.js';
import { freeAddress, HELLO, LOOPBACK, serve, tracked } from './support/wire.js';
import { skipUnless } from '../../support/skip.js';

const WRONG = 'ACDE'.repeat(5);
const urlOf = ({ host, port }) => `http://${host}:${port}/`;
const hungUp = (socket) => new Promise((resolve) => socket.on('close', resolve));

/** All that comes back, until the host hangs up. */
async function ask({ address }, request: string | Buffer) {
  const socket = tracked(net.connect(address));
  const chunks: Buffer[] = [];
  socket.on('data', (chunk) => chunks.push(chunk)).write(request);
  await hungUp(socket);
  return Buffer.concat(chunks).toString('latin1');
}

const get = (path: string, more = '') => `GET ${path} HTTP/1.1\r\nHost: x\r\n${more}\r\n`;
const bodyOf = (answer: string) => answer.slice(answer.indexOf('\r\n\r\n') + 4);

describe('the page', () => {
  test('is served whole, plain or compressed, and tells nothing of the game', async () => {
    const invitation = await new Side(0).host();
    const plain = await ask(invitation, get('/?plain'));
    expect(plain).toMatch(/^HTTP\/1.1 200 [^]*text\/html/);
    expect(bodyOf(plain) === PAGE).toBe(true);
    expect(plain).not.toMatch(new RegExp(`Ann|${invitation.code.slice(0, 4)}-`));
    const packed = bodyOf(await ask(invitation, get('/', 'Accept-Encoding: gzip, br\r\n')));
    expect(gunzipSync(Buffer.from(packed, 'latin1')).toString() === PAGE).toBe(true);
  });

  test('is all that there is', async () => {
    const ann = new Side(0);
    const invitation = await ann.host();
    const file = pathToFileURL(ann.path).pathname;
    const paths = ['/page.html', '/../package.json', '/%2e%2e/', '//', file, 'http://x/a'];
    for (const request of [...paths.map((path) => get(path)), get('/').replace('GET', 'PUT')])
      expect(await ask(invitation, request)).toMatch(/^HTTP\/1.1 404 [^]*nothing here/);
    await expect(WebWire.to(invitation, '/other')).rejects.toThrow('socket hang up');
  });

  test("is at the path of the host's link too", async () => {
    const url = 'https://games.example/sea/';
    const invitation = await new Side(0).host(RULES, { listen: LOOPBACK, port: 0, url });
    for (const path of ['/', '/sea/']) expect(await ask(invitation, get(path))).toContain(' 200 ');
  });
});

describe('the handshake', () => {
  test('has the test vector that the docs give', () => {
    const vector = JSON.parse(fixture('network/noise'));
    const [guest, host] = [1, 2].map(
      (byte) => new Noise(vector.code, byte === 1, Buffer.alloc(32, byte)),
    );
    const first = guest.write();
    host.read(first);
    const second = host.write();
    guest.read(second);
    const messages = [first, second, guest.sending.seal(''), host.sending.seal(vector.line)];
    expect(messages.map((one) => one.toString('hex'))).toEqual(vector.messages);
    const docs = readFileSync('docs/reference/protocol.md', 'utf8');
    for (const hex of vector.messages) expect(docs).toContain(hex);
  });

  test('of the built program admits a client that was written from the docs', async () => {
    const { invitation } = await hostProgram();
    const wire = await (await WebWire.to(invitation)).asGuest(invitation.code);
    wire.send(HELLO);
    expect(await wire.hears()).toMatchObject({ type: 'game', names: ['Ann', 'Ben'] });
  });

  test('lets no code, name or move cross in clear, in a whole game', async () => {
    const [ann, ben] = [new Side(0), new Side(1)];
    const { address, code } = await ann.host();
    let seen = '';
    const tap = net.createServer((guest) => {
      const host = tracked(net.connect(address));
      // What a guest sends is masked, which would hide the words from this test alone.
      host.on('data', (chunk) => (seen += chunk.toString('latin1')));
      guest.once('data', (chunk) => (seen += chunk.toString('latin1')));
      guest.pipe(host).pipe(guest);
    });
    await ben.join({ url: urlOf(await serve(tap)), code }, 'Benedict');
    await playOut(ann, ben);
    expect(ending(ben)).toEqual({ ...ending(ann), verdict: { kind: 'verified' } });
    expect(seen).toContain('101 Switching');
    expect(seen).not.toMatch(new RegExp(`${code}|Benedict|"type"|"fleet"`));
  });

  test('that is only replayed never reaches the game', async () => {
    const ann = new Side(0);
    ann.timing = { ...ann.timing, handshakeMs: 500, pingMs: 10 };
    const invitation = await ann.host();
    const wire = await WebWire.to(invitation);
    let heard = 0;
    wire.socket.on('message', () => heard++).send(new Noise(invitation.code, true).write());
    await wire.closed;
    expect([heard, ann.problems]).toEqual([1, []]);
  });

  test('is followed by a forged message, which drops the link', async () => {
    const ann = new Side(0);
    const invitation = await ann.host();
    const wire = await (await WebWire.to(invitation)).asGuest(invitation.code);
    wire.socket.send(Buffer.alloc(40));
    await wire.closed;
    await new Side(1).join(invitation);
  });
});

describe('input past a limit is dropped, and the game goes on', () => {
  const frame = (send) => async (invitation) => {
    const wire = await WebWire.to(invitation);
    send(wire.socket);
    await wire.closed;
  };
  const times = (count: number, act: () => void) => Array.from({ length: count }, act);
  // The hosts of these tests wait a minute for silence, so only a limit ends them in time.
  test.each([
    ['long headers', (to) => ask(to, get('/', `A: ${'a'.repeat(17_000)}`).trimEnd())],
    ['many requests', (to) => ask(to, get('/').repeat(2000))],
    ['no request', (to) => ask(to, '\x00\x01\x02 nonsense')],
    ['a long frame', frame((socket) => socket.send(Buffer.alloc(17_000), { fin: false }))],
    ['many fragments', frame((socket) => times(65, () => socket.send('a', { fin: false })))],
    ['many pings', frame((socket) => times(11, () => socket.ping()))],
    ['text', frame((socket) => socket.send('999999999'))],
    ['a short handshake', frame((socket) => socket.send(Buffer.alloc(5)))],
  ])(
    '%s',
    async (_, offend) => {
      const { ann, ben, invitation } = await battle();
      await offend(invitation);
      await playOut(ann, ben);
      expect([...ann.problems, ...ben.problems]).toEqual([]);
    },
    30_000,
  );

  test('a request or a handshake that takes too long', async () => {
    const ann = new Side(0);
    ann.timing = { ...ann.timing, handshakeMs: 500 };
    const invitation = await ann.host();
    const wire = await WebWire.to(invitation);
    expect(await ask(invitation, 'GET / HT')).toBe('');
    await wire.closed;
    expect(ann.problems).toEqual([]);
  });

  test("one machine's flood drops only its own connections", async () => {
    skipUnless(process.platform === 'linux', 'Only on Linux is 127.0.0.2 sure to be loopback.');
    const invitation = await new Side(0).host();
    const slow = await WebWire.to(invitation);
    const flood = Array.from({ length: MOST_STRANGERS + 10 }, () =>
      tracked(net.connect({ ...invitation.address, localAddress: '127.0.0.2' })).resume(),
    );
    await Promise.all(flood.slice(0, 5).map(hungUp));
    (await slow.asGuest(invitation.code)).send(HELLO);
    expect(await slow.hears()).toMatchObject({ type: 'game' });
  });

  test('with 200 idle and junk connections open, a guest joins', async () => {
    const ann = new Side(0);
    const { address, code } = await ann.host();
    const noises = ['', 'GET / HT', '\x16\x03\x01', get('/')];
    await Promise.all(
      Array.from({ length: 200 }, async (_, at) => {
        const socket = tracked(net.connect(address));
        await once(socket, 'connect');
        socket.write(noises[at % noises.length]);
      }),
    );
    await new Side(1).join({ url: urlOf(address), code });
    expect(ann.view.remote.link).toBe('connected');
  });
});

describe('a terminal that joins by the link', () => {
  test('is told of a wrong code, a taken seat and a host that is gone', async () => {
    const { invitation } = await battle();
    const error = async (address, code) =>
      (await new Side(1).network.join({ url: urlOf(address), code })).error;
    expect(await error(invitation.address, WRONG)).toMatch(/^That code is wrong/);
    expect(await error(invitation.address, invitation.code)).toMatch(/the seat is taken/);
    expect(await error(await freeAddress(), WRONG)).toMatch(/^No game answers at 127/);
  });

  test('comes back by it, or by a new address', async () => {
    const [ann, ben] = [new Side(0), new Side(1)];
    const { address, code } = await ann.host();
    await ben.join({ url: urlOf(address), code });
    await ben.resume();
    await ben.link('connected');
    await ben.resume({ url: urlOf(await freeAddress()) });
    await ben.until(({ remote }) => /resume --link URL/.test(remote.problem));
    await ben.resume({ address });
    await ben.link('connected');
    expect(ben.saved.network).not.toHaveProperty('url');
  });

  test('may paste both lines', async () => {
    const { host } = await hostProgram();
    await host.sees(/If nobody arrives.*another network.*guest Wi-Fi.*firewall/);
    const [lines] = /battleship join .*\nOr open: http:\/\/127.0.0.1:\d+\/#\S+/.exec(host.stdout);
    const guest = new Piped(['join', lines, '--saves', scratchFolder()]);
    await guest.sees(/Ann is connected/);
  });
});

describe('--link', () => {
  test('names the address to print, and is kept until resume changes it', async () => {
    const args = [...SMALL_GAME, '--link', 'games.example/sea'];
    const { host, folder, invitation } = await hostProgram(args);
    const linkOf = async (program) => (await program.sees(/Or open: (.*)\n/))[1];
    expect(await linkOf(host)).toBe(`https://games.example/sea#${invitation.code}`);
    await host.kill();
    const resumed = new Piped(['resume', '--saves', folder]);
    expect(await linkOf(resumed)).toBe(`https://games.example/sea#${invitation.code}`);
    await resumed.kill();
    const moved = new Piped(['resume', '--link', '10.0.0.5:8080', '--saves', folder]);
    expect(await linkOf(moved)).toBe(`http://10.0.0.5:8080/#${invitation.code}`);
  });

  test.each([
    [['--link', 'ftp://games.example'], /is not a web address/],
    [['--link', `https://games.example/${'a'.repeat(600)}`], /is not a web address/],
    [['--link', 'https://games.example', '--online'], /leave out --link/],
  ])('refuses %j', async (args, why) => {
    const ran = await run(['host', '--saves', scratchFolder(), ...args]);
    expect(ran).toMatchObject({ status: 2, stderr: expect.stringMatching(why) });
  });
});

test.each([
  ['http://games.example:4000/', 'ws://games.example:4000/'],
  ['https://games.example/sea/', 'wss://games.example/sea/'],
])('a guest of the page at %s dials %s', async (page, dialled) => {
  // It connects to nothing.
  const open = jest.fn(() => ({ close() {} }) as WebCarrier);
  await dialByNoise(open, page, {
    code: WRONG,
    timing: TIMING,
    signal: AbortSignal.abort(),
  });
  expect(open.mock.calls).toEqual([[dialled]]);
});
