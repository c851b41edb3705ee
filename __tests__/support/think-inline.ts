import { runJob, type Think } from '../../src/thinking/jobs.js';

/** Thinks on this thread, a microtask later, so that a test needs no worker. */
export const thinkInline: Think = async (name, input, { signal, onProgress } = {}) => {
  await Promise.resolve();
  signal?.throwIfAborted();
  return runJob(name, input, (made) => {
    onProgress?.(made);
    signal?.throwIfAborted();
  });
};
