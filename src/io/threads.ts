import { once } from 'node:events';
import { Worker, type ResourceLimits } from 'node:worker_threads';
import {
  JobQueue,
  jobsOnWorkers,
  type JobWorker,
  type WorkerListener,
} from '../session/job-queue.js';
import type { RunJob } from '../session/jobs.js';

// Little outlives a job, and V8 would otherwise keep tens of megabytes for young objects. A thread
// that ends with its job gives them back, and is a tenth quicker for having more.
const YOUNG_MB = { kept: 3, ended: 6 };
// Far more than any job needs. Under a limit V8 collects sooner, which halves what a review takes.
const MOST_OLD_MB = 512;
const LEAVING_MS = 2000;

/** `script` is the bundle of `cli/job-worker.ts`. */
function startThread(
  script: URL,
  listener: WorkerListener,
  resourceLimits?: ResourceLimits,
): Worker {
  return new Worker(script, { resourceLimits, execArgv: [] })
    .on('message', listener.onMessage)
    .on('error', listener.onError);
}

/** For the screens. */
export function jobsOnThreads(script: URL): RunJob {
  return jobsOnWorkers((listener, isKept) =>
    startThread(script, listener, {
      maxYoungGenerationSizeMb: isKept ? YOUNG_MB.kept : YOUNG_MB.ended,
      maxOldGenerationSizeMb: MOST_OLD_MB,
    }),
  );
}

/** For the arena, which may use all the memory that it likes. */
export function queueOnThread(script: URL, hasProcesses: boolean): JobQueue {
  return new JobQueue((listener) => {
    const thread = startThread(script, listener);
    return hasProcesses ? leavingFirst(thread) : thread;
  }, true);
}

/** A terminated thread runs no `exit` handler, which on Windows is what ends its bots. */
function leavingFirst(thread: Worker): JobWorker {
  return {
    postMessage: (request) => thread.postMessage(request),
    async terminate() {
      thread.postMessage(null);
      await once(thread, 'exit', { signal: AbortSignal.timeout(LEAVING_MS) }).catch(() => {});
      await thread.terminate();
    },
  };
}
