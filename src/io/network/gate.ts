import type { Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import type { Attempt } from './carriers/carrier.js';
import type { Wire } from './channel.js';
import type { Connecting } from './timing.js';

// Past this a stranger makes room, so idle connections cannot lock the friend out.
export const MOST_STRANGERS = 256;

/** Has a caller prove that it has the code. It destroys the stream if that fails, or on the signal. */
export type Secure = (stream: Duplex, connecting: Connecting) => Attempt<Wire>;

/** A connection that has not yet proved anything. */
interface Stranger {
  /** Unknown on a carrier that is not TCP. */
  readonly from: string | undefined;
  readonly dropping: AbortController;
}

/** The oldest from the address that has the most, so that one machine's flood drops only its own. */
function leastWanted(strangers: readonly Stranger[]): Stranger {
  const counts = new Map<Stranger['from'], number>();
  for (const { from } of strangers) counts.set(from, (counts.get(from) ?? 0) + 1);
  const most = Math.max(...counts.values());
  return strangers.find(({ from }) => counts.get(from) === most)!;
}

/** One gate for all of a host's carriers. Only a stream that proves it has the code gets through. */
export class Gate {
  private readonly strangers = new Set<Stranger>();

  constructor(private readonly onWire: (wire: Wire) => void) {}

  async admit(stream: Duplex, secure: Secure, listening: Connecting): Promise<void> {
    const { strangers } = this;
    const stranger = { from: (stream as Socket).remoteAddress, dropping: new AbortController() };
    strangers.add(stranger);
    if (listening.signal.aborted) this.drop(stranger);
    if (strangers.size > MOST_STRANGERS) this.drop(leastWanted([...strangers]));
    const secured = await secure(stream, { ...listening, signal: stranger.dropping.signal });
    strangers.delete(stranger);
    if (secured.ok) this.onWire(secured.value);
  }

  dropAll(): void {
    for (const stranger of this.strangers) this.drop(stranger);
  }

  private drop(stranger: Stranger): void {
    this.strangers.delete(stranger);
    stranger.dropping.abort();
  }
}
