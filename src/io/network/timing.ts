export interface Timing {
  /** For each step of connecting: reaching the other end, proving the code, and getting in step. */
  readonly handshakeMs: number;
  readonly pingMs: number;
  /** A link that brings no message for this long is dead. */
  readonly silenceMs: number;
  readonly redialMs: number;
  /** Online, how long a direct link is tried before the relay is too. */
  readonly headStartMs: number;
  /** Online, how long a guest looks for a host, and how often a host says where it is. */
  readonly findMs: number;
  /** Online, the whole search. A hole through a router that randomises ports can take 35 s. */
  readonly searchMs: number;
}

export const TIMING: Timing = {
  handshakeMs: 8000,
  pingMs: 2000,
  silenceMs: 8000,
  redialMs: 500,
  headStartMs: 3000,
  findMs: 10_000,
  searchMs: 55_000,
};

/** What each step towards a link goes by. */
export interface Connecting {
  readonly code: string;
  readonly timing: Timing;
  /** Calls the step off. A stream that it has handed over is its taker's to close. */
  readonly signal: AbortSignal;
}

// Each failure in a row doubles the pause before dialling, up to this many times the first.
const LONGEST_BACK_OFF = 4;

export function backOffMs(timing: Timing, failures: number): number {
  return timing.redialMs * Math.min(LONGEST_BACK_OFF, 2 ** failures);
}

/** Runs the action on the signal, or now if it has come already. Returns a way to call that off. */
export function onAbort(signal: AbortSignal, action: () => void): () => void {
  if (signal.aborted) action();
  else signal.addEventListener('abort', action, { once: true });
  return () => signal.removeEventListener('abort', action);
}

/** Allows so many of a thing in any stretch of time. */
export class RateLimit {
  private recent: number[] = [];

  constructor(
    private readonly most: number,
    private readonly windowMs: number,
  ) {}

  /** Counts one more, if there is room for it. */
  allows(): boolean {
    const now = performance.now();
    this.recent = this.recent.filter((at) => now - at < this.windowMs);
    if (this.recent.length >= this.most) return false;
    this.recent.push(now);
    return true;
  }
}
