import type { Duplex } from 'node:stream';
import { fail, ok, type Result } from '../game/result.js';
import type { Invitation } from '../match/remote.js';
import type { Route } from '../record/record.js';
import { reachableAddresses } from './addresses.js';
import type { Attempt, Reception } from './carriers/carrier.js';
import { listenDht } from './carriers/dht.js';
import { listenRelay } from './carriers/relay.js';
import { dialTcp, listenTcp } from './carriers/tcp.js';
import { Channel } from './channel.js';
import { describeTroubles } from './online-problems.js';
import { describeDialError } from './problems.js';
import { searchForHost, type Troubles } from './search.js';
import type { Timing } from './timing.js';
import { secureAsGuest, secureAsHost } from './tls.js';

// From a game's route to channels, over whichever carriers the route calls for.

// Past this the oldest stranger makes room, so idle connections cannot lock the friend out.
export const MOST_STRANGERS = 32;

export interface Listener {
  readonly port: number;
  readonly invitation: Invitation;
  /** What keeps a friend from getting through, and what to try. */
  trouble(): string | null;
  close(): void;
}

export interface ListenOptions {
  /** Whether any free port will do, if the route's cannot be had. */
  readonly orAnyPort: boolean;
  readonly onChannel: (channel: Channel) => void;
  /** Called when `trouble` may have changed. */
  readonly onChange: () => void;
}

/** Only a stream that proves it has the code becomes a channel; the rest are dropped unheard. */
function gate(
  code: string,
  timing: Timing,
  closed: AbortSignal,
  onChannel: ListenOptions['onChannel'],
): Reception['onStream'] {
  const strangers = new Set<AbortController>();
  closed.addEventListener('abort', () => strangers.forEach((stranger) => stranger.abort()));
  return (stream) => {
    const stranger = new AbortController();
    if (closed.aborted) stranger.abort();
    strangers.add(stranger);
    for (const oldest of [...strangers].slice(0, -MOST_STRANGERS)) oldest.abort();
    void secureAsHost(stream, code, timing, stranger.signal).then((secured) => {
      strangers.delete(stranger);
      if (secured.ok) onChannel(new Channel(secured.value, timing));
    });
  };
}

/** An online host has a port too, on loopback: holding it tells another terminal that the seat is taken. */
export async function listen(
  { code, address: host, port, online }: Route,
  timing: Timing,
  { orAnyPort, onChannel, onChange }: ListenOptions,
): Attempt<Listener> {
  const listening = new AbortController();
  const { signal } = listening;
  const reception = { signal, onStream: gate(code, timing, signal, onChannel) };
  let bound = await listenTcp({ host, port }, reception);
  if (!bound.ok && orAnyPort) bound = await listenTcp({ host, port: 0 }, reception);
  if (!bound.ok) return bound;

  const relay = online?.relay ?? null;
  let troubles: Troubles = { dht: null, relay: null };
  const receptionOn = (way: keyof Troubles): Reception => ({
    ...reception,
    onTrouble(trouble) {
      if (troubles[way] === trouble) return;
      troubles = { ...troubles, [way]: trouble };
      onChange();
    },
  });
  if (online) void listenDht(code, timing, receptionOn('dht'));
  if (relay) void listenRelay(relay, code, timing, receptionOn('relay'));

  const [address = null, ...otherAddresses] = online ? [] : reachableAddresses(bound.value);
  return ok({
    port: bound.value.port,
    invitation: { code, address, otherAddresses, relay },
    trouble: () => describeTroubles(troubles, relay),
    close: () => listening.abort(),
  });
}

async function reachHost(
  { code, address: host, port, online }: Route,
  timing: Timing,
  signal: AbortSignal,
): Promise<Result<Duplex, string>> {
  if (online) {
    const found = await searchForHost(code, online.relay, timing, signal);
    return found.ok
      ? found
      : fail(`No way to the host. ${describeTroubles(found.error, online.relay)}`);
  }
  const address = { host: host ?? 'localhost', port };
  const dialled = await dialTcp(address, timing, signal);
  const secured = dialled.ok ? await secureAsGuest(dialled.value, code, timing, signal) : dialled;
  return secured.ok ? secured : fail(describeDialError(secured.error, address));
}

/** An error is a sentence that says what to try. */
export async function dial(
  route: Route,
  timing: Timing,
  signal: AbortSignal,
): Promise<Result<Channel, string>> {
  const reached = await reachHost(route, timing, signal);
  return reached.ok ? ok(new Channel(reached.value, timing)) : reached;
}
