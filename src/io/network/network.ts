import { randomInt } from 'node:crypto';
import { fail, ok, type Result } from '../../game/result.js';
import { SEATS } from '../../game/seat.js';
import type { Match } from '../../session/match/match.js';
import { dealGame } from '../../session/match/new-game.js';
import { Autosave } from '../../session/match/autosave.js';
import { remoteMatch } from '../../session/modes/battle.js';
import {
  flagThatMoves,
  type HostOptions,
  type Joined,
  type JoinOptions,
  type Network,
  type ResumeOptions,
} from '../../session/network.js';
import type { GameSetup, Route, GameWithRecord } from '../../session/record.js';
import type { GameStore } from '../../session/store.js';
import type { SaveIndex } from '../../session/summary.js';
import { CODE_ALPHABET, CODE_LENGTH, PUBLIC_RELAY } from '../../text/invitation.js';
import { loadDht } from './carriers/hyperdht.js';
import { mayOfferPublicRelay, relayToDial } from './carriers/relay.js';
import { boundAddress, listenTcp } from './carriers/tcp.js';
import type { LoadPage } from './carriers/web.js';
import { dial } from './dial.js';
import { join, rejoin } from './guest.js';
import { Host } from './host.js';
import type { Machine } from './peer.js';
import { describeListenError, describeTroubles, PUBLIC_RELAY_OFF } from './problems.js';
import { freshNetwork, networkOf, otherSeatOf, ownSeat, withNetwork } from './network-record.js';
import { randomHex } from './secrets.js';
import { TIMING, type Timing } from './timing.js';

// Fixed, so that a firewall rule or a tunnel can be set up once. Any free port does if it is taken.
const USUAL_PORT = 27185;

const HOST_FLAGS = { address: '--listen', port: '--port' };

export function newCode(): string {
  const draw = (): string => CODE_ALPHABET.charAt(randomInt(CODE_ALPHABET.length));
  return Array.from({ length: CODE_LENGTH }, draw).join('');
}

function newRoute({ listen: address, port, online, url }: HostOptions): Result<Route, string> {
  const code = newCode();
  if (!online) return ok({ code, address: address ?? null, port: port ?? USUAL_PORT, url });
  if (online.relay && !relayToDial(online.relay)) return fail(PUBLIC_RELAY_OFF);
  const dht = loadDht(code);
  const obstacle =
    !dht.ok && !online.relay && describeTroubles({ dht: dht.error, relay: null }, null);
  return obstacle ? fail(obstacle) : ok({ code, address: '127.0.0.1', port: 0, online });
}

/** What the options change of a saved game's route, if anything. */
function routeChanges(
  saved: GameWithRecord,
  { address, relay, url }: ResumeOptions,
): Result<Partial<Route> | null, string> {
  const { id } = saved.record;
  if (networkOf(saved).online) {
    const flag = flagThatMoves({ address, url });
    if (flag) return fail(`Game ${id} is found by its code: leave out ${flag}.`);
    return ok(relay === undefined ? null : { online: { relay } });
  }
  if (relay !== undefined) return fail(`Game ${id} is not an online game: leave out --relay.`);
  if (!address) return ok(url ? { url } : null);
  // A guest with a link would dial that, and never the new address.
  const kept = ownSeat(saved) === 0 ? networkOf(saved).url : undefined;
  return ok({ address: address.host, port: address.port, url: url ?? kept });
}

/** A terminal's network, which can take either seat. */
export function createNetwork(
  store: GameStore,
  loadPage: LoadPage,
  timing: Timing = TIMING,
): Network {
  const machine: Machine = { store, timing, dial, mayOfferPublicRelay };

  async function host(setup: GameSetup, options: HostOptions): Promise<Result<Match, string>> {
    const route = newRoute(options);
    if (!route.ok) return route;
    const server = await listenTcp(route.value, options.port === undefined);
    if (!server.ok) return fail(describeListenError(server.error, route.value, HOST_FLAGS));
    const link = { ...route.value, port: boundAddress(server.value).port, token: null };
    const network = freshNetwork({ ...link, game: randomHex(), follows: null });
    // A seed would let the other side work out a random fleet.
    const dealt = dealGame(store.newId(), { ...setup, seed: null }, { network });
    const autosave = new Autosave(store, dealt, 'new');
    const remote = new Host(autosave, machine, loadPage);
    remote.serve(server.value, link);
    return ok(remoteMatch(autosave, remote));
  }

  /** A new address is saved only once it is known to work. A result opens with or without one. */
  async function resumeHost(
    saved: GameWithRecord,
    changes: Partial<Route> | null,
    seatMayBeTaken: boolean,
  ): Promise<Result<Match, string>> {
    const autosave = new Autosave(store, saved, 'loaded');
    const remote = new Host(autosave, machine, loadPage);
    const route = { ...networkOf(saved), ...changes };
    const problem = route.settled ? null : await remote.listen(route, seatMayBeTaken);
    if (problem && !saved.game.outcome) return fail(problem);
    if (!problem && changes) autosave.commit(withNetwork(autosave.current, changes));
    return ok(remoteMatch(autosave, remote));
  }

  /** In a shared folder the first to resume gets the port, and so the host's seat. */
  async function resume(
    saved: GameWithRecord,
    saves: SaveIndex,
    options: ResumeOptions,
  ): Promise<Result<Match, string>> {
    const changes = routeChanges(saved, options);
    if (!changes.ok) return changes;
    const seats = [saved, options.eitherSeat ? otherSeatOf(store, saves, saved) : null];
    const [hosts, guests] = SEATS.map((seat) => seats.find((one) => one && ownSeat(one) === seat));
    if (!hosts) return ok(rejoin(machine, saved, changes.value));
    const hosted = await resumeHost(hosts, changes.value, guests !== undefined);
    const isListening = hosted.ok && hosted.value.view().remote?.link !== 'closed';
    return isListening || !guests ? hosted : ok(rejoin(machine, guests, changes.value));
  }

  async function joinOrOffer(options: JoinOptions): Promise<Joined> {
    const { address, url, relay, signal } = options;
    const joined = await join(machine, options);
    const mayHelp = 'isUnreached' in joined && !address && !url && !relay && !signal?.aborted;
    if (!mayHelp || !mayOfferPublicRelay()) return joined;
    // The host must be told, and choose the relay too.
    const waitMs = 3 * timing.searchMs;
    const patient = { ...timing, headStartMs: 0, findMs: waitMs, searchMs: waitMs };
    return {
      ...joined,
      retryByRelay: (signal) => join(machine, { ...options, relay: PUBLIC_RELAY, signal }, patient),
    };
  }

  return { host, resume, join: joinOrOffer };
}
