import { doJob, type RunJob } from '../../src/session/jobs.js';

/** Thinks on this thread, a microtask later, so that a test needs no worker. */
export const runJobInline: RunJob = async (name, input, { signal, onProgress } = {}) => {
  await Promise.resolve();
  signal?.throwIfAborted();
  return doJob(name, input, (made) => {
    onProgress?.(made);
    signal?.throwIfAborted();
  });
};
