import { parentPort, workerData } from 'node:worker_threads';
import type { BenchPlan, DuelPlan } from '../arena/plans.js';
import { answerJob, type JobRequest } from '../session/job-queue.js';

const port = parentPort!;
const plan = workerData as BenchPlan | DuelPlan | undefined;

// On demand, so that a thread for the screens starts without the arena.
if (plan) void import('../arena/thread.js').then(({ playBatches }) => playBatches(plan, port));
else port.on('message', (job: JobRequest) => answerJob(job, (reply) => port.postMessage(reply)));
