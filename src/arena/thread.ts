import type { MessagePort } from 'node:worker_threads';
import { playBatch } from './bench/play.js';
import { playMatch } from './duel/play.js';
import type { Batch, BenchPlan, DuelPlan } from './plans.js';

/** A thread of the pool. It sends each game, and null to ask for a batch. Given null, it leaves. */
export function playBatches(plan: BenchPlan | DuelPlan, port: MessagePort): void {
  const play = async (batch: Batch): Promise<void> => {
    const games = 'sides' in plan ? playMatch(plan, batch) : playBatch(plan, batch);
    for await (const game of games) port.postMessage(game);
    port.postMessage(null);
  };
  port.on('message', (batch: Batch | null) => (batch ? void play(batch) : process.exit()));
  port.postMessage(null);
}
