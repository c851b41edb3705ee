import { answerJobs, type JobRequest } from '../session/job-queue.js';
import { JOBS } from '../session/jobs.js';

const answer = answerJobs(JOBS, (message) => postMessage(message));
onmessage = ({ data }: MessageEvent<JobRequest>) => answer(data);
