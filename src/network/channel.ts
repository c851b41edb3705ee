import type { Socket } from 'node:net';
import { formatMessage, parseMessage, type CloseReason, type Message } from './protocol.js';

export interface Timing {
  /** From connecting to being in step, TLS included. */
  readonly handshakeMs: number;
  readonly pingMs: number;
  /** A link that brings no message for this long is dead. */
  readonly silenceMs: number;
  readonly redialMs: number;
}

export const TIMING: Timing = { handshakeMs: 8000, pingMs: 2000, silenceMs: 8000, redialMs: 500 };

const MOST_LINE_BYTES = 16 * 1024;
// A ping is the one message that may come again and again; the game bounds every other kind.
const MOST_PINGS_A_SECOND = 50;
const LINGER_MS = 500;

export interface Ending {
  readonly by: 'us' | 'them';
  /** `lost` when nobody said why. From the other side it may be any text. */
  readonly reason: string;
}

/** Checked messages over a socket, a line each, within limits on size, rate and silence. */
export class Channel {
  onMessage: (message: Message) => void = () => {};
  onEnd: (ending: Ending) => void = () => {};

  private buffered: Buffer = Buffer.alloc(0);
  private ended = false;
  private recentPings: number[] = [];
  private readonly heartbeat: NodeJS.Timeout;
  private readonly silence: NodeJS.Timeout;
  private readonly handshake: NodeJS.Timeout;

  constructor(
    private readonly socket: Socket,
    timing: Timing,
  ) {
    this.heartbeat = setInterval(() => this.send({ type: 'ping' }), timing.pingMs);
    this.silence = setTimeout(() => this.close('timeout'), timing.silenceMs);
    this.handshake = setTimeout(() => this.close('timeout'), timing.handshakeMs);
    socket.setNoDelay(true);
    socket.on('data', (chunk: Buffer) => this.receive(chunk));
    socket.on('error', () => this.end({ by: 'them', reason: 'lost' }));
    socket.on('close', () => this.end({ by: 'them', reason: 'lost' }));
  }

  /** Lifts the limit on the time for the handshake. */
  established(): void {
    clearTimeout(this.handshake);
  }

  send(message: Message): void {
    if (!this.ended) this.socket.write(formatMessage(message));
  }

  close(reason: CloseReason): void {
    this.send({ type: 'close', reason });
    this.end({ by: 'us', reason });
  }

  private receive(chunk: Buffer): void {
    if (this.ended) return;
    this.buffered = Buffer.concat([this.buffered, chunk]);
    while (!this.ended) {
      const end = this.buffered.indexOf('\n');
      if ((end < 0 ? this.buffered.length : end) > MOST_LINE_BYTES) return this.close('oversized');
      if (end < 0) return;
      const message = parseMessage(this.buffered.toString('utf8', 0, end));
      this.buffered = this.buffered.subarray(end + 1);
      if (!message.ok) return this.close(message.error);
      this.silence.refresh();
      this.deliver(message.value);
    }
  }

  private deliver(message: Message): void {
    if (message.type === 'close') return this.end({ by: 'them', reason: message.reason });
    if (message.type !== 'ping') return this.onMessage(message);
    const now = performance.now();
    this.recentPings = [...this.recentPings.filter((at) => now - at < 1000), now];
    if (this.recentPings.length > MOST_PINGS_A_SECOND) this.close('flood');
  }

  private end(ending: Ending): void {
    if (this.ended) return;
    this.ended = true;
    for (const timer of [this.heartbeat, this.silence, this.handshake]) clearTimeout(timer);
    // Lets the last lines out, without waiting long on a side that does not hang up.
    this.socket.end();
    setTimeout(() => this.socket.destroy(), LINGER_MS).unref();
    this.onEnd(ending);
  }
}
