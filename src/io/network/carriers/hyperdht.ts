import type { EventEmitter } from 'node:events';
import { createRequire } from 'node:module';
import { Duplex } from 'node:stream';
import { fail, ok, type Result } from '../../../game/result.js';
import type { Address } from '../../../session/record.js';
import { parseAddress } from '../../../text/invitation.js';
import { secretFromCode } from '../secrets.js';
import { failureCode } from './carrier.js';

// Loads hyperdht, which is native, optional and without types of its own.

interface KeyPair {
  readonly publicKey: Buffer;
}

export interface DhtStream extends EventEmitter {
  write(chunk: Buffer): boolean;
  pause(): void;
  resume(): void;
  end(): void;
  destroy(): void;
}

export interface DhtServer extends EventEmitter {
  /** The nodes that know where this server is. */
  readonly relayAddresses: readonly Address[];
  listen(keys: KeyPair): Promise<unknown>;
  refresh(): void;
  close(): Promise<void>;
}

export interface DhtNode {
  /** `tryLater` counts the callers turned away while, or soon after, it tried random ports. */
  readonly stats: { readonly punches: { readonly tryLater: number } };
  /** The other nodes that have answered. */
  toArray(): Address[];
  /** Whether this side's router gives out random ports. */
  readonly randomized: boolean;
  /** `holepunch` is asked once both routers are known and a hole is possible. */
  connect(publicKey: Buffer, options: { keyPair: KeyPair; holepunch: () => boolean }): DhtStream;
  /** The firewall returns true to refuse. */
  createServer(options: { firewall: (publicKey: Buffer) => boolean }): DhtServer;
  destroy(options: { force: true }): Promise<void>;
}

interface NodeOptions {
  readonly ephemeral: true;
  readonly bootstrap?: readonly Address[];
  readonly host?: string;
}

interface HyperDht {
  new (options: NodeOptions): DhtNode;
  keyPair(seed: Uint8Array): KeyPair;
}

/** The DHT, and the keys by which it knows the two sides of one game. */
export interface Dht {
  newNode(): DhtNode;
  readonly host: KeyPair;
  readonly guest: KeyPair;
}

type DhtObstacle = 'DHT_OFF' | 'BAD_BOOTSTRAP' | 'NOT_INSTALLED' | 'NO_BUILD';

/**
 * What `BATTLESHIP_BOOTSTRAP` asks for. With no `bootstrap` hyperdht goes to the public network, so
 * only an unset variable leaves it out: an empty or mistyped one is refused.
 */
export function nodeOptions(variable: string | undefined): Result<NodeOptions, DhtObstacle> {
  // An ephemeral node stores and routes nothing for others.
  if (variable === undefined) return ok({ ephemeral: true });
  if (variable.trim().toLowerCase() === 'none') return fail('DHT_OFF');
  const bootstrap: Address[] = [];
  for (const text of variable.split(',')) {
    const address = parseAddress(text);
    if (!address.ok) return fail('BAD_BOOTSTRAP');
    bootstrap.push(address.value);
  }
  const isLocal = bootstrap.every(({ host }) => /^(127(\.\d+){3}|localhost)$/.test(host));
  return ok({ ephemeral: true, bootstrap, ...(isLocal && { host: '127.0.0.1' }) });
}

/** Contacts nobody until a node is made. */
export function loadDht(code: string): Result<Dht, DhtObstacle> {
  const options = nodeOptions(process.env.BATTLESHIP_BOOTSTRAP);
  if (!options.ok) return options;
  try {
    // Out of the bundler's sight, and found from the bundle in a clone or an installed package.
    const HyperDht = createRequire(import.meta.url)('hyperdht') as HyperDht;
    return ok({
      newNode: () => new HyperDht(options.value),
      host: HyperDht.keyPair(secretFromCode(code, 'dht host')),
      guest: HyperDht.keyPair(secretFromCode(code, 'dht guest')),
    });
  } catch (error) {
    return fail(failureCode(error) === 'MODULE_NOT_FOUND' ? 'NOT_INSTALLED' : 'NO_BUILD');
  }
}

/** Its streams take no callback to `write`, on which TLS would wait for ever. */
export function asDuplex(stream: DhtStream): Duplex {
  const duplex = new Duplex({
    allowHalfOpen: false,
    read: () => stream.resume(),
    write(chunk: Buffer, _encoding, done) {
      if (stream.write(chunk)) done();
      else stream.once('drain', done);
    },
    final(done) {
      stream.end();
      done();
    },
    destroy(error, done) {
      stream.destroy();
      done(error);
    },
  });
  stream.on('data', (chunk: Buffer) => duplex.push(chunk) || stream.pause());
  stream.on('end', () => duplex.push(null));
  stream.on('error', (error: Error) => duplex.destroy(error));
  stream.on('close', () => duplex.destroy());
  return duplex;
}
