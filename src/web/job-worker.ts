import { answerJobs, type JobRequest } from '../session/job-queue.js';

const answer = answerJobs((message) => postMessage(message));
onmessage = ({ data }: MessageEvent<JobRequest>) => answer(data);
