import { runJob, type Think } from './jobs.js';

/** Thinks on this thread, a microtask later: for where there is no key to keep waiting. */
export const thinkInline: Think = async (name, input, { signal, onProgress } = {}) => {
  await Promise.resolve();
  signal?.throwIfAborted();
  return runJob(name, input, (made) => {
    onProgress?.(made);
    signal?.throwIfAborted();
  });
};
