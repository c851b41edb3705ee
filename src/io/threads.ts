import { Worker } from 'node:worker_threads';
import { jobsOnWorkers } from '../session/job-queue.js';
import type { RunJob } from '../session/jobs.js';

// Little outlives a job, and V8 would otherwise keep tens of megabytes for young objects. A thread
// that ends with its job gives them back, and is a tenth quicker for having more.
const YOUNG_MB = { kept: 3, ended: 12 };

/** `script` is the bundle of `job-worker.ts`. */
export function jobsOnThreads(script: URL): RunJob {
  return jobsOnWorkers(({ onMessage, onError }, isKept) => {
    const maxYoungGenerationSizeMb = isKept ? YOUNG_MB.kept : YOUNG_MB.ended;
    return new Worker(script, { resourceLimits: { maxYoungGenerationSizeMb }, execArgv: [] })
      .on('message', onMessage)
      .on('error', onError);
  });
}
