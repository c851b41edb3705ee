import type { Reading, ReadingOptions } from '../../session/store.js';

// Long work on the saves runs on the main thread, in slices with keys in between.

const SLICE_MS = 20;
/** A shorter wait shows no progress at all. */
const PROGRESS_MS = 250;

// Node reads no input while a timer is due. A browser has no `setImmediate`, and needs none.
const afterInput = globalThis.setImmediate ?? setTimeout;

/** Gives the function to wait for after each game. It rejects if the work is no longer wanted. */
export function pacer({ signal, onProgress }: ReadingOptions): (reading: Reading) => Promise<void> {
  let pausedAt = performance.now();
  let toldAt = pausedAt;
  return async (reading) => {
    const now = performance.now();
    if (now < pausedAt + SLICE_MS) return;
    if (now >= toldAt + PROGRESS_MS) {
      toldAt = now;
      onProgress?.(reading);
    }
    await new Promise<void>((resolve) => afterInput(() => resolve()));
    signal?.throwIfAborted();
    pausedAt = performance.now();
  };
}
