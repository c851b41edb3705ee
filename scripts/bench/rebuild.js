// While the index is rebuilt there is progress to watch, and Ctrl+C ends the wait.
import { FEW, folderOfGames, MANY, withoutIndex } from './folders.js';
import { reportCheck } from './report.js';
import { CTRL_C, game, GAME_OVER, Timed } from './rig.js';

const PROGRESS = /Reading ([\d,]+) of [\d,]+ games/;
/** What each command shows once it has read the folder. */
const RESULTS = { list: 'finished', resume: GAME_OVER };

/** Presses Ctrl+C at the first sight of progress. Gives every count shown, and whether the result was. */
async function interrupt(folder, command) {
  const program = new Timed(game(withoutIndex(folder), command));
  const seen = { counts: [], hasResult: false };
  program.screen.onWriteParsed(() => {
    const progress = PROGRESS.exec(program.text);
    if (progress) {
      if (seen.counts.length === 0) program.send(CTRL_C);
      seen.counts.push(Number(progress[1].replaceAll(',', '')));
    }
    if (!seen.hasResult && program.text.includes(RESULTS[command])) {
      seen.hasResult = true;
      program.kill();
    }
  });
  await program.exited;
  return seen;
}

for (const count of [FEW, MANY]) {
  const folder = folderOfGames(count);
  for (const command of Object.keys(RESULTS)) {
    const { counts, hasResult } = await interrupt(folder, command);
    const [first, last] = [counts[0], counts.at(-1)];
    // Progress is shown only now and then, so even a full reading may stop short of the total.
    const hasStopped = !hasResult && last < (first + count) / 2;
    const outcome = hasStopped ? `stopped at ${last}` : 'read on';
    const name = `${command}, ${count} saves, no index: progress, then Ctrl+C`;
    reportCheck(name, counts.length > 0 ? outcome : 'no progress', hasStopped);
  }
}
