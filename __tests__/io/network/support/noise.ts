import crypto from 'node:crypto';
import { on, once } from 'node:events';
import { afterEach } from '@jest/globals';
import { WebSocket } from 'ws';

// Noise_NNpsk0_25519_ChaChaPoly_BLAKE2b from its specification and docs/reference/protocol.md, over
// Node's own ciphers. It shares no code with the game or its libraries.

const NOTHING = Buffer.alloc(0);
const [PRIVATE_KEY_HEAD, PUBLIC_KEY_HEAD] = [
  '302e020100300506032b656e04220420',
  '302a300506032b656e032100',
].map((hex) => Buffer.from(hex, 'hex'));

function split(chain: Buffer, input: Buffer) {
  const keys = Buffer.from(crypto.hkdfSync('blake2b512', input, chain, '', 192));
  return [0, 64, 128].map((at) => keys.subarray(at, at + 64));
}

class Cipher {
  private count = 0n;

  constructor(private readonly key: Buffer) {}

  private next(create, data: Buffer) {
    const nonce = Buffer.alloc(12);
    nonce.writeBigUInt64LE(this.count++, 4);
    return create('chacha20-poly1305', this.key.subarray(0, 32), nonce).setAAD(data);
  }

  seal(plain: Buffer | string, data = NOTHING): Buffer {
    const cipher = this.next(crypto.createCipheriv, data);
    return Buffer.concat([cipher.update(plain), cipher.final(), cipher.getAuthTag()]);
  }

  open(sealed: Buffer, data = NOTHING): string {
    const cipher = this.next(crypto.createDecipheriv, data).setAuthTag(sealed.subarray(-16));
    return Buffer.concat([cipher.update(sealed.subarray(0, -16)), cipher.final()]).toString();
  }
}

export class Noise {
  sending: Cipher;
  receiving: Cipher;
  private hash = Buffer.from('Noise_NNpsk0_25519_ChaChaPoly_BLAKE2b'.padEnd(64, '\0'));
  private chain = this.hash;
  private cipher: Cipher;
  private theirs: Buffer;
  private readonly ours: crypto.KeyObject;

  constructor(
    code: string,
    private readonly isGuest: boolean,
    secret = crypto.randomBytes(32),
  ) {
    const key = Buffer.concat([PRIVATE_KEY_HEAD, secret]);
    this.ours = crypto.createPrivateKey({ key, format: 'der', type: 'pkcs8' });
    this.mixHash(Buffer.from('battleship'));
    const psk = crypto.hkdfSync('sha256', code.replaceAll('-', ''), '', 'battleship noise psk', 32);
    const [chain, forHash] = split(this.chain, Buffer.from(psk));
    this.chain = chain;
    this.mixHash(forHash);
  }

  write() {
    const der = crypto.createPublicKey(this.ours).export({ format: 'der', type: 'spki' });
    const key = der.subarray(-32);
    return Buffer.concat([
      key,
      this.step(key, !this.isGuest, () => this.cipher.seal('', this.hash)),
    ]);
  }

  read(message: Buffer) {
    const tag = message.subarray(32);
    this.theirs = message.subarray(0, 32);
    this.step(this.theirs, this.isGuest, () => (this.cipher.open(tag, this.hash), tag));
  }

  private step(ephemeral: Buffer, isSecond: boolean, tagOf: () => Buffer) {
    this.mixHash(ephemeral);
    this.mixKey(ephemeral);
    if (isSecond) {
      const key = Buffer.concat([PUBLIC_KEY_HEAD, this.theirs]);
      const publicKey = crypto.createPublicKey({ key, format: 'der', type: 'spki' });
      this.mixKey(crypto.diffieHellman({ privateKey: this.ours, publicKey }));
      const [first, second] = split(this.chain, NOTHING).map((one) => new Cipher(one));
      [this.sending, this.receiving] = this.isGuest ? [first, second] : [second, first];
    }
    const tag = tagOf();
    this.mixHash(tag);
    return tag;
  }

  private mixHash(data: Buffer) {
    this.hash = crypto.createHash('blake2b512').update(this.hash).update(data).digest();
  }

  private mixKey(input: Buffer) {
    const [chain, key] = split(this.chain, input);
    [this.chain, this.cipher] = [chain, new Cipher(key)];
  }
}

const sockets: WebSocket[] = [];
afterEach(() => sockets.splice(0).forEach((socket) => socket.terminate()));

/** Either end of a WebSocket, for as long as the test lasts. */
export class WebWire {
  /** Resolves with the status. */
  readonly closed: Promise<number>;
  noise: Noise;
  private readonly messages;

  constructor(readonly socket: WebSocket) {
    sockets.push(socket.on('error', () => {}));
    this.messages = on(socket, 'message');
    this.closed = new Promise((resolve) => socket.on('close', resolve));
  }

  static async to({ address }, path = '/') {
    const wire = new WebWire(new WebSocket(`ws://${address.host}:${address.port}${path}`));
    await once(wire.socket, 'open');
    return wire;
  }

  async next(): Promise<Buffer> {
    return (await this.messages.next()).value[0];
  }

  async asGuest(code: string) {
    this.noise = new Noise(code, true);
    this.socket.send(this.noise.write());
    this.noise.read(await this.next());
    this.socket.send(this.noise.sending.seal(''));
    return this;
  }

  async asHost(code: string) {
    this.noise = new Noise(code, false);
    this.noise.read(await this.next());
    this.socket.send(this.noise.write());
    this.noise.receiving.open(await this.next());
    return this;
  }

  send(message: object) {
    this.socket.send(this.noise.sending.seal(`${JSON.stringify(message)}\n`));
  }

  /** The next message that is no ping. */
  async hears() {
    const message = JSON.parse(this.noise.receiving.open(await this.next()));
    return message.type === 'ping' ? this.hears() : message;
  }
}
