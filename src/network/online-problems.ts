import type { Address } from '../record/record.js';
import { formatAddress } from '../text/network.js';
import { BLOCKED, NOT_FOUND, OFFLINE } from './carriers/dht.js';
import { NOT_A_RELAY, UNPAIRED } from './carriers/relay.js';
import { GARBLED, type Troubles } from './search.js';

// Which step of online play failed, and what to try.

const A_RELAY = 'a relay (Settings, or --relay HOST:PORT)';
const CHECK_THE_CODE = 'Check the code, and that the host is waiting.';

/** What failed, and what to try when there is no relay. */
const DIRECT: Readonly<Record<string, readonly [cause: string, advice: string]>> = {
  DHT_OFF: ['BATTLESHIP_BOOTSTRAP turns the public network off.', `Unset it, or use ${A_RELAY}.`],
  BAD_BOOTSTRAP: ['BATTLESHIP_BOOTSTRAP is not a list of HOST:PORT.', 'Mend it, or unset it.'],
  NOT_INSTALLED: [
    'The package hyperdht is missing, or does not load on this system.',
    `Install Battleship with its optional packages, or use ${A_RELAY}.`,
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
    const isExpected = troubles.dht === BLOCKED || troubles.dht === 'DHT_OFF';
    return cause && !isExpected ? `${cause} A friend can still join by the relay.` : null;
  }
  return [cause, describeRelayTrouble(troubles.relay, relay)].filter(Boolean).join(' ');
}
