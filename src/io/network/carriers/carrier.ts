import type { Duplex } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { fail, ok, type Result } from '../../../game/result.js';
import { onAbort, type Connecting } from '../timing.js';

// A carrier takes bytes to the other side and back, as a `Duplex`, and is trusted with nothing.

/** An error is a code, such as `ECONNREFUSED`. */
export type Attempt<T> = Promise<Result<T, string>>;

/** How a host waits on a carrier. */
export interface Reception extends Connecting {
  readonly onStream: (stream: Duplex) => void;
  /** The code of what keeps a guest from getting through, or null when nothing does. */
  readonly onTrouble: (code: string | null) => void;
}

export function failureCode(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? 'EUNKNOWN';
}

/** Ends early, and quietly, on the signal. */
export function pause(ms: number, signal: AbortSignal): Promise<void> {
  return sleep(ms, undefined, { signal }).catch(() => {});
}

/** Waits for a step on a stream, and destroys a stream that fails, ends or takes too long. */
export function awaitStep<T>(
  stream: Duplex,
  { signal, timing, limitMs = timing.handshakeMs }: Connecting & { limitMs?: number | null },
  watch: (reached: (value: T) => void, failed: (error: unknown) => void) => void,
): Attempt<T> {
  return new Promise((resolve) => {
    let settled = false;
    let forgetSignal = (): void => {};
    const settle = (result: Result<T, string>): void => {
      if (settled) return;
      settled = true;
      clearTimeout(deadline);
      forgetSignal();
      if (!result.ok) stream.destroy();
      resolve(result);
    };
    const deadline = limitMs ? setTimeout(() => settle(fail('ETIMEDOUT')), limitMs) : undefined;
    const failed = (error: unknown): void => settle(fail(failureCode(error)));
    // These stay, so that an error between two steps is never an uncaught one.
    stream.on('error', failed).on('close', () => settle(fail('ECONNRESET')));
    watch((value) => settle(ok(value)), failed);
    forgetSignal = onAbort(signal, () => settle(fail('ECANCELED')));
  });
}
