import { parentPort } from 'node:worker_threads';
import { ARENA_JOBS } from '../arena/jobs.js';
import { answerJobs, type JobRequest } from '../session/job-queue.js';
import { JOBS } from '../session/jobs.js';

const answer = answerJobs({ ...JOBS, ...ARENA_JOBS }, (reply) => parentPort?.postMessage(reply));
// Null asks the thread to leave.
parentPort?.on('message', (request: JobRequest | null) =>
  request ? answer(request) : process.exit(),
);
