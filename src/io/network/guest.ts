import { rulesKey } from '../../game/rule-table.js';
import { dealGame, rematchOf } from '../../session/match/new-game.js';
import type { SavedState } from '../../session/match/saved-state.js';
import type { SavedGame } from '../../session/record.js';
import type { GameStore } from '../../session/store.js';
import type { Channel, Disconnect } from './channel.js';
import { syncError } from './incoming.js';
import { syncMessage } from './outgoing.js';
import { Peer } from './peer.js';
import { isFinal } from './problems.js';
import { PROTOCOL_VERSION, type Message, type MessageOf } from './protocol.js';
import { freshNetwork, networkOf, ownSeat, savesOfSitting } from './seat.js';
import { backOffMs, type Timing } from './timing.js';
import { dial } from './transport.js';

/** Player 2's end: it dials, and dials again for as long as that can help. */
export class Guest extends Peer {
  private dialling = new AbortController();
  private redial: NodeJS.Timeout | undefined;
  private failures = 0;
  private hostHasQuit = false;

  constructor(
    savedState: SavedState,
    private readonly store: GameStore,
    private readonly timing: Timing,
  ) {
    super(savedState);
  }

  /** Answers the host's offer of a game that is now in the saved state. */
  accept(channel: Channel, onSeated?: () => void): void {
    this.seeking = true;
    channel.send(syncMessage(this.savedState.current));
    channel.onMessage = (message) => {
      if (message.type !== 'sync') return channel.close('out-of-turn');
      const error = syncError(this.savedState.current, message);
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
    if (this.savedState.saveProblem) this.dialLater();
    else void this.connect(this.dialling.signal);
  }

  protected invitation(): null {
    return null;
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
    this.hostHasQuit = ending.reason === 'quit';
    if (isFinal(ending)) this.stopSeeking();
    else this.dialLater();
  }

  private dialLater(): void {
    const pause = backOffMs(this.timing, this.failures++);
    this.redial = setTimeout(() => this.startSeeking(), pause);
  }

  private async connect(signal: AbortSignal): Promise<void> {
    const network = networkOf(this.savedState.current);
    const dialled = await dial(network, this.timing, signal);
    if (dialled.ok) {
      const channel = dialled.value;
      signal.addEventListener('abort', () => channel.close('quit'));
      channel.onEnd = (ending) => this.linkEnded(ending);
      channel.onMessage = (message) => this.considerOffer(channel, message);
      channel.send({ type: 'hello', protocol: PROTOCOL_VERSION, token: network.token ?? '' });
    } else if (!signal.aborted) {
      // Why the link first went down says more than that it still is, but for a search, whose
      // failed step may need mending.
      if (!network.online)
        this.problem ??= `${dialled.error} If it moved: resume --address ADDRESS:PORT.`;
      else if (!this.hostHasQuit) this.problem = dialled.error;
      this.dialLater();
      this.savedState.publish();
    }
  }

  private considerOffer(channel: Channel, offer: Message): void {
    if (offer.type !== 'game') return channel.close('out-of-turn');
    const { current } = this.savedState;
    const isSameGame = offer.game === networkOf(current).game;
    if (!isSameGame && !this.isAwaitedRematch(offer)) return channel.close('other-game');
    const setup = isSameGame ? current.record : rematchOf(current.record);
    if (rulesKey(offer.rules) !== rulesKey(setup.rules) || offer.first !== setup.first) {
      return channel.close('diverged');
    }
    if (!isSameGame) {
      const network = freshNetwork({
        ...networkOf(current),
        game: offer.game,
        follows: offer.follows,
      });
      const dealt = dealGame(this.store.newId(), setup, network);
      if (!this.savedState.commit(dealt)) return channel.close('unsaved');
    }
    this.accept(channel);
  }

  /** A rematch that has a save already is resumed from that save, never dealt a second time. */
  private isAwaitedRematch(offer: MessageOf<'game'>): boolean {
    const { current } = this.savedState;
    const { game, settled } = networkOf(current);
    const isDealt = (saved: SavedGame): boolean =>
      ownSeat(saved) === 1 && networkOf(saved).game === offer.game;
    const follows = this.wantsRematch && settled && offer.follows === game;
    return follows && !savesOfSitting(this.store, current).some(isDealt);
  }
}
