import type { Result } from '../game/result.js';
import type { Games } from '../session/games.js';
import type { ModeName } from '../session/modes/saves.js';
import type { ListProgress } from '../session/save-list.js';
import type { SaveSummary } from '../session/summary.js';
import { describeReading } from '../text/reading.js';

const PROGRESS_MS = 500;
const PROGRESS_WIDTH = 24;

/** The saves, for a command that only prints. A terminal is shown how far the reading has got. */
export function readSavesAtOnce(
  games: Games,
  modes?: readonly ModeName[],
): Result<SaveSummary[], string> {
  const isWatched = process.stderr.isTTY && !games.settings.current().brief;
  const steps = games.list(modes);
  let [shown, shownAt] = ['', performance.now()];
  const show = (progress: ListProgress): void => {
    [shown, shownAt] = [describeReading(progress), performance.now()];
    process.stderr.write(`\r${shown.padEnd(PROGRESS_WIDTH)}`);
  };
  let step = steps.next();
  for (; !step.done; step = steps.next()) {
    if (isWatched && performance.now() > shownAt + PROGRESS_MS) show(step.value);
  }
  if (shown) process.stderr.write(`\r${' '.repeat(PROGRESS_WIDTH)}\r`);
  return step.value;
}
