import type { Socket } from 'node:net';
import { bytesToHex } from '@noble/hashes/utils.js';
import type { Address } from '../../../session/record.js';
import { parseAddress, PUBLIC_RELAY } from '../../../text/invitation.js';
import { secretFromCode } from '../secrets.js';
import { backOffMs, type Connecting } from '../timing.js';
import { awaitStep, pause, type Attempt, type Reception } from './carrier.js';
import { dialTcp } from './tcp.js';

// A magic-wormhole transit relay joins two connections that name one token and different sides.

const PAIRED = 'ok\n';

/** Something answered, and not as a relay does. */
export const NOT_A_RELAY = 'NOT_A_RELAY';

/** The relay was reached, and the other side did not come. */
export const UNPAIRED = 'UNPAIRED';

/** `BATTLESHIP_PUBLIC_RELAY` names a stand-in for the public relay. Anything else turns it off: null. */
export function relayToDial(relay: Address): Address | null {
  const standIn = process.env.BATTLESHIP_PUBLIC_RELAY;
  if (standIn === undefined || relay.host.toLowerCase() !== PUBLIC_RELAY.host) return relay;
  const address = parseAddress(standIn);
  return address.ok ? address.value : null;
}

/** Whoever has left the public DHT is not offered another public server. */
export function mayOfferPublicRelay(): boolean {
  const { BATTLESHIP_BOOTSTRAP, BATTLESHIP_PUBLIC_RELAY } = process.env;
  if (BATTLESHIP_PUBLIC_RELAY === undefined) return BATTLESHIP_BOOTSTRAP === undefined;
  return relayToDial(PUBLIC_RELAY) !== null;
}

/** Waits for as long as the other side takes to come. */
async function pair(socket: Socket, side: 'host' | 'guest', meeting: Connecting): Attempt<Socket> {
  const { code, signal } = meeting;
  const token = bytesToHex(secretFromCode(code, 'relay token'));
  const id = bytesToHex(secretFromCode(code, `relay ${side}`).subarray(0, 8));
  socket.write(`please relay ${token} for side ${id}\n`);
  const paired = await awaitStep<Socket>(
    socket,
    { ...meeting, limitMs: null },
    (reached, failed) => {
      // No more is read than the reply: what follows it is the other side's.
      const readReply = (): void => {
        const reply = socket.read(PAIRED.length) as Buffer | null;
        if (!reply) return;
        socket.off('readable', readReply);
        if (reply.toString() === PAIRED) reached(socket);
        else failed({ code: NOT_A_RELAY });
      };
      socket.on('readable', readReply);
    },
  );
  return !paired.ok && signal.aborted ? { ok: false, error: UNPAIRED } : paired;
}

export async function dialRelay(relay: Address, connecting: Connecting): Attempt<Socket> {
  const socket = await dialTcp(relay, connecting);
  return socket.ok ? pair(socket.value, 'guest', connecting) : socket;
}

/** Keeps one connection waiting at the relay, since each pairing uses one up. */
export async function listenRelay(relay: Address, reception: Reception): Promise<void> {
  const { timing, signal, onStream, onTrouble } = reception;
  let failures = 0;
  while (!signal.aborted) {
    let attempt = await dialTcp(relay, reception);
    let hasWaited = false;
    if (attempt.ok) {
      // Nothing may be sent while waiting, so only TCP can notice a sleep or a change of address.
      attempt.value.setKeepAlive(true, timing.pingMs);
      const accepted = setTimeout(() => {
        hasWaited = true;
        onTrouble(null);
      }, timing.redialMs);
      attempt = await pair(attempt.value, 'host', reception);
      clearTimeout(accepted);
    }
    if (signal.aborted) return;
    // A relay that works hangs up too: on this connection, when it pairs a stale one of ours.
    const trouble =
      attempt.ok || (hasWaited && attempt.error !== NOT_A_RELAY) ? null : attempt.error;
    failures = trouble ? failures + 1 : 0;
    onTrouble(trouble);
    if (attempt.ok) onStream(attempt.value);
    await pause(backOffMs(timing, failures), signal);
  }
}
