import type { JobOptions } from './jobs.js';

/** Long work on the main thread, which yields its progress often so that keys can get in between. */
export type Steps<Progress, Value> = Generator<Progress, Value, void>;

// Short enough that a key waits less than a frame for its turn.
const SLICE_MS = 6;

// Node reads no input while any timer is due, so two pieces of work on timers would shut keys out.
// A browser has no `setImmediate`, and takes input between timers.
// eslint-disable-next-line no-restricted-globals
const afterInput = (run: () => void): unknown => (globalThis.setImmediate ?? setTimeout)(run);

export function atOnce<Value>(steps: Steps<unknown, Value>): Value {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
  }
}

/** Lets other things happen between slices of the work. A signal rejects it with its reason. */
export async function inSlices<Progress, Value>(
  steps: Steps<Progress, Value>,
  { signal, onProgress }: JobOptions<Progress> = {},
): Promise<Value> {
  try {
    for (;;) {
      await new Promise<void>((resolve) => afterInput(resolve));
      signal?.throwIfAborted();
      const deadline = performance.now() + SLICE_MS;
      let step = steps.next();
      while (!step.done && performance.now() < deadline) step = steps.next();
      if (step.done) return step.value;
      onProgress?.(step.value);
    }
  } finally {
    steps.return(undefined as Value);
  }
}
