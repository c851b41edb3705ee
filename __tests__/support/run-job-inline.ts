import { JOBS, type RunJob } from '../../src/session/jobs.js';

/** Thinks on this thread, a microtask later, so that a test needs no worker. */
export const runJobInline: RunJob = async (name, input, { signal, onProgress } = {}) => {
  await Promise.resolve();
  signal?.throwIfAborted();
  return JOBS[name].run(input, (made) => {
    onProgress?.(made);
    signal?.throwIfAborted();
  });
};
