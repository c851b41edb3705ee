import type { Result } from '../game/result.js';
import type { Ledger } from '../match/ledger.js';
import { dealGame, rematchOf } from '../match/new-game.js';
import type { RemoteView } from '../match/remote.js';
import type { GameStore } from '../match/store.js';
import type { Channel, Ending, Timing } from './channel.js';
import { syncError } from './incoming.js';
import { syncMessage } from './outgoing.js';
import { Peer } from './peer.js';
import { describeListenError } from './problems.js';
import { PROTOCOL_VERSION, type MessageOf } from './protocol.js';
import { freshNetwork, nameAt, networkOf, withNetwork, withRemoteName } from './seat.js';
import { randomHex } from './secrets.js';
import { listen, type Listener } from './transport.js';

export const RESUME_FLAGS = { address: 'resume --address', port: 'resume --address' };

/** Player 1's end: it listens, admits one guest, and deals each rematch. */
export class Host extends Peer {
  private listener: Listener | null = null;
  private readonly callers = new Set<Channel>();

  constructor(
    ledger: Ledger,
    private readonly store: GameStore,
    private readonly timing: Timing,
  ) {
    super(ledger);
  }

  /** Listens where the save says. An error is the system's code. */
  async listen(): Promise<Result<Listener, string>> {
    const { address: host, port, code } = networkOf(this.ledger.current);
    const listener = await listen({ host, port, code }, this.timing, (one) => this.greet(one));
    if (listener.ok) this.adopt(listener.value);
    return listener;
  }

  adopt(listener: Listener): void {
    this.listener = listener;
    this.seeking = true;
    if (this.closed) this.stopSeeking();
  }

  greet(channel: Channel): void {
    this.callers.add(channel);
    channel.onEnd = (ending) => {
      this.callers.delete(channel);
      // Somebody who is turned away must not disturb the game.
      if (!this.isConnected() && ending.reason !== 'full') this.linkEnded(ending);
    };
    channel.onMessage = (message) => {
      if (message.type !== 'hello') channel.close('out-of-turn');
      else if (this.isTaken(message.token)) channel.close('full');
      else this.offerGame(channel, message.token);
    };
  }

  protected invitation(): RemoteView['invitation'] {
    const { code } = networkOf(this.ledger.current);
    return this.listener && { address: this.listener.address, code };
  }

  protected startSeeking(): void {
    this.seeking = true;
    void this.listen().then((listener) => {
      const { address: host, port } = networkOf(this.ledger.current);
      this.seeking = listener.ok;
      if (!listener.ok)
        this.problem = describeListenError(listener.error, { host, port }, RESUME_FLAGS);
      this.ledger.publish();
    });
  }

  protected stopSeeking(): void {
    this.listener?.close();
    this.listener = null;
    this.seeking = false;
    for (const caller of this.callers) caller.close('quit');
  }

  protected onLinkEnded({ by, reason }: Ending): void {
    if (by === 'us' && reason === 'cheated') this.stopSeeking();
  }

  protected onRematchAgreed(channel: Channel): void {
    const { current } = this.ledger;
    const played = networkOf(current);
    const network = freshNetwork({ ...played, game: randomHex(), follows: played.game });
    this.wantsRematch = false;
    const dealt = this.ledger.commit(
      dealGame(this.store.newId(), rematchOf(current.record), network),
    );
    if (dealt && played.token) this.offerGame(channel, played.token);
    else channel.close('unsaved');
  }

  private isTaken(token: string): boolean {
    const seated = networkOf(this.ledger.current).token;
    return seated !== null && seated !== token;
  }

  private offerGame(channel: Channel, token: string): void {
    const { current } = this.ledger;
    const { game, follows } = networkOf(current);
    const { rules, first } = current.record;
    const name = nameAt(current, 0);
    channel.send({ type: 'game', protocol: PROTOCOL_VERSION, game, follows, rules, first, name });
    channel.onMessage = (message) =>
      message.type === 'sync' ? this.admit(channel, token, message) : channel.close('out-of-turn');
  }

  /** The seat is taken only now that the guest has a save, so a guest killed sooner can join again. */
  private admit(channel: Channel, token: string, sync: MessageOf<'sync'>): void {
    const { current } = this.ledger;
    const error = this.isTaken(token) ? 'full' : syncError(current, sync);
    if (error) return channel.close(error);
    if (networkOf(current).token === null) {
      const seated = withRemoteName(withNetwork(current, { token }), sync.name);
      if (!this.ledger.commit(seated)) return channel.close('unsaved');
    }
    this.callers.delete(channel);
    channel.send(syncMessage(this.ledger.current));
    this.converse(channel, sync);
  }
}
