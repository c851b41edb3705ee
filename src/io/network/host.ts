import type { Autosave } from '../../session/match/autosave.js';
import { dealGame, rematchOf } from '../../session/match/new-game.js';
import type { RemoteView } from '../../session/match/view.js';
import type { Address, Route } from '../../session/record.js';
import type { LoadPage } from './carriers/web.js';
import type { Channel, Disconnect } from './channel.js';
import { syncError } from './incoming.js';
import { offerMessage, syncMessage } from './outgoing.js';
import { Peer, type Machine } from './peer.js';
import { describeListenError } from './problems.js';
import { featuresFor, type MessageOf } from './protocol.js';
import { freshNetwork, networkOf, withNetwork, withRemoteName } from './network-record.js';
import { randomHex } from './secrets.js';
import { listen, type Listener } from './transport.js';

// Past this the oldest makes room.
const MOST_CALLERS = 32;

const RESUME_FLAG = 'resume --address ADDRESS:PORT';

/** Player 1's end: it listens, admits one guest, and deals each rematch. */
export class Host extends Peer {
  private listener: Listener | null = null;
  /** Those who have the code, and are not yet in step. */
  private readonly callers = new Set<Channel>();

  constructor(
    autosave: Autosave,
    machine: Machine,
    private readonly loadPage: LoadPage,
  ) {
    super(autosave, machine);
  }

  /** Returns what went wrong, or null. Online, the port matters only as a sign of a taken seat. */
  async listen(route: Route, seatMayBeTaken = false): Promise<string | null> {
    this.seeking = true;
    const listener = await listen(route, this.machine.timing, {
      loadPage: this.loadPage,
      orAnyPort: route.online !== undefined && !seatMayBeTaken,
      onChannel: (channel) => this.greet(channel),
      onChange: () => this.publish(),
    });
    const flags = { address: RESUME_FLAG, port: RESUME_FLAG };
    this.problem = listener.ok ? null : describeListenError(listener.error, route, flags);
    if (listener.ok) this.adopt(listener.value);
    else this.seeking = false;
    this.autosave.publish();
    return this.problem;
  }

  override view(): RemoteView {
    const view = super.view();
    const trouble = this.isConnected() ? null : this.listener?.trouble();
    return trouble ? { ...view, problem: `${view.problem ?? ''} ${trouble}`.trim() } : view;
  }

  publish(): void {
    this.autosave.publish();
  }

  adopt(listener: Listener): void {
    this.listener = listener;
    this.seeking = true;
    if (this.closed) this.stopSeeking();
  }

  greet(channel: Channel): void {
    if (this.callers.size >= MOST_CALLERS) [...this.callers][0]?.close('timeout');
    this.callers.add(channel);
    let token: string | null = null;
    channel.onEnd = (ending) => {
      this.callers.delete(channel);
      // A third player must not disturb the game. Of another version, there is no telling who it is.
      const mayBeGuest = this.isOpenTo(token) || ending.reason === 'version';
      if (mayBeGuest && !this.isConnected()) this.linkEnded(ending);
    };
    channel.onMessage = (message) => {
      if (message.type !== 'hello') return channel.close('out-of-turn');
      ({ token } = message);
      if (!this.isOpenTo(token)) return channel.close('full');
      const needed = featuresFor(this.autosave.current.game.rules);
      if (!needed.every((feature) => channel.hasFeature(feature))) channel.close('version');
      else if (this.autosave.saveProblem) channel.close('unsaved');
      else this.offerGame(channel, token);
    };
  }

  protected invitation(): RemoteView['invitation'] {
    return this.listener?.invitation() ?? null;
  }

  /** A host learns nothing of a guest whose UDP is blocked, so a first wait always counts. */
  protected mayNeedRelay(): boolean {
    return networkOf(this.autosave.current).token === null || Boolean(this.listener?.trouble());
  }

  protected onRelayAdded(relay: Address): void {
    this.listener?.addRelay(relay);
  }

  protected startSeeking(): void {
    void this.listen(networkOf(this.autosave.current));
  }

  protected stopSeeking(): void {
    this.listener?.close();
    this.listener = null;
    this.seeking = false;
    for (const caller of this.callers) caller.close('quit');
  }

  protected onLinkEnded({ by, reason }: Disconnect): void {
    if (by === 'us' && reason === 'cheated') this.stopSeeking();
  }

  protected onRematchAgreed(channel: Channel): void {
    const { current } = this.autosave;
    const played = networkOf(current);
    const network = freshNetwork({ ...played, game: randomHex(), follows: played.game });
    const dealt = dealGame(this.machine.store.newId(), rematchOf(current.record), { network });
    if (this.autosave.commit(dealt) && played.token) this.offerGame(channel, played.token);
    else channel.close('unsaved');
  }

  private isOpenTo(token: string | null): boolean {
    const seated = networkOf(this.autosave.current).token;
    return seated === null || seated === token;
  }

  private offerGame(channel: Channel, token: string): void {
    channel.send(offerMessage(this.autosave.current));
    channel.onMessage = (message) =>
      message.type === 'sync' ? this.admit(channel, token, message) : channel.close('out-of-turn');
  }

  /** The seat is taken only now that the guest has a save, so a guest killed sooner can join again. */
  private admit(channel: Channel, token: string, sync: MessageOf<'sync'>): void {
    const { current } = this.autosave;
    const error = this.isOpenTo(token) ? syncError(current, sync) : 'full';
    if (error) return channel.close(error);
    if (networkOf(current).token === null) {
      const seated = withRemoteName(withNetwork(current, { token }), sync.name);
      if (!this.autosave.commit(seated)) return channel.close('unsaved');
    }
    this.callers.delete(channel);
    channel.send(syncMessage(this.autosave.current));
    this.attach(channel, sync);
  }
}
