import type { Duplex } from 'node:stream';
import { fail, ok, type Result } from '../../game/result.js';
import type { Address, Route } from '../../session/record.js';
import { pause, type Attempt } from './carriers/carrier.js';
import { dialDht } from './carriers/dht.js';
import { dialRelay, relayToDial } from './carriers/relay.js';
import { dialTcp } from './carriers/tcp.js';
import { openWebSocket } from './carriers/web.js';
import type { Wire } from './channel.js';
import { dialByNoise } from './noise.js';
import { describeDialError, describeTroubles, GARBLED, PUBLIC_RELAY_OFF } from './problems.js';
import { onAbort, type Connecting, type Timing } from './timing.js';
import { secureAsGuest } from './tls.js';

// For a link that is made and fails at once. A relay keeps the dead connection of a side whose
// address has changed, and may pair that one. It then drops the rest, so the next try finds live ones.
const MOST_TRIES = 3;

type Dialled = Promise<Result<Wire, string>>;

/** Reaches the host over whichever carriers the route calls for. An error says what to try. */
export async function dial(route: Route, timing: Timing, signal: AbortSignal): Dialled {
  const { code, address: host, port, online, url } = route;
  const connecting = { code, timing, signal };
  if (url) return dialByNoise(openWebSocket, url, connecting);
  if (online) {
    const relay = online.relay && relayToDial(online.relay);
    return online.relay && !relay ? fail(PUBLIC_RELAY_OFF) : searchForHost(relay, connecting);
  }
  const address = { host: host ?? 'localhost', port };
  const dialled = await dialTcp(address, connecting);
  const secured = dialled.ok ? await secureAsGuest(dialled.value, connecting) : dialled;
  return secured.ok ? secured : fail(describeDialError(secured.error, address));
}

/**
 * Looks for the host by its code: directly, and after a head start through the relay as well. The
 * first to get through TLS wins, so a relay that garbles bytes cannot spoil a direct link.
 */
async function searchForHost(relay: Address | null, connecting: Connecting): Dialled {
  const { timing } = connecting;
  const search = new AbortController();
  const { signal } = search;
  const searching = { ...connecting, signal };
  const stop = (): void => search.abort();
  const forgetSignal = onAbort(connecting.signal, stop);
  let winner: Wire | undefined;

  /** Resolves with what went wrong. */
  async function persist(reach: () => Attempt<Duplex>): Promise<string | null> {
    let trouble: string | null = null;
    for (let tries = 0; tries < MOST_TRIES && !signal.aborted; tries++) {
      const reached = await reach();
      const secured = reached.ok ? await secureAsGuest(reached.value, searching) : reached;
      if (secured.ok) {
        winner = secured.value;
        stop();
        return null;
      }
      trouble = reached.ok ? GARBLED : reached.error;
      if (trouble !== GARBLED && trouble !== 'ECONNRESET') break;
    }
    return trouble;
  }

  async function viaRelay(address: Address): Promise<string | null> {
    await Promise.race([direct, pause(timing.headStartMs, signal)]);
    return persist(() => {
      // A relay does not say that nobody is waiting, so it gets as long as the DHT takes.
      const waiting = new AbortController();
      void Promise.all([direct, pause(timing.findMs, signal)]).then(() => waiting.abort());
      return dialRelay(address, { ...connecting, signal: waiting.signal });
    });
  }

  void pause(timing.searchMs, signal).then(stop);
  const direct = persist(() => dialDht(searching));
  const [dht, relayed] = await Promise.all([direct, relay && viaRelay(relay)]);
  stop();
  forgetSignal();
  if (winner) return ok(winner);
  return fail(`No way to the host. ${describeTroubles({ dht, relay: relayed }, relay)}`);
}
