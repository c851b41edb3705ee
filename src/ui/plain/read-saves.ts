import type { Result } from '../../game/result.js';
import type { Games } from '../../session/games.js';
import type { ModeName } from '../../session/modes/saves.js';
import { LARGE_FOLDER, type ListProgress } from '../../session/save-list.js';
import { inSlices } from '../../session/steps.js';
import type { SaveSummary } from '../../session/summary.js';
import { describeReading } from '../../text/reading.js';
import type { Dialogue } from './dialogue.js';

// Seldom, as a screen reader speaks every line.
const PROGRESS_MS = 2000;

/** The saves, latest first. Ctrl+C ends the wait, and a person is told how far it has got. */
export function readSaves(
  io: Dialogue,
  games: Games,
  modes?: readonly ModeName[],
): Promise<Result<SaveSummary[], string>> {
  const began = performance.now();
  let toldAt: number | undefined;
  const onProgress = (progress: ListProgress): void => {
    const isSureToWait = toldAt === undefined && progress.total > LARGE_FOLDER;
    const isDue = isSureToWait || performance.now() >= (toldAt ?? began) + PROGRESS_MS;
    if (!io.isLive || !isDue) return;
    toldAt = performance.now();
    io.say(describeReading(progress));
  };
  return inSlices(games.list(modes), { signal: io.interrupted, onProgress });
}
