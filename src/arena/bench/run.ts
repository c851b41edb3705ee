import { playAll, type Listeners } from '../pool.js';
import type { Plan } from './plan.js';
import type { PlayedGame } from './play.js';
import { ReportBuilder, type BenchReport } from './report.js';

export { describeBench, traceLine } from './report.js';
export { MOST_FLEET_BYTES, parseFleetFile } from './fleet-file.js';

// The build puts the worker's bundle beside this module's.
const script = new URL('./bench-worker.js', import.meta.url);
// Small enough to keep every worker busy to the end.
const GAMES_A_BATCH = 10;

export async function runBench(
  plan: Plan,
  threads: number,
  listeners: Listeners<PlayedGame>,
): Promise<BenchReport> {
  const builder = new ReportBuilder(plan);
  const onGame = (game: PlayedGame): void => {
    builder.add(game);
    listeners.onGame(game);
  };
  const gamesABatch = plan.match ?? GAMES_A_BATCH;
  await playAll({ script, plan, gamesABatch, threads }, { ...listeners, onGame });
  return builder.report();
}
