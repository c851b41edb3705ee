import { answerJob, type JobRequest } from '../session/job-queue.js';

onmessage = ({ data }: MessageEvent<JobRequest>) => answerJob(data, (reply) => postMessage(reply));
