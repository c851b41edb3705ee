import { fail, ok, type Result } from '../../game/result.js';
import type { Invitation } from '../../session/match/view.js';
import type { Address, Route } from '../../session/record.js';
import { reachableAddresses } from './addresses.js';
import type { Attempt, Reception } from './carriers/carrier.js';
import { listenDht } from './carriers/dht.js';
import { listenRelay, relayToDial } from './carriers/relay.js';
import { dialTcp, listenTcp, peekByte } from './carriers/tcp.js';
import { openWebSocket, webServer, type LoadPage } from './carriers/web.js';
import { Channel, type Wire } from './channel.js';
import { gate, type Secure } from './gate.js';
import { dialByNoise } from './noise.js';
import { describeDialError, describeTroubles, PUBLIC_RELAY_OFF } from './problems.js';
import { searchForHost, type Troubles } from './search.js';
import type { Timing } from './timing.js';
import { FIRST_TLS_BYTE, secureAsGuest, secureAsHost } from './tls.js';

// From a game's route to channels, over whichever carriers the route calls for.

export interface Listener {
  readonly port: number;
  invitation(): Invitation;
  /** What keeps a friend from getting through, and what to try. */
  trouble(): string | null;
  /** Waits at this relay as well, from now on. */
  addRelay(relay: Address): void;
  close(): void;
}

interface ListenOptions {
  readonly loadPage: LoadPage;
  /** Whether any free port will do, if the route's cannot be had. */
  readonly orAnyPort: boolean;
  readonly onChannel: (channel: Channel) => void;
  /** Called when `trouble` may have changed. */
  readonly onChange: () => void;
}

/** An online host has a port too, on loopback: holding it tells another terminal that the seat is taken. */
export async function listen(
  { code, address: host, port, online, url }: Route,
  timing: Timing,
  { loadPage, orAnyPort, onChannel, onChange }: ListenOptions,
): Attempt<Listener> {
  const listening = new AbortController();
  const { signal } = listening;
  const admit = gate(signal, (wire) => onChannel(new Channel(wire, timing)));
  const byTls: Secure = (stream, dropped) => secureAsHost(stream, code, timing, dropped);
  const byWeb = webServer({ code, url }, timing, loadPage);
  const byEither: Secure = async (stream, dropped) => {
    const first = await peekByte(stream, timing, dropped);
    return first.ok ? (first.value === FIRST_TLS_BYTE ? byTls : byWeb)(stream, dropped) : first;
  };
  const atPort = { signal, onStream: admit(online ? byTls : byEither) };
  let bound = await listenTcp({ host, port }, atPort);
  if (!bound.ok && orAnyPort) bound = await listenTcp({ host, port: 0 }, atPort);
  if (!bound.ok) return bound;

  let relay: Address | null = null;
  let troubles: Troubles = { dht: null, relay: null };
  const receptionOn = (way: keyof Troubles): Reception => ({
    signal,
    onStream: admit(byTls),
    onTrouble(trouble) {
      if (troubles[way] === trouble) return;
      troubles = { ...troubles, [way]: trouble };
      onChange();
    },
  });
  if (online) void listenDht(code, timing, receptionOn('dht'));
  const addRelay = (chosen: Address): void => {
    relay = relayToDial(chosen);
    if (relay) void listenRelay(relay, code, timing, receptionOn('relay'));
  };
  if (online?.relay) addRelay(online.relay);

  const [address = null, ...otherAddresses] = online ? [] : reachableAddresses(bound.value);
  return ok({
    port: bound.value.port,
    // With the relay's address in full, which every release understands.
    invitation: () => ({ code, address, otherAddresses, relay, url }),
    addRelay,
    trouble: () => describeTroubles(troubles, relay),
    close: () => listening.abort(),
  });
}

/** An error is a sentence that says what to try. */
export async function dial(
  { code, address: host, port, online, url }: Route,
  timing: Timing,
  signal: AbortSignal,
): Promise<Result<Wire, string>> {
  if (url) return dialByNoise(openWebSocket, { code, url }, timing, signal);
  if (online) {
    const relay = online.relay && relayToDial(online.relay);
    if (online.relay && !relay) return fail(PUBLIC_RELAY_OFF);
    const found = await searchForHost(code, relay, timing, signal);
    return found.ok ? found : fail(`No way to the host. ${describeTroubles(found.error, relay)}`);
  }
  const address = { host: host ?? 'localhost', port };
  const dialled = await dialTcp(address, timing, signal);
  const secured = dialled.ok ? await secureAsGuest(dialled.value, code, timing, signal) : dialled;
  return secured.ok ? secured : fail(describeDialError(secured.error, address));
}
