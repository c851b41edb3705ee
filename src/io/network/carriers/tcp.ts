import net from 'node:net';
import type { Duplex } from 'node:stream';
import { fail, ok } from '../../../game/result.js';
import type { Address } from '../../../session/record.js';
import { onAbort, type Timing } from '../timing.js';
import { awaitStep, codeOf, type Attempt, type Reception } from './carrier.js';

/** With no host, every address of this machine. */
interface ListenAddress {
  readonly host: string | null;
  readonly port: number;
}

export function dialTcp(
  { host, port }: Address,
  timing: Timing,
  signal: AbortSignal,
): Attempt<net.Socket> {
  const socket = net.connect({ host, port, noDelay: true });
  return awaitStep(socket, { signal, limitMs: timing.handshakeMs }, (reached) =>
    socket.once('connect', () => reached(socket)),
  );
}

/** Resolves with the address that was bound. */
export function listenTcp(
  { host, port }: ListenAddress,
  { signal, onStream }: Pick<Reception, 'signal' | 'onStream'>,
): Attempt<Address> {
  const server = net.createServer({ noDelay: true }, onStream);
  return new Promise((resolve) => {
    server.on('error', (error) => resolve(fail(codeOf(error))));
    server.listen({ port, ...(host !== null && { host }) }, () => {
      const bound = server.address() as net.AddressInfo;
      onAbort(signal, () => server.close());
      resolve(ok({ host: bound.address, port: bound.port }));
    });
  });
}

/** The first byte that a caller sends, which is left in the stream. */
export function peekByte(stream: Duplex, timing: Timing, signal: AbortSignal): Attempt<number> {
  return awaitStep(stream, { signal, limitMs: timing.handshakeMs }, (reached) =>
    stream.once('data', (chunk: Buffer) => {
      stream.pause().unshift(chunk);
      reached(chunk[0]!);
    }),
  );
}
