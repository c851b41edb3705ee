import { fail, ok, type Result } from '../game/result.js';
import { Ledger } from '../match/ledger.js';
import { Match } from '../match/match.js';
import { dealGame } from '../match/new-game.js';
import type { GameSetup, SavedGame } from '../match/record.js';
import type { Address, HostOptions, Network, ResumeOptions } from '../match/remote.js';
import type { GameStore } from '../match/store.js';
import { TIMING, type Channel, type Timing } from './channel.js';
import { Guest } from './guest.js';
import { Host, RESUME_FLAGS } from './host.js';
import { join } from './join.js';
import { describeListenError } from './problems.js';
import { freshNetwork, networkOf, ownSeat, withNetwork } from './seat.js';
import { newCode, randomHex } from './secrets.js';
import { listen } from './transport.js';

type Opened = Promise<Result<Match, string>>;

// Fixed, so that a firewall rule or a tunnel can be set up once. Any free port does if it is taken.
const USUAL_PORT = 27185;

// Two seats of one game are written by turns, so they are never far apart in the list.
const SAVES_SEARCHED = 10;

export function createNetwork(store: GameStore, timing: Timing = TIMING): Network {
  async function host(setup: GameSetup, options: HostOptions): Opened {
    const wanted = {
      host: options.listen ?? null,
      port: options.port ?? USUAL_PORT,
      code: newCode(),
    };
    // Nobody has the code before the game exists, so no channel can come sooner.
    const greet = (channel: Channel): void => remote.greet(channel);
    let listener = await listen(wanted, timing, greet);
    if (!listener.ok && options.port === undefined) {
      listener = await listen({ ...wanted, port: 0 }, timing, greet);
    }
    if (!listener.ok) {
      return fail(
        describeListenError(listener.error, wanted, { address: '--listen', port: '--port' }),
      );
    }
    const { port } = listener.value.address;
    const link = { code: wanted.code, token: null, address: wanted.host, port };
    const network = freshNetwork({ ...link, game: randomHex(), follows: null });
    // A seed would let the other side work out a random fleet.
    const ledger = new Ledger(
      store,
      dealGame(store.newId(), { ...setup, seed: null }, network),
      'new',
    );
    const remote = new Host(ledger, store, timing);
    remote.adopt(listener.value);
    return ok(new Match(ledger, { remote }));
  }

  async function resumeSeat(saved: SavedGame, moved: Address | undefined): Opened {
    const ledger = new Ledger(store, saved, 'loaded');
    if (moved) ledger.commit(withNetwork(saved, { address: moved.host, port: moved.port }));
    const { settled, address, port } = networkOf(ledger.current);
    if (ownSeat(saved) === 1) {
      const remote = new Guest(ledger, store, timing);
      if (!settled) remote.startSeeking();
      return ok(new Match(ledger, { remote }));
    }
    const remote = new Host(ledger, store, timing);
    const listener = settled ? null : await remote.listen();
    if (listener && !listener.ok && !saved.game.outcome) {
      return fail(describeListenError(listener.error, { host: address, port }, RESUME_FLAGS));
    }
    return ok(new Match(ledger, { remote }));
  }

  function otherSeatOf(saved: SavedGame): SavedGame | undefined {
    const ids = store.ids();
    return (ids.ok ? ids.value.slice(0, SAVES_SEARCHED) : [])
      .map((id) => store.load(id))
      .flatMap((loaded) => (loaded.ok ? [loaded.value] : []))
      .find(
        (one) =>
          one.record.network?.game === networkOf(saved).game && ownSeat(one) !== ownSeat(saved),
      );
  }

  /** In a shared folder the first to resume gets the port, and so the host's seat. */
  async function resume(saved: SavedGame, { address, eitherSeat }: ResumeOptions): Opened {
    const sibling = eitherSeat ? otherSeatOf(saved) : undefined;
    if (!sibling) return resumeSeat(saved, address);
    const [hosts, guests] = ownSeat(saved) === 0 ? [saved, sibling] : [sibling, saved];
    const hosted = address ? null : await resumeSeat(hosts, undefined);
    if (hosted?.ok && hosted.value.view(null).remote?.link !== 'closed') return hosted;
    return resumeSeat(guests, address);
  }

  return { host, resume, join: (options) => join(store, timing, options) };
}
