import { checkRules } from '../../game/limits.js';
import { UNNAMED } from '../../game/player.js';
import { fail, ok, type Result } from '../../game/result.js';
import { rulesKey } from '../../game/rule-table.js';
import { suggestion } from '../../session/command-line.js';
import type { Match } from '../../session/match/match.js';
import { dealGame, rematchOf } from '../../session/match/new-game.js';
import { Autosave } from '../../session/match/autosave.js';
import { remoteMatch } from '../../session/modes/battle.js';
import type { JoinOptions } from '../../session/network.js';
import type { Route, GameWithRecord } from '../../session/record.js';
import { cleanName, withCleanShipNames } from '../../text/names.js';
import { Channel } from './channel.js';
import { describeEnding, isFinal, type Disconnect } from './endings.js';
import { Peer, type Machine } from './peer.js';
import { PROTOCOL_VERSION, type Message, type MessageOf } from './protocol.js';
import { freshNetwork, gamesJoined, withNetwork, withRemoteName } from './network-record.js';
import { randomHex } from './secrets.js';
import { syncError, syncMessage } from './sync.js';
import { backOffMs } from './timing.js';

/** Player 2's end: it dials, and dials again for as long as that can help. */
class Guest extends Peer {
  private dialling = new AbortController();
  private redial: NodeJS.Timeout | undefined;
  private failures = 0;
  private hasSearchFailed = false;

  /** Answers the host's offer of a game that is now saved. */
  accept(channel: Channel, onSeated?: () => void): void {
    this.seeking = true;
    channel.send(syncMessage(this.autosave.current));
    channel.onMessage = (message) => {
      if (message.type !== 'sync') return channel.close('out-of-turn');
      const error = syncError(this.autosave.current, message);
      if (error) return channel.close(error);
      this.failures = 0;
      this.attach(channel, message);
      onSeated?.();
    };
  }

  startSeeking(): void {
    this.seeking = true;
    this.dialling = new AbortController();
    // Until the player has mended that, a link would only be dropped again.
    if (this.autosave.saveProblem) this.dialLater();
    else void this.connect(this.dialling.signal);
  }

  protected mayNeedRelay(): boolean {
    return this.hasSearchFailed && !this.hasQuit;
  }

  protected onRelayAdded(): void {
    this.stopSeeking();
    this.startSeeking();
  }

  protected stopSeeking(): void {
    this.seeking = false;
    this.dialling.abort();
    clearTimeout(this.redial);
  }

  protected onRematchAgreed(channel: Channel): void {
    channel.onMessage = (message) => this.considerOffer(channel, message);
  }

  protected onLinkEnded(ending: Disconnect): void {
    if (isFinal(ending)) this.stopSeeking();
    else this.dialLater();
  }

  private dialLater(): void {
    const pause = backOffMs(this.machine.timing, this.failures++);
    this.redial = setTimeout(() => this.startSeeking(), pause);
  }

  private async connect(signal: AbortSignal): Promise<void> {
    const { network } = this;
    const { timing } = this.machine;
    const dialled = await this.machine.dial(network, timing, signal);
    this.hasSearchFailed = !dialled.ok;
    if (dialled.ok) {
      const channel = new Channel(dialled.value, timing);
      signal.addEventListener('abort', () => channel.close('quit'));
      channel.onEnd = (ending) => this.linkEnded(ending);
      channel.onMessage = (message) => this.considerOffer(channel, message);
      channel.send({ type: 'hello', protocol: PROTOCOL_VERSION, token: network.token ?? '' });
    } else if (!signal.aborted) {
      // Why the link first went down says more than that it still is, but for a search, whose
      // failed step may need mending.
      const moving = network.url ? 'resume --link URL' : 'resume --address ADDRESS:PORT';
      if (!network.online) this.problem ??= dialled.error + suggestion('If it moved:', moving);
      else if (!this.hasQuit) this.problem = dialled.error;
      this.dialLater();
      this.autosave.publish();
    }
  }

  private considerOffer(channel: Channel, offer: Message): void {
    if (offer.type !== 'game') return channel.close('out-of-turn');
    const { record } = this.autosave.current;
    const { game, settled } = this.network;
    const isSameGame = offer.game === game;
    const isAwaitedRematch = this.wantsRematch && settled && offer.follows === game;
    if (!isSameGame && !isAwaitedRematch) return channel.close('other-game');
    const setup = isSameGame ? record : rematchOf(record);
    if (rulesKey(offer.rules) !== rulesKey(setup.rules) || offer.first !== setup.first) {
      return channel.close('diverged');
    }
    if (isSameGame) this.accept(channel);
    else void this.acceptRematch(channel, offer.game);
  }

