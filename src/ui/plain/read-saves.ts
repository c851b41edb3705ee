import type { GameLibrary } from '../../session/game-library.js';
import type { ReadingOptions } from '../../session/store.js';
import type { SaveIndex } from '../../session/summary.js';
import { describeReading } from '../../text/reading.js';
import type { Dialogue } from './dialogue.js';

// Seldom, as a screen reader speaks every line.
const PROGRESS_MS = 2000;

/** Ctrl+C ends the wait, and a person is told how far it has got. */
export function readingOptions(io: Dialogue): ReadingOptions {
  let toldAt = -Infinity;
  return {
    signal: io.interrupted,
    onProgress(reading) {
      if (!io.isLive || performance.now() < toldAt + PROGRESS_MS) return;
      toldAt = performance.now();
      io.say(describeReading(reading));
    },
  };
}

/** The index. If it cannot be read, that is said, and there is nothing in it. */
export async function readSaves(io: Dialogue, games: GameLibrary): Promise<SaveIndex> {
  const saves = await games.index(readingOptions(io));
  if (!saves.ok) io.say(saves.error);
  return saves.ok ? saves.value : [];
}
