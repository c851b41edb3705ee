import type { Result } from '../../game/result.js';
import type { Remote } from '../../session/match/match.js';
import type { Autosave } from '../../session/match/autosave.js';
import type { RemoteView } from '../../session/match/view.js';
import { remoteSeat, type Address, type Route } from '../../session/record.js';
import type { GameStore } from '../../session/store.js';
import { PUBLIC_RELAY } from '../../text/invitation.js';
import type { Channel, Disconnect, Wire } from './channel.js';
import { Chat } from './chat.js';
import { describeEnding } from './endings.js';
import { receive } from './incoming.js';
import { messagesDue } from './outgoing.js';
import type { Message, MessageOf } from './protocol.js';
import { nameAt, networkOf, ownSeat, withNetwork } from './network-record.js';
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
  private readonly chat = new Chat();

  constructor(
    protected readonly autosave: Autosave,
    protected readonly machine: Machine,
  ) {
    this.inviting = networkOf(autosave.current).token === null;
    autosave.subscribe(() => this.flush());
  }

  protected abstract invitation(): RemoteView['invitation'];
  protected abstract startSeeking(): void;
  protected abstract stopSeeking(): void;
  protected abstract mayNeedRelay(): boolean;
  protected abstract onRelayAdded(relay: Address): void;
  protected abstract onRematchAgreed(channel: Channel): void;
  protected abstract onLinkEnded(ending: Disconnect): void;

  protected get wantsRematch(): boolean {
    return this.rematchAskedOf === networkOf(this.autosave.current).game;
  }

  private get remoteName(): string {
    const { current } = this.autosave;
    return nameAt(current, remoteSeat(current.record));
  }

  view(): RemoteView {
    const { current } = this.autosave;
    const { verdict } = networkOf(current);
    const down = !this.seeking ? 'closed' : this.inviting ? 'inviting' : 'away';
    const offered = this.link?.received.has('rematch') ? 'offered' : null;
    return {
      link: this.link ? 'connected' : down,
      invitation: this.invitation(),
      problem: this.problem,
      hasQuit: this.hasQuit,
      publicRelay: this.publicRelay(),
      verdict: current.game.outcome && verdict,
      rematch: current.game.outcome && (this.wantsRematch ? 'asked' : offered),
      chat: this.chat.view,
    };
  }

  say(text: string): string | null {
    const channel = this.link?.channel;
    if (!channel) return `Not sent: ${this.remoteName} is not connected.`;
    if (!channel.hasFeature('chat')) return `Not sent: ${this.remoteName}'s version has no chat.`;
    const { current } = this.autosave;
    const send = (clean: string): void => channel.send({ type: 'chat', text: clean });
    const sender = {
      name: nameAt(current, ownSeat(current)),
      volleys: current.game.volleys.length,
    };
    const refusal = this.chat.say(sender, text, send);
    this.autosave.publish();
    return refusal;
  }

  mute(muted: boolean): void {
    this.chat.mute(muted);
    this.autosave.publish();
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
    const { current } = this.autosave;
    if (!current.game.outcome) return;
    if (networkOf(current).verdict.kind === 'cheated') {
      this.problem = 'There is no rematch after cheating. Host a new game instead.';
    } else {
      this.rematchAskedOf = networkOf(current).game;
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
    channel.onChat = (text) => {
      const sender = {
        name: this.remoteName,
        volleys: this.autosave.current.game.volleys.length,
      };
      if (this.chat.onMessage(sender, text)) this.autosave.publish();
    };
    channel.onEnd = (ending) => {
      if (this.link?.channel !== channel) return;
      this.link = null;
      this.linkEnded(ending);
    };
    this.autosave.publish();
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
    const { online, settled } = networkOf(this.autosave.current);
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
    const { current } = this.autosave;
    const { game, verdict, settled } = networkOf(current);
    if (this.link?.game !== game) return;
    const { channel, from, sent, received } = this.link;
    if (verdict.kind === 'cheated') return channel.close('cheated');
    const due = messagesDue(current, from);
    if (this.wantsRematch && settled) due.push({ type: 'rematch' });
    for (const message of due.filter((one) => !sent.has(topicOf(one)))) {
      sent.add(topicOf(message));
      channel.send(message);
    }
    if (sent.has('rematch') && received.delete('rematch')) this.onRematchAgreed(channel);
  }
}
