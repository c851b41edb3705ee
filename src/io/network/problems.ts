import type { Address, Route } from '../../session/record.js';
import { formatAddress } from '../../text/network.js';
import { BLOCKED, NO_LINK, NOT_FOUND, OFFLINE } from './carriers/dht.js';
import { NOT_A_RELAY, UNPAIRED } from './carriers/relay.js';

// Why a link could not be made.

export function describeDialError(
  code: string,
  address: Address,
  platform = process.platform,
): string {
  const where = formatAddress(address);
  if (code === 'ECONNREFUSED') {
    return `${where} refused the connection. Check that the host is waiting, and the address and port.`;
  }
  if (code === 'ETIMEDOUT') {
    return `${where} did not answer in time. Check the address and the host's firewall, or use a VPN or an SSH tunnel.`;
  }
  if (code === 'ENOTFOUND' || code === 'EAI_AGAIN') {
    return `The name ${address.host} was not found. Check it, or use the host's IP address.`;
  }
  if (/^(ECONNRESET|EPIPE|EPROTO|ERR_SSL)|CERT/.test(code)) {
    return `${where} turned the connection away. Check the code, and that this is the host's address.`;
  }
  const unreached = `${where} cannot be reached (${code}). Check the address, and that you share a network.`;
  return code === 'EHOSTUNREACH' && platform === 'darwin'
    ? `${unreached} Your terminal also needs the Local Network permission, in System Settings, Privacy & Security.`
    : unreached;
}

export function describeListenError(
  code: string,
  { address, port }: Route,
  flags: { address: string; port: string },
): string {
  if (code === 'EADDRINUSE') {
    return `Port ${port} is in use. Close what uses it, or choose another with ${flags.port}.`;
  }
  if (code === 'EACCES')
    return `Port ${port} is not allowed. Choose one over 1023 with ${flags.port}.`;
  return `This machine cannot listen on ${address ?? 'the network'} (${code}). Give one of its addresses with ${flags.address}.`;
}

// Which step of online play failed, and what to try.

/** A carrier reached the other end, and TLS failed on it. */
export const GARBLED = 'GARBLED';

/** The code of what went wrong on each way, or null if nothing did or it was not tried. */
export type Troubles = Record<'dht' | 'relay', string | null>;

export const PUBLIC_RELAY_OFF =
  'BATTLESHIP_PUBLIC_RELAY turns the public relay off. Unset it, or name another relay.';

const A_RELAY = 'a relay (Settings, or --relay public)';
const CHECK_THE_CODE = 'Check the code, and that the host is waiting.';

/** What failed, and what to try when there is no relay. */
const DIRECT: Readonly<Record<string, readonly [cause: string, advice: string]>> = {
  DHT_OFF: ['BATTLESHIP_BOOTSTRAP turns the public network off.', `Unset it, or use ${A_RELAY}.`],
  BAD_BOOTSTRAP: ['BATTLESHIP_BOOTSTRAP is not a list of HOST:PORT.', 'Mend it, or unset it.'],
  NOT_INSTALLED: [
    'The package hyperdht is missing.',
    `Install Battleship with its optional packages, or use ${A_RELAY}.`,
  ],
  NO_BUILD: [
    'The package hyperdht has no build for this system, so no direct link can be made.',
    `Both of you need ${A_RELAY}.`,
  ],
  [OFFLINE]: [
    'The public network did not answer.',
    `Check your connection. Where UDP is blocked, both of you need ${A_RELAY}.`,
  ],
  [NOT_FOUND]: [
    'No game with that code was found.',
    `${CHECK_THE_CODE} If their UDP is blocked, both of you need ${A_RELAY}.`,
  ],
  [BLOCKED]: [
    'The two of you found each other, but your routers let no direct link through.',
    `Both of you need ${A_RELAY}, or another network.`,
  ],
  [NO_LINK]: [
    'The two of you found each other, but no direct link has got through.',
    `Try again, or both use ${A_RELAY}.`,
  ],
  [GARBLED]: ['A direct link was made, and failed at once.', `Try again, or use ${A_RELAY}.`],
};

function describeRelayTrouble(code: string, relay: Address): string {
  const name = `The relay ${formatAddress(relay)}`;
  switch (code) {
    case UNPAIRED:
      return `${name} has no host waiting. ${CHECK_THE_CODE}`;
    case GARBLED:
      return `${name} lost or changed what was sent. Try again, or use another.`;
    case NOT_A_RELAY:
    case 'ECONNRESET':
      return `${name} did not answer as a transit relay does. Check its address and port.`;
    default:
      return `${name} cannot be reached (${code}). Check its address, and that it is running.`;
  }
}

/** Null when all is well. */
export function describeTroubles(troubles: Troubles, relay: Address | null): string | null {
  const [cause, advice] = DIRECT[troubles.dht ?? ''] ?? [];
  if (!relay) return cause ? `${cause} ${advice}` : null;
  if (troubles.relay === null) {
    // The relay is there for routers that block, and for a player who has switched the DHT off.
    const isExpected = troubles.dht === NO_LINK || troubles.dht === 'DHT_OFF';
    return cause && !isExpected ? `${cause} A friend can still join by the relay.` : null;
  }
  return [cause, describeRelayTrouble(troubles.relay, relay)].filter(Boolean).join(' ');
}
