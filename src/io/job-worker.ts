import { parentPort } from 'node:worker_threads';
import { answerJobs } from '../session/job-queue.js';

parentPort?.on(
  'message',
  answerJobs((message) => parentPort?.postMessage(message)),
);
