import type { Plan } from './plan.js';
import type { PlayedGame } from './play.js';
import { playAll } from './pool.js';
import { Tally, type Report } from './tally.js';

export { describeReport, traceLine } from './describe.js';
export { parseFleetFile } from './fleet-file.js';

/** `onGame` sees the games in order, with how many are done. */
export async function runBench(
  plan: Plan,
  threads: number,
  onGame: (game: PlayedGame, done: number) => void,
): Promise<Report> {
  const tally = new Tally(plan);
  let done = 0;
  await playAll(plan, threads, (game) => {
    tally.add(game);
    onGame(game, ++done);
  });
  return tally.report();
}
