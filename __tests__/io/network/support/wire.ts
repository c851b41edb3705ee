import { createHash, hkdfSync } from 'node:crypto';
import { once } from 'node:events';
import net from 'node:net';
import { createInterface } from 'node:readline';
import tls from 'node:tls';
import { afterEach } from '@jest/globals';
import { Waiter } from '../../../../scripts/waiter.js';

// The other end of the protocol, written from docs/reference/protocol.md and sharing no code with the game.

export const LOOPBACK = '127.0.0.1';

const SUITE = { minVersion: 'TLSv1.3', ciphers: 'TLS_AES_128_GCM_SHA256' } as const;
const sockets = new Set<net.Socket>();
const servers = new Set<net.Server>();

afterEach(() => {
  for (const server of servers) server.close();
  for (const socket of sockets) socket.destroy();
  servers.clear();
  sockets.clear();
});

const keyOf = (code) =>
  Buffer.from(hkdfSync('sha256', code.replaceAll('-', ''), '', 'battleship tls psk', 32));

export const sha256 = (list) => createHash('sha256').update(JSON.stringify(list)).digest('hex');

export function commitment({ game, rules }, player, fleet, salt) {
  const { width, height, spacing, placement, shots, turnLimit, nameHits } = rules;
  const lengths = rules.fleet.map((ship) => ship.length);
  const limit = turnLimit && [turnLimit.turns, turnLimit.outOfTurns];
  const terms = [width, height, lengths, spacing, placement, shots, limit, nameHits];
  if (rules.sinkings === 'named') terms.push(['sinkings', 'named']);
  if (rules.weapons) terms.push(['weapons', 'on']);
  return sha256(['battleship fleet', game, terms, player, fleet, salt]);
}

/** Destroys the socket when the test ends. */
export function tracked<T extends net.Socket>(socket: T) {
  sockets.add(socket.on('error', () => {}));
  return socket;
}

/** Listens on a free port until the test ends. */
export async function serve(server: net.Server) {
  servers.add(server.on('connection', tracked).listen(0, LOOPBACK));
  await once(server, 'listening');
  return { host: LOOPBACK, port: (server.address() as net.AddressInfo).port };
}

/** Where nothing listens. */
export async function freeAddress() {
  const server = net.createServer();
  const address = await serve(server);
  await once(server.close(), 'close');
  return address;
}

export function serveCode(code, onWire: (wire: Wire) => void) {
  const options = { ...SUITE, pskCallback: () => keyOf(code) };
  return serve(tls.createServer(options, (socket) => onWire(new Wire(socket))));
}

export function call({ address, code }) {
  const pskCallback = () => ({ identity: 'battleship', psk: keyOf(code) });
  return new Wire(
    tls.connect({ ...SUITE, ...address, pskCallback, checkServerIdentity: () => undefined }),
  );
}

export class Wire {
  onLine: (line: string) => void = () => {};
  private readonly unread = [];
  private readonly waiter = new Waiter(() => JSON.stringify(this.unread));

  constructor(readonly socket: net.Socket) {
    tracked(socket).setNoDelay(true);
    createInterface({ input: socket })
      .on('error', () => {})
      .on('line', (line) => {
        this.unread.push(JSON.parse(line));
        this.onLine(line);
        this.waiter.check();
      });
  }

  /** Text goes as it is, and anything else as JSON. */
  send(...messages) {
    const lines = messages.map((one) => (typeof one === 'string' ? one : JSON.stringify(one)));
    this.socket.write(`${lines.join('\n')}\n`);
  }

  /** The next message of this type. */
  async hears(type) {
    const message = await this.waiter.until(
      () => this.unread.find((one) => one.type === type),
      type,
    );
    this.unread.splice(this.unread.indexOf(message), 1);
    return message;
  }
}

const TOKEN = 'a'.repeat(64);
export const SALT = 'b'.repeat(64);
export const HELLO = { type: 'hello', protocol: 1, token: TOKEN };

export const move = (number, event) => ({ type: 'move', number, event });
export const fire = (number, seat, ...cells) => move(number, { type: 'fire', seat, cells });
export const answer = (number, seat, ...answers) => move(number, { type: 'answer', seat, answers });

export const firstSync = ({ game }, name) => ({
  type: 'sync',
  game,
  name,
  moves: 0,
  digest: sha256([]),
});

/** Takes the guest's seat and commits to a fleet. */
export async function sitDown(invitation, fleet, name = 'Eve', features?: string[]) {
  const wire = call(invitation);
  wire.send({ ...HELLO, features });
  const offer = await wire.hears('game');
  const ready = { type: 'ready', commitment: commitment(offer, 2, fleet, SALT) };
  wire.send(firstSync(offer, name), ready);
  await wire.hears('sync');
  return { wire, offer, ready };
}
