import fs from 'node:fs';
import { basename, resolve } from 'node:path';
import { fail, ok, type Result } from '../../game/result.js';
import type { ReadingOptions } from '../../session/store.js';
import type { Transfer } from '../../session/transfer.js';
import { printable } from '../../text/printable.js';
import { EXPORT_NAME, exportGames, type Belongings } from './export-games.js';
import { describeFileError } from './file-errors.js';
import { DamagedFile } from './json-text.js';
import { typedPath, writeNamedFile } from './named-file.js';

export async function exportToFile(
  from: Belongings,
  path: string,
  { force, ...options }: ReadingOptions & { readonly force?: boolean } = {},
): Promise<Result<string, string>> {
  const exported = await exportGames(from, options);
  if (!exported.ok) return exported;
  const written = writeNamedFile(path, exported.value.text, { force });
  return written.ok ? ok(exported.value.report(written.value)) : written;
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