  /** A rematch that has a save already is resumed from that save, never dealt a second time. */
  private async acceptRematch(channel: Channel, game: string): Promise<void> {
    channel.onMessage = () => channel.close('out-of-turn');
    // Read only now: another copy of the program may have dealt it since this one was opened.
    const saves = await this.machine.store.index();
    if (!channel.isOpen) return;
    if (saves.ok && gamesJoined(saves.value).includes(game)) return channel.close('other-game');
    if (this.dealRematch(game)) this.accept(channel);
    else channel.close('unsaved');
  }
}

/** The guest's own save of the game on offer, or null if its rules are past the limits. */
function dealOffered(
  id: string,
  { game, follows, rules: offered, first, names }: MessageOf<'game'>,
  name: string | undefined,
  link: Route & { readonly token: string },
): GameWithRecord | null {
  const rules = checkRules(withCleanShipNames(offered));
  if (!rules.ok) return null;
  const players = [
    { kind: 'remote', name: '' },
    { kind: 'human', name: name ?? cleanName(names[1], UNNAMED[1]) },
  ] as const;
  const setup = { rules: rules.value, players, first, seed: null };
  const network = freshNetwork({ ...link, game, follows });
  return withRemoteName(dealGame(id, setup, { network }), names[0]);
}

function routeTo({ code, url, address, relay = null }: JoinOptions): Route {
  if (url) return { code, address: null, port: 0, url };
  if (address) return { code, address: address.host, port: address.port };
  return { code, address: null, port: 0, online: { relay } };
}

/** A guest's first connection, on which it learns the game and makes its save. */
export async function join(
  machine: Machine,
  options: JoinOptions,
  searchTiming = machine.timing,
): Promise<Result<Match, string> & { readonly isUnreached?: true }> {
  const { store, timing } = machine;
  const { name, signal = new AbortController().signal } = options;
  const route = routeTo(options);
  const dialled = await machine.dial(route, searchTiming, signal);
  if (!dialled.ok) return { ...dialled, isUnreached: true };
  const channel = new Channel(dialled.value, timing);
  const link = { ...route, token: randomHex() };
  const cancel = (): void => channel.close('quit');
  signal.addEventListener('abort', cancel);

  const joined = await new Promise<Result<Match, string>>((resolve) => {
    let seat: { autosave: Autosave; guest: Guest; match: Match } | undefined;
    channel.onEnd = (ending) => {
      if (seat && !isFinal(ending) && !signal.aborted) {
        // The host may have seated us just before the link dropped: only this save can get back in.
        seat.guest.startSeeking();
        return resolve(ok(seat.match));
      }
      if (seat && ending.reason === 'full') store.remove(seat.autosave.current.record.id);
      const advice = isFinal(ending) ? '' : ' Check that the host is waiting, and join again.';
      resolve(fail(describeEnding(ending, 'The host') + advice));
    };
    channel.onMessage = (offer) => {
      if (offer.type !== 'game') return channel.close('out-of-turn');
      const dealt = dealOffered(store.newId(), offer, name, link);
      if (!dealt) return channel.close('bad-rules');
      const autosave = new Autosave(store, dealt, 'new');
      if (autosave.saveProblem) {
        resolve(fail(`${autosave.saveProblem} Mend that, and join again.`));
        return channel.close('unsaved');
      }
      const guest = new Guest(autosave, machine);
      const match = remoteMatch(autosave, guest);
      seat = { autosave, guest, match };
      guest.accept(channel, () => resolve(ok(match)));
    };
    channel.send({ type: 'hello', protocol: PROTOCOL_VERSION, token: link.token });
  });
  signal.removeEventListener('abort', cancel);
  return joined;
}

/** Goes back to a saved seat, by its route with these changes. */
export function rejoin(
  machine: Machine,
  saved: GameWithRecord,
  changes: Partial<Route> | null,
): Match {
  const autosave = new Autosave(machine.store, saved, 'loaded');
  const guest = new Guest(autosave, machine);
  if (changes) autosave.commit(withNetwork(autosave.current, changes));
  if (!saved.record.network?.settled) guest.startSeeking();
  return remoteMatch(autosave, guest);
}
