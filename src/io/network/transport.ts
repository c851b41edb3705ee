import { networkInterfaces, type NetworkInterfaceInfo } from 'node:os';
import type { Duplex } from 'node:stream';
import { fail, ok, type Result } from '../../game/result.js';
import type { Invitation } from '../../session/match/view.js';
import type { Address, Route } from '../../session/record.js';
import type { Attempt, Reception } from './carriers/carrier.js';
import { listenDht } from './carriers/dht.js';
import { listenRelay, relayToDial } from './carriers/relay.js';
import { dialTcp, listenTcp } from './carriers/tcp.js';
import { Channel } from './channel.js';
import { describeDialError, describeTroubles, PUBLIC_RELAY_OFF } from './problems.js';
import { searchForHost, type Troubles } from './search.js';
import type { Timing } from './timing.js';
import { secureAsGuest, secureAsHost } from './tls.js';

// From a game's route to channels, over whichever carriers the route calls for.

// Past this the oldest stranger makes room, so idle connections cannot lock the friend out.
export const MOST_STRANGERS = 32;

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
  /** Whether any free port will do, if the route's cannot be had. */
  readonly orAnyPort: boolean;
  readonly onChannel: (channel: Channel) => void;
  /** Called when `trouble` may have changed. */
  readonly onChange: () => void;
}

/** Only a stream that proves it has the code becomes a channel; the rest are dropped unread. */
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

  let relay: Address | null = null;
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
  const addRelay = (chosen: Address): void => {
    relay = relayToDial(chosen);
    if (relay) void listenRelay(relay, code, timing, receptionOn('relay'));
  };
  if (online?.relay) addRelay(online.relay);

  const [address = null, ...otherAddresses] = online ? [] : reachableAddresses(bound.value);
  return ok({
    port: bound.value.port,
    // With the relay's address in full, which every release understands.
    invitation: () => ({ code, address, otherAddresses, relay }),
    addRelay,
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

/** An error is a sentence that says what to try. */
export async function dial(
  route: Route,
  timing: Timing,
  signal: AbortSignal,
): Promise<Result<Channel, string>> {
  const reached = await reachHost(route, timing, signal);
  return reached.ok ? ok(new Channel(reached.value, timing)) : reached;
}

type Interfaces = ReturnType<typeof networkInterfaces>;

// Containers' and virtual machines' adapters, which no other machine can reach.
const VIRTUAL = /^(docker|br-|veth|virbr|vmnet|vbox|lx[cd]|cni|podman|bridge)|virtual|vmware/i;
// Of use only to a friend on the same VPN.
const TUNNEL = /^(u?tun|tap|wg|zt|ppp|ipsec)|tailscale|wireguard|zerotier|vpn/i;

/** The lower, the likelier that a friend can reach it. */
function unlikeliness(adapter: string, { address, family }: NetworkInterfaceInfo): number {
  if (address.startsWith('169.254.')) return 5;
  if (VIRTUAL.test(adapter)) return 4;
  if (family === 'IPv6') return 3;
  if (TUNNEL.test(adapter)) return 2;
  // At home that one is the router's. A machine has it on a network of its own making.
  return address.endsWith('.1') ? 1 : 0;
}

/** Where a friend might reach what is bound there, the likeliest first. */
export function reachableAddresses(
  bound: Address,
  interfaces: Interfaces = networkInterfaces(),
): [Address, ...Address[]] {
  if (bound.host !== '::' && bound.host !== '0.0.0.0') return [bound];
  const hosts = Object.entries(interfaces)
    .flatMap(([adapter, infos = []]) => infos.map((info) => ({ adapter, info })))
    .filter(({ info }) => !info.internal && (info.family === 'IPv4' || bound.host === '::'))
    // A link-local IPv6 address means nothing without the name of the friend's own adapter.
    .filter(({ info }) => !/^fe[89ab]/i.test(info.address))
    .sort((a, b) => unlikeliness(a.adapter, a.info) - unlikeliness(b.adapter, b.info))
    .map(({ info }) => info.address);
  const [likeliest = '127.0.0.1', ...others] = new Set(hosts);
  const at = (host: string): Address => ({ host, port: bound.port });
  return [at(likeliest), ...others.map(at)];
}
