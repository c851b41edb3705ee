import type { AddressInfo, Socket } from 'node:net';
import { networkInterfaces } from 'node:os';
import tls from 'node:tls';
import { fail, ok, type Result } from '../game/result.js';
import type { Address } from '../match/remote.js';
import { Channel, type Timing } from './channel.js';
import { keyFromCode } from './secrets.js';

const TLS_OPTIONS = { minVersion: 'TLSv1.3', ciphers: 'TLS_AES_128_GCM_SHA256' } as const;
const PSK_IDENTITY = 'battleship';

// Past this the oldest stranger makes room, so idle connections cannot lock the friend out.
export const MOST_STRANGERS = 32;

/** With no host, every address of this machine. */
export interface ListenAddress {
  readonly host: string | null;
  readonly port: number;
}

export interface Listener {
  /** Where a friend can reach it. */
  readonly address: Address;
  close(): void;
}

/** An error is the system's code, such as `EADDRINUSE`. */
type Attempt<T> = Promise<Result<T, string>>;

const codeOf = (error: NodeJS.ErrnoException): string => error.code ?? 'EUNKNOWN';

function reachableHost({ address }: AddressInfo): string {
  if (address !== '::' && address !== '0.0.0.0') return address;
  const own = Object.values(networkInterfaces()).flatMap((addresses) => addresses ?? []);
  return own.find((one) => one.family === 'IPv4' && !one.internal)?.address ?? '127.0.0.1';
}

/** Only a connection that proves it has the code becomes a channel; the rest are dropped unheard. */
export function listen(
  { host, port }: ListenAddress,
  code: string,
  timing: Timing,
  onChannel: (channel: Channel) => void,
): Attempt<Listener> {
  const key = keyFromCode(code);
  const server = tls.createServer({ ...TLS_OPTIONS, pskCallback: () => key });
  const strangers = new Map<string, Socket>();
  const peerOf = (socket: Socket): string => `${socket.remoteAddress} ${socket.remotePort}`;
  server.on('connection', (socket: Socket) => {
    const peer = peerOf(socket);
    if (strangers.size >= MOST_STRANGERS) {
      const [oldest, idle] = [...strangers][0]!;
      strangers.delete(oldest);
      idle.destroy();
    }
    strangers.set(peer, socket);
    const deadline = setTimeout(() => strangers.has(peer) && socket.destroy(), timing.handshakeMs);
    socket.on('close', () => {
      clearTimeout(deadline);
      strangers.delete(peer);
    });
  });
  server.on('secureConnection', (socket) => {
    strangers.delete(peerOf(socket));
    onChannel(new Channel(socket, timing));
  });
  const close = (): void => {
    server.close();
    for (const socket of strangers.values()) socket.destroy();
  };
  return new Promise((resolve) => {
    server.on('error', (error: Error) => resolve(fail(codeOf(error))));
    server.listen({ port, ...(host !== null && { host }) }, () => {
      const bound = server.address() as AddressInfo;
      resolve(ok({ address: { host: reachableHost(bound), port: bound.port }, close }));
    });
  });
}

export function dial(
  { host, port }: Address,
  code: string,
  timing: Timing,
  signal: AbortSignal,
): Attempt<Channel> {
  return new Promise((resolve) => {
    const socket = tls.connect({
      ...TLS_OPTIONS,
      host,
      port,
      pskCallback: () => ({ identity: PSK_IDENTITY, psk: keyFromCode(code) }),
      rejectUnauthorized: true,
      // The code alone says who the host is: a certificate, however good, proves nothing here.
      checkServerIdentity: (_, certificate) =>
        certificate.raw
          ? Object.assign(new Error('The host used a certificate.'), { code: 'CERT_REJECTED' })
          : undefined,
    });
    const settle = (result: Result<Channel, string>): void => {
      clearTimeout(deadline);
      signal.removeEventListener('abort', cancel);
      socket.off('error', onError);
      if (!result.ok) socket.on('error', () => {}).destroy();
      resolve(result);
    };
    const cancel = (): void => settle(fail('ECANCELED'));
    const onError = (error: Error): void => settle(fail(codeOf(error)));
    const deadline = setTimeout(() => settle(fail('ETIMEDOUT')), timing.handshakeMs);
    socket.on('error', onError);
    socket.once('secureConnect', () => settle(ok(new Channel(socket, timing))));
    signal.addEventListener('abort', cancel);
    if (signal.aborted) cancel();
  });
}
