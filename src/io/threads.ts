import { Worker } from 'node:worker_threads';
import { jobsOnWorkers } from '../session/job-queue.js';
import type { RunJob } from '../session/jobs.js';

// Little outlives a job, and V8 would otherwise keep tens of megabytes for young objects. A thread
// that ends with its job gives them back, and is a tenth quicker for having more.
const YOUNG_MB = { kept: 3, ended: 6 };
// Far more than any job needs. Under a limit V8 collects sooner, which halves what a review takes.
const MOST_OLD_MB = 512;

/** `script` is the bundle of `cli/job-worker.ts`. */
export function jobsOnThreads(script: URL): RunJob {
  return jobsOnWorkers(({ onMessage, onError }, isKept) => {
    const resourceLimits = {
      maxYoungGenerationSizeMb: isKept ? YOUNG_MB.kept : YOUNG_MB.ended,
      maxOldGenerationSizeMb: MOST_OLD_MB,
    };
    const thread = new Worker(script, { resourceLimits, execArgv: [] });
    return thread.on('message', onMessage).on('error', onError);
  });
}
