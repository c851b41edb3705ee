import type { GameLibrary } from '../session/game-library.js';
import type { ReadingOptions } from '../session/store.js';
import type { SaveIndex } from '../session/summary.js';
import { describeReading, describeUncounted } from '../text/reading.js';
import { orFail } from './errors.js';

/** Shows a terminal how far the work has got, on a line that is wiped afterwards. */
export async function withProgress<T>(
  { settings }: Pick<GameLibrary, 'settings'>,
  work: (options: ReadingOptions) => Promise<T>,
): Promise<T> {
  const isWatched = process.stderr.isTTY && !settings.current().brief;
  let width = 0;
  const show = (text: string): void => {
    width = Math.max(width, text.length);
    if (isWatched && width > 0) process.stderr.write(`\r${text.padEnd(width)}\r`);
  };
  const result = await work({ onProgress: (reading) => show(describeReading(reading)) });
  show('');
  return result;
}

/** The index, for a command that needs it before any front end has started. */
export async function readSaves(games: GameLibrary): Promise<SaveIndex> {
  return orFail(await withProgress(games, (options) => games.index(options)));
}

/** A mode's progress is read from the saves, and a damaged one may have held some of it. */
export function warnOfDamage(saves: SaveIndex): void {
  const damaged = saves.filter((save) => 'damage' in save);
  for (const line of describeUncounted(damaged)) console.error(line);
}
