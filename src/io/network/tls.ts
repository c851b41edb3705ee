import type { Duplex } from 'node:stream';
import tls from 'node:tls';
import { awaitStep, type Attempt } from './carriers/carrier.js';
import { LINGER_MS, type Wire } from './channel.js';
import type { Secure } from './gate.js';
import { secretFromCode } from './secrets.js';
import type { Connecting } from './timing.js';

// Whatever carries the bytes, only two ends that have the code get through this handshake.

const TLS_OPTIONS = { minVersion: 'TLSv1.3', ciphers: 'TLS_AES_128_GCM_SHA256' } as const;
const PSK_IDENTITY = 'battleship';

/** What a TLS connection begins with, and no HTTP request does. */
const FIRST_TLS_BYTE = 0x16;

function wireOver(stream: Duplex): Wire {
  return {
    read: (onText, onLost) =>
      void stream.setEncoding('utf8').on('data', onText).on('error', onLost).on('close', onLost),
    write: (text) => void stream.write(text),
    hangUp() {
      stream.end();
      setTimeout(() => stream.destroy(), LINGER_MS).unref();
    },
  };
}

export function secureAsHost(stream: Duplex, connecting: Connecting): Attempt<Wire> {
  // A server for each stream: a shared one would not say which stream a handshake came from.
  const pskCallback = (): Uint8Array => secretFromCode(connecting.code, 'tls psk');
  const server = tls.createServer({ ...TLS_OPTIONS, pskCallback });
  return awaitStep(stream, connecting, (reached, failed) => {
    server
      .on('secureConnection', (socket) => reached(wireOver(socket)))
      .on('tlsClientError', failed);
    server.emit('connection', stream);
  });
}

/** Leaves a caller that does not begin as TLS does to the `other` way. */
export function tlsOr(other: Secure): Secure {
  return async (stream, connecting) => {
    const way = await awaitStep<Secure>(stream, connecting, (reached) =>
      stream.once('data', (chunk: Buffer) => {
        stream.pause().unshift(chunk);
        reached(chunk[0] === FIRST_TLS_BYTE ? secureAsHost : other);
      }),
    );
    return way.ok ? way.value(stream, connecting) : way;
  };
}

export function secureAsGuest(stream: Duplex, connecting: Connecting): Attempt<Wire> {
  const socket = tls.connect({
    ...TLS_OPTIONS,
    socket: stream,
    pskCallback: () => ({
      identity: PSK_IDENTITY,
      psk: secretFromCode(connecting.code, 'tls psk'),
    }),
    rejectUnauthorized: true,
    // The code alone says who the host is: a certificate, however good, proves nothing here.
    checkServerIdentity: (_, certificate) =>
      certificate.raw
        ? Object.assign(new Error('The host used a certificate.'), { code: 'CERT_REJECTED' })
        : undefined,
  });
  return awaitStep(socket, connecting, (reached) =>
    socket.once('secureConnect', () => reached(wireOver(socket))),
  );
}
