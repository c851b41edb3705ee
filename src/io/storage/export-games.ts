import { ok, type Result } from '../../game/result.js';
import type { SettingsStore } from '../../session/settings.js';
import type { ReadingOptions } from '../../session/store.js';
import { count } from '../../text/words.js';
import { migrate } from './migrations.js';
import type { StoredGames } from './stored-games.js';

export const EXPORT_VERSION = 1;
export const EXPORT_NAME = 'battleship-games.json';

/** What an export is made from, and an import goes into. */
export interface Belongings {
  readonly store: StoredGames;
  readonly settings: SettingsStore;
}

/** Takes the text a game at a time, so that its size is no limit, and says where it went. */
type Write = (text: () => Iterable<string>) => Result<string, string>;

/** Writes the settings, and every game that opens, each as its save. Ends with a report. */
export async function exportGames(
  { store, settings }: Belongings,
  write: Write,
  options?: ReadingOptions,
): Promise<Result<string, string>> {
  const index = await store.index(options);
  if (!index.ok) return index;
  const saves = index.value;
  const leftOut = new Map(
    saves.flatMap((save) => ('damage' in save ? [[save.id, save.damage]] : [])),
  );
  function* text(): Iterable<string> {
    const chosen = JSON.stringify(settings.stored());
    yield `{\n  "version": ${EXPORT_VERSION},\n  "settings": ${chosen},\n  "games": [`;
    let comma = '';
    for (const { id } of saves.filter((save) => !leftOut.has(save.id))) {
      const found = store.json.read(id);
      if (found.ok) {
        yield `${comma}\n    ${JSON.stringify({ id, save: migrate(found.value.data) })}`;
        comma = ',';
      } else leftOut.set(id, found.error.problem);
    }
    yield '\n  ]\n}\n';
  }
  const written = write(text);
  if (!written.ok) return written;
  const done = `Exported ${count(saves.length - leftOut.size, 'game')} to ${written.value}.`;
  return ok([done, ...[...leftOut.values()].map((problem) => `Left out: ${problem}`)].join('\n'));
}
