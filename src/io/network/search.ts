import type { Duplex } from 'node:stream';
import { fail, ok, type Result } from '../../game/result.js';
import type { Address } from '../../session/record.js';
import type { Attempt } from './carriers/carrier.js';
import { dialDht } from './carriers/dht.js';
import { dialRelay } from './carriers/relay.js';
import type { Wire } from './channel.js';
import { onAbort, pause, type Timing } from './timing.js';
import { secureAsGuest } from './tls.js';

/** A carrier reached the other end, and TLS failed on it. */
export const GARBLED = 'GARBLED';

// For a link that is made and fails at once. A relay keeps the dead connection of a side whose
// address has changed, and may pair that one. It then drops the rest, so the next try finds live ones.
const MOST_TRIES = 3;

/** The code of what went wrong on each way, or null if nothing did or it was not tried. */
export interface Troubles {
  readonly dht: string | null;
  readonly relay: string | null;
}

/**
 * Looks for the host by its code: directly, and after a head start through the relay as well. The
 * first to get through TLS wins, so a relay that garbles bytes cannot spoil a direct link.
 */
export async function searchForHost(
  code: string,
  relay: Address | null,
  timing: Timing,
  cancelled: AbortSignal,
): Promise<Result<Wire, Troubles>> {
  const search = new AbortController();
  const { signal } = search;
  const stop = (): void => search.abort();
  const forgetSignal = onAbort(cancelled, stop);
  let winner: Wire | undefined;

  /** Resolves with what went wrong. */
  async function secure(dialling: Attempt<Duplex>): Promise<string | null> {
    const dialled = await dialling;
    if (!dialled.ok) return dialled.error;
    const secured = await secureAsGuest(dialled.value, code, timing, signal);
    if (!secured.ok) return GARBLED;
    winner = secured.value;
    stop();
    return null;
  }

  /** A relay does not say that nobody is waiting, so it gets as long as the DHT takes. */
  async function meetAt(address: Address): Promise<string | null> {
    const waiting = new AbortController();
    const giveUp = (): void => waiting.abort();
    const forgetSearch = onAbort(signal, giveUp);
    void Promise.all([direct, pause(timing.findMs, waiting.signal)]).then(giveUp);
    const trouble = await secure(dialRelay(address, code, timing, waiting.signal));
    forgetSearch();
    giveUp();
    return trouble;
  }

  async function persist(attempt: () => Promise<string | null>): Promise<string | null> {
    let trouble: string | null = null;
    for (let tries = 0; tries < MOST_TRIES && !signal.aborted; tries++) {
      trouble = await attempt();
      if (trouble !== GARBLED && trouble !== 'ECONNRESET') break;
    }
    return trouble;
  }

  async function viaRelay(address: Address): Promise<string | null> {
    await Promise.race([direct, pause(timing.headStartMs, signal)]);
    return persist(() => meetAt(address));
  }

  void pause(timing.searchMs, signal).then(stop);
  const direct = persist(() => secure(dialDht(code, timing, signal)));
  const [dht, relayed] = await Promise.all([direct, relay && viaRelay(relay)]);
  stop();
  forgetSignal();
  return winner ? ok(winner) : fail({ dht, relay: relayed });
}
