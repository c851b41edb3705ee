import { LineSplitter } from '../../text/lines.js';
import type { CloseReason, Disconnect } from './endings.js';
import { FEATURES, formatMessage, parseMessage, type Message, type MessageOf } from './protocol.js';
import { RateLimit, type Timing } from './timing.js';

export const LONGEST_LINE = 16 * 1024;
// Pings, chat and unknown messages may come again and again; the game bounds every other kind.
const MOST_ASIDES_A_SECOND = 50;

/** How long hanging up waits for the other side to do the same. */
export const LINGER_MS = 500;

/** Text to and from another side that has proved it has the code. */
export interface Wire {
  read(onText: (text: string) => void, onLost: () => void): void;
  write(text: string): void;
  /** Lets out what was written first. */
  hangUp(): void;
}

function isOpening(message: Message): message is MessageOf<'hello' | 'game'> {
  return message.type === 'hello' || message.type === 'game';
}

/** Checked messages over a wire, a line each, within limits on size, rate and silence. */
export class Channel {
  onMessage: (message: Message) => void = () => {};
  /** Chat is no part of the game, and may come at any point of it. */
  onChat: (text: string) => void = () => {};
  onEnd: (ending: Disconnect) => void = () => {};
  /** What the other side listed in its `hello` or `game`. */
  features: readonly string[] = [];
  isOpen = true;

  private readonly splitter = new LineSplitter(LONGEST_LINE);
  private readonly asides = new RateLimit(MOST_ASIDES_A_SECOND, 1000);
  private readonly heartbeat: NodeJS.Timeout;
  private silence: NodeJS.Timeout;
  private readonly handshake: NodeJS.Timeout;

  constructor(
    private readonly wire: Wire,
    private readonly timing: Timing,
  ) {
    this.heartbeat = setInterval(() => this.send({ type: 'ping' }), timing.pingMs);
    this.silence = this.closeAfter(timing.silenceMs);
    this.handshake = this.closeAfter(timing.handshakeMs);
    wire.read(
      (text) => this.receive(text),
      () => this.end({ by: 'them', reason: 'lost' }),
    );
  }

  /** Lifts the limit on the time for the handshake. */
  established(): void {
    clearTimeout(this.handshake);
  }

  send(message: Message): void {
    const full = isOpening(message) ? { ...message, features: FEATURES } : message;
    if (this.isOpen) this.wire.write(formatMessage(full));
  }

  close(reason: CloseReason): void {
    this.send({ type: 'close', reason });
    this.end({ by: 'us', reason });
  }

  private closeAfter(ms: number): NodeJS.Timeout {
    return setTimeout(() => this.close('timeout'), ms);
  }

  private receive(chunk: string): void {
    for (const { text, isCut } of this.splitter.push(chunk)) {
      if (!this.isOpen) return;
      if (isCut) return this.close('oversized');
      const message = parseMessage(text);
      if (!message.ok) return this.close(message.error);
      clearTimeout(this.silence);
      this.silence = this.closeAfter(this.timing.silenceMs);
      this.deliver(message.value);
    }
  }

  private deliver(message: Message | null): void {
    if (message === null || message.type === 'ping' || message.type === 'chat') {
      if (!this.asides.allows()) this.close('flood');
      else if (message?.type === 'chat') this.onChat(message.text);
      return;
    }
    if (message.type === 'close') return this.end({ by: 'them', reason: message.reason });
    if (isOpening(message)) this.features = message.features ?? [];
    this.onMessage(message);
  }

  private end(ending: Disconnect): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    for (const timer of [this.heartbeat, this.silence, this.handshake]) clearTimeout(timer);
    this.wire.hangUp();
    this.onEnd(ending);
  }
}
