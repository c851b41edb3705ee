import type { Duplex } from 'node:stream';
import tls from 'node:tls';
import { awaitStep, type Attempt } from './carriers/carrier.js';
import { secretFromCode } from './secrets.js';
import type { Timing } from './timing.js';

// Whatever carries the bytes, only two ends that have the code get through this handshake.

const TLS_OPTIONS = { minVersion: 'TLSv1.3', ciphers: 'TLS_AES_128_GCM_SHA256' } as const;
const PSK_IDENTITY = 'battleship';

export function secureAsHost(
  stream: Duplex,
  code: string,
  timing: Timing,
  signal: AbortSignal,
): Attempt<Duplex> {
  // A server for each stream: a shared one would not say which stream a handshake came from.
  const pskCallback = (): Buffer => secretFromCode(code, 'tls psk');
  const server = tls.createServer({ ...TLS_OPTIONS, pskCallback });
  return awaitStep(stream, { signal, limitMs: timing.handshakeMs }, (reached, failed) => {
    server.on('secureConnection', reached).on('tlsClientError', failed);
    server.emit('connection', stream);
  });
}

export function secureAsGuest(
  stream: Duplex,
  code: string,
  timing: Timing,
  signal: AbortSignal,
): Attempt<Duplex> {
  const socket = tls.connect({
    ...TLS_OPTIONS,
    socket: stream,
    pskCallback: () => ({ identity: PSK_IDENTITY, psk: secretFromCode(code, 'tls psk') }),
    rejectUnauthorized: true,
    // The code alone says who the host is: a certificate, however good, proves nothing here.
    checkServerIdentity: (_, certificate) =>
      certificate.raw
        ? Object.assign(new Error('The host used a certificate.'), { code: 'CERT_REJECTED' })
        : undefined,
  });
  return awaitStep(socket, { signal, limitMs: timing.handshakeMs }, (reached) =>
    socket.once('secureConnect', () => reached(socket)),
  );
}
