import type { Result } from '../../game/result.js';
import type { Remote } from '../../session/match/match.js';
import type { Autosave } from '../../session/match/autosave.js';
import { dealGame, rematchOf } from '../../session/match/new-game.js';
import type { RemoteView } from '../../session/match/view.js';
import { remoteSeat, type Address, type NetworkRecord, type Route } from '../../session/record.js';
import type { GameStore } from '../../session/store.js';
import { PUBLIC_RELAY } from '../../text/invitation.js';
import type { Channel, Wire } from './channel.js';
import { Chat } from './chat.js';
import { describeEnding, type Disconnect } from './endings.js';
import type { Message, MessageOf } from './protocol.js';
import { freshNetwork, nameAt, networkOf, withNetwork } from './network-record.js';
import { messagesDue, receive } from './sync.js';
import type { Timing } from './timing.js';

/** What a terminal or a browser gives to its side of a game. */
export interface Machine {
  readonly store: GameStore;
  readonly timing: Timing;
  /** An error is a sentence that says what to try. */
  dial(route: Route, timing: Timing, signal: AbortSignal): Promise<Result<Wire, string>>;
  mayOfferPublicRelay(): boolean;
}

/** What has been sent and received on one connection about one game. */
interface Link {
  readonly channel: Channel;
  readonly game: string;
  /** How many moves the other side held when the link began. */
  readonly from: number;
  readonly sent: Set<string>;
  readonly received: Set<string>;
}

/** A move is sent once for each number, and every other message once. */
function topicOf(message: Message): string {
  return message.type === 'move' ? `move ${message.number}` : message.type;
}

/** Keeps a saved game in step with the other side. A host and a guest differ only in how they connect. */
export abstract class Peer implements Remote {
  protected problem: string | null = null;
  /** Whether this side is listening or dialling. */
  protected seeking = false;
  protected closed = false;
  /** Whether the last link ended because the other player quit. */
  protected hasQuit = false;
  private link: Link | null = null;
  private rematchAskedOf: string | null = null;
  private inviting: boolean;
  private readonly chat: Chat;

  constructor(
    protected readonly autosave: Autosave,
    protected readonly machine: Machine,
  ) {
    this.inviting = this.network.token === null;
    this.chat = new Chat(autosave);
    autosave.subscribe(() => this.flush());
  }

  protected abstract startSeeking(): void;
  protected abstract stopSeeking(): void;
  protected abstract mayNeedRelay(): boolean;
  protected abstract onRelayAdded(relay: Address): void;
  protected abstract onRematchAgreed(channel: Channel): void;
  protected abstract onLinkEnded(ending: Disconnect): void;

  protected get network(): NetworkRecord {
    return networkOf(this.autosave.current);
  }

  protected get wantsRematch(): boolean {
    return this.rematchAskedOf === this.network.game;
  }

  private get remoteName(): string {
    const { current } = this.autosave;
    return nameAt(current, remoteSeat(current.record));
  }

  view(): RemoteView {
    const { outcome } = this.autosave.current.game;
    const down = !this.seeking ? 'closed' : this.inviting ? 'inviting' : 'away';
    const offered = this.link?.received.has('rematch') ? 'offered' : null;
    return {
      link: this.link ? 'connected' : down,
      invitation: null,
      problem: this.problem,
      hasQuit: this.hasQuit,
      publicRelay: this.publicRelay(),
      verdict: outcome && this.network.verdict,
      rematch: outcome && (this.wantsRematch ? 'asked' : offered),
      chat: this.chat.view,
    };
  }

  say(text: string): string | null {
    const channel = this.link?.channel;
    if (!channel) return `Not sent: ${this.remoteName} is not connected.`;
    if (!channel.features.includes('chat'))
      return `Not sent: ${this.remoteName}'s version has no chat.`;
    return this.chat.say(channel, text);
  }

  mute(muted: boolean): void {
    this.chat.update({ muted });
  }

  tryPublicRelay(): void {
    if (!this.publicRelay()) return;
    const changed = withNetwork(this.autosave.current, { online: { relay: PUBLIC_RELAY } });
    if (!this.autosave.commit(changed)) return;
    this.problem = null;
    this.onRelayAdded(PUBLIC_RELAY);
    this.autosave.publish();
  }

  rematch(): void {
    if (!this.autosave.current.game.outcome) return;
    if (this.network.verdict.kind === 'cheated') {
      this.problem = 'There is no rematch after cheating. Host a new game instead.';
    } else {
      this.rematchAskedOf = this.network.game;
      if (!this.seeking) this.startSeeking();
    }
    this.autosave.publish();
  }

  close(): void {
    this.closed = true;
    this.link?.channel.close('quit');
    this.stopSeeking();
  }

  /** Takes over a channel on which both sides have said where they stand. */
  protected attach(channel: Channel, sync: MessageOf<'sync'>): void {
    const earlier = this.link?.channel;
    const { game, moves: from } = sync;
    this.link = { channel, game, from, sent: new Set(), received: new Set() };
    if (earlier !== channel) earlier?.close('replaced');
    this.problem = null;
    this.inviting = this.hasQuit = false;
    channel.established();
    channel.onMessage = (message) => this.onMessage(message);
    channel.onChat = (text) => this.chat.hear(text);
    channel.onEnd = (ending) => {
      if (this.link?.channel !== channel) return;
      this.link = null;
      this.linkEnded(ending);
    };
    this.autosave.publish();
  }

  /** Goes on to the rematch, as this `game`. Returns whether it was saved. */
  protected dealRematch(game: string): boolean {
    const network = freshNetwork({ ...this.network, game, follows: this.network.game });
    const setup = rematchOf(this.autosave.current.record);
    return this.autosave.commit(dealGame(this.machine.store.newId(), setup, { network }));
  }

  protected isConnected(): boolean {
    return this.link !== null;
  }

  protected linkEnded(ending: Disconnect): void {
    if (this.closed) return;
    this.problem = describeEnding(ending, this.remoteName);
    this.hasQuit = ending.reason === 'quit';
    this.onLinkEnded(ending);
    this.autosave.publish();
  }

  private publicRelay(): RemoteView['publicRelay'] {
    const { online, settled } = this.network;
    const isWaiting = this.seeking && !this.link && (!settled || this.wantsRematch);
    if (!online || online.relay || !isWaiting || !this.machine.mayOfferPublicRelay()) return null;
    return this.mayNeedRelay() ? 'advised' : 'possible';
  }

  private onMessage(message: Message): void {
    if (!this.link) return;
    const { channel, received } = this.link;
    if (received.has(topicOf(message))) return channel.close('repeated');
    // What could not be saved counts as never received: the next connection brings it again.
    if (this.autosave.saveProblem) return channel.close('unsaved');
    const before = this.autosave.current;
    const after = receive(before, message);
    if (!after.ok) return channel.close(after.error);
    received.add(topicOf(message));
    if (after.value === before) this.autosave.publish();
    else if (!this.autosave.commit(after.value)) channel.close('unsaved');
  }

  private flush(): void {
    const { game, verdict, settled } = this.network;
    if (this.link?.game !== game) return;
    const { channel, from, sent, received } = this.link;
    if (verdict.kind === 'cheated') return channel.close('cheated');
    const due = messagesDue(this.autosave.current, from);
    if (this.wantsRematch && settled) due.push({ type: 'rematch' });
    for (const message of due.filter((one) => !sent.has(topicOf(one)))) {
      sent.add(topicOf(message));
      channel.send(message);
    }
    if (sent.has('rematch') && received.delete('rematch')) this.onRematchAgreed(channel);
  }
}
