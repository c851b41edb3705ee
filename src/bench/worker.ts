import { parentPort, workerData } from 'node:worker_threads';
import type { Batch, Plan } from './plan.js';
import { playBatch } from './play.js';

parentPort?.on('message', (batch: Batch) => {
  parentPort?.postMessage(playBatch(workerData as Plan, batch));
});
