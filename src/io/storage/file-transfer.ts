import fs from 'node:fs';
import { homedir } from 'node:os';
import { basename, dirname, resolve } from 'node:path';
import { fail, ok, type Result } from '../../game/result.js';
import type { ReadingOptions, Transfer } from '../../session/store.js';
import { printable } from '../../text/printable.js';
import { EXPORT_NAME, exportGames, type Belongings } from './export-games.js';
import { describeFileError } from './file-errors.js';
import { DamagedFile } from './json-text.js';
import { replaceFile } from './replace-file.js';

// Files that a player names, outside the saves: an export, an import or a page.

interface WriteOptions {
  /** Whether a file that is already there may be replaced. Unset where the player cannot say. */
  readonly force?: boolean | undefined;
  readonly mode?: number;
}

class Refused extends Error {}

/** Leaves the old file or the new one, whatever happens. Gives its whole path. */
export function writeNamedFile(
  path: string,
  text: () => Iterable<string | Uint8Array>,
  { force, mode }: WriteOptions,
): Result<string, string> {
  const shown = printable(resolve(path));
  const check = (): void => {
    const found = fs.statSync(path, { throwIfNoEntry: false });
    if (!found) return;
    if (found.isDirectory()) throw new Refused('is a folder. Name a file to write');
    if (!found.isFile()) throw new Refused('is not a regular file. Name a file to write');
    const remedy = force === false ? ', or replace it with --force' : '';
    if (!force) throw new Refused(`is already there. Choose another name${remedy}`);
  };
  try {
    check();
    // A mistyped folder must not be made.
    if (!fs.existsSync(dirname(path))) throw new Refused('is in a folder that is not there');
    replaceFile(path, text, { mode, beforeReplace: check });
    return ok(shown);
  } catch (error) {
    if (error instanceof Refused) return fail(`${shown} ${error.message}.`);
    return fail(`${shown} cannot be written: ${describeFileError(error)}.`);
  }
}

/** What a shell would have made of a path. A file dropped on a terminal comes quoted or escaped. */
export function typedPath(text: string, platform = process.platform): string {
  const typed = text.trim();
  const inQuotes = /^(['"])(.*)\1$/.exec(typed)?.[2]?.replaceAll("'\\''", "'");
  const unescaped = platform === 'win32' ? typed : typed.replace(/\\(.)/g, '$1');
  return (inQuotes ?? unescaped).replace(/^~(?=[/\\])/, homedir);
}

export function exportToFile(
  from: Belongings,
  path: string,
  { force, ...options }: ReadingOptions & { readonly force?: boolean } = {},
): Promise<Result<string, string>> {
  return exportGames(from, (text) => writeNamedFile(path, text, { force }), options);
}

async function* chunksOf(path: string): AsyncIterable<Uint8Array> {
  try {
    yield* fs.createReadStream(path);
  } catch (error) {
    throw new DamagedFile(`cannot be read: ${describeFileError(error)}`);
  }
}

export async function importFromFile(
  into: Belongings,
  path: string,
  options?: ReadingOptions,
): Promise<Result<string, string>> {
  const unreadable = (cause: string): Result<never, string> =>
    fail(`${printable(resolve(path))} cannot be imported: ${cause}.`);
  try {
    const stats = fs.statSync(path);
    if (!stats.isFile())
      return unreadable(stats.isDirectory() ? 'it is a folder' : 'it is not a regular file');
  } catch (error) {
    return unreadable(describeFileError(error));
  }
  // On demand: its parser would slow every launch.
  const { importGames } = await import('./import-games.js');
  return importGames(into, basename(path), chunksOf(path), options);
}

/** By a path that is typed into the game. */
export function fileTransfer(belongings: Belongings): Transfer {
  return {
    suggestedPath: EXPORT_NAME,
    export: (path, options) => exportToFile(belongings, typedPath(path), options),
    import: (path, options) => importFromFile(belongings, typedPath(path), options),
  };
}
