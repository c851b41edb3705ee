import type { Socket } from 'node:net';
import type { Duplex } from 'node:stream';
import type { Attempt, Reception } from './carriers/carrier.js';
import type { Wire } from './channel.js';

// Past this a stranger makes room, so idle connections cannot lock the friend out.
export const MOST_STRANGERS = 256;

/** Has a caller prove that it has the code. It destroys the stream if that fails, or on the signal. */
export type Secure = (stream: Duplex, dropped: AbortSignal) => Attempt<Wire>;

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
export function gate(
  closed: AbortSignal,
  onWire: (wire: Wire) => void,
): (secure: Secure) => Reception['onStream'] {
  const strangers = new Set<Stranger>();
  const drop = (stranger: Stranger): void => {
    strangers.delete(stranger);
    stranger.dropping.abort();
  };
  closed.addEventListener('abort', () => strangers.forEach(drop));
  return (secure) => (stream) => {
    const stranger = { from: (stream as Socket).remoteAddress, dropping: new AbortController() };
    strangers.add(stranger);
    if (closed.aborted) drop(stranger);
    if (strangers.size > MOST_STRANGERS) drop(leastWanted([...strangers]));
    void secure(stream, stranger.dropping.signal).then((secured) => {
      strangers.delete(stranger);
      if (secured.ok) onWire(secured.value);
    });
  };
}
