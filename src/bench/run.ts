import type { Plan } from './plan.js';
import type { PlayedGame } from './play.js';
import { playAll } from './pool.js';
import { ReportBuilder, type Report } from './report.js';

export { describeReport, traceLine } from './describe.js';
export { MOST_FLEET_BYTES, parseFleetFile } from './fleet-file.js';

/** `onGame` sees the games in order, with how many are done. */
export async function runBench(
  plan: Plan,
  threads: number,
  onGame: (game: PlayedGame, done: number) => void,
): Promise<Report> {
  const builder = new ReportBuilder(plan);
  let done = 0;
  await playAll(plan, threads, (game) => {
    builder.add(game);
    onGame(game, ++done);
  });
  return builder.report();
}
