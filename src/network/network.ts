import { fail, ok, type Result } from '../game/result.js';
import { SEATS } from '../game/seat.js';
import { SavedState } from '../match/saved-state.js';
import type { Match } from '../match/match.js';
import { dealGame } from '../match/new-game.js';
import { remoteMatch } from '../players/seating.js';
import type { GameSetup, SavedGame } from '../record/record.js';
import type { Address, HostOptions, Network, ResumeOptions } from '../match/remote.js';
import type { GameStore } from '../record/store.js';
import { TIMING, type Channel, type Timing } from './channel.js';
import { Guest } from './guest.js';
import { Host } from './host.js';
import { join } from './join.js';
import { describeListenError } from './problems.js';
import { freshNetwork, networkOf, ownSeat, savesOfSitting, withNetwork } from './seat.js';
import { newCode, randomHex } from './secrets.js';
import { listen } from './transport.js';

// Fixed, so that a firewall rule or a tunnel can be set up once. Any free port does if it is taken.
const USUAL_PORT = 27185;

const HOST_FLAGS = { address: '--listen', port: '--port' };

export function createNetwork(store: GameStore, timing: Timing = TIMING): Network {
  async function host(setup: GameSetup, options: HostOptions): Promise<Result<Match, string>> {
    const wanted = { host: options.listen ?? null, port: options.port ?? USUAL_PORT };
    const code = newCode();
    // Nobody has the code before the game exists, so no channel can come sooner.
    const greet = (channel: Channel): void => remote.greet(channel);
    let listener = await listen(wanted, code, timing, greet);
    if (!listener.ok && options.port === undefined) {
      listener = await listen({ ...wanted, port: 0 }, code, timing, greet);
    }
    if (!listener.ok) return fail(describeListenError(listener.error, wanted, HOST_FLAGS));
    const link = { code, token: null, address: wanted.host, port: listener.value.address.port };
    const network = freshNetwork({ ...link, game: randomHex(), follows: null });
    // A seed would let the other side work out a random fleet.
    const dealt = dealGame(store.newId(), { ...setup, seed: null }, network);
    const savedState = new SavedState(store, dealt, 'new');
    const remote = new Host(savedState, store, timing);
    remote.adopt(listener.value);
    return ok(remoteMatch(savedState, remote));
  }

  /** A new address is saved only once it is known to work. A result opens with or without one. */
  async function resumeHost(
    saved: SavedGame,
    moved: Address | undefined,
  ): Promise<Result<Match, string>> {
    const savedState = new SavedState(store, saved, 'loaded');
    const remote = new Host(savedState, store, timing);
    const problem = networkOf(saved).settled ? null : await remote.listen(moved);
    if (problem && !saved.game.outcome) return fail(problem);
    if (!problem) saveAddress(savedState, moved);
    return ok(remoteMatch(savedState, remote));
  }

  function resumeGuest(saved: SavedGame, moved: Address | undefined): Result<Match, string> {
    const savedState = new SavedState(store, saved, 'loaded');
    const remote = new Guest(savedState, store, timing);
    saveAddress(savedState, moved);
    if (!networkOf(saved).settled) remote.startSeeking();
    return ok(remoteMatch(savedState, remote));
  }

  /** In a shared folder the first to resume gets the port, and so the host's seat. */
  async function resume(
    saved: SavedGame,
    { address, eitherSeat }: ResumeOptions,
  ): Promise<Result<Match, string>> {
    const saves = [saved, ...(eitherSeat ? savesOfSitting(store, saved) : [])];
    const [hosts, guests] = SEATS.map((seat) => saves.find((one) => ownSeat(one) === seat));
    if (!hosts) return resumeGuest(saved, address);
    const hosted = await resumeHost(hosts, address);
    const isListening = hosted.ok && hosted.value.view().remote?.link !== 'closed';
    return isListening || !guests ? hosted : resumeGuest(guests, address);
  }

  return { host, resume, join: (options) => join(store, timing, options) };
}

function saveAddress(savedState: SavedState, moved: Address | undefined): void {
  if (moved)
    savedState.commit(withNetwork(savedState.current, { address: moved.host, port: moved.port }));
}
