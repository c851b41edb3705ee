import { isDeepStrictEqual } from 'node:util';
import { parentPort } from 'node:worker_threads';
import { doJob } from '../session/jobs.js';
import type { JobRequest, WorkerMessage } from './threads.js';

const lastFields = new Map<string, unknown>();

/** A message is a copy, which would miss every cache that is keyed on an object such as the rules. */
function withKnownFields<Input extends object>(input: Input): Input {
  const fields = Object.entries(input).map(([key, value]) => {
    if (!isDeepStrictEqual(lastFields.get(key), value)) lastFields.set(key, value);
    return [key, lastFields.get(key)];
  });
  return Object.fromEntries(fields) as Input;
}

function reply(message: WorkerMessage): void {
  parentPort?.postMessage(message);
}

// A job that throws ends the thread, and the other side gets the error.
parentPort?.on('message', ({ name, input }: JobRequest) => {
  reply({ output: doJob(name, withKnownFields(input), (progress) => reply({ progress })) });
});
