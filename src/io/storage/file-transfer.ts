import fs from 'node:fs';
import { homedir } from 'node:os';
import { basename, resolve } from 'node:path';
import { fail, ok, type Result } from '../../game/result.js';
import type { GameStore } from '../../session/store.js';
import type { Transfer } from '../../session/transfer.js';
import { printable } from '../../text/printable.js';
import { EXPORT_NAME, exportGames, importGames, MOST_EXPORT_BYTES } from './export-format.js';
import { describeFileError, errorCode } from './file-errors.js';

interface WriteOptions {
  /** Whether a file that is already there may be replaced. Unset where the player cannot say. */
  readonly force?: boolean;
  readonly mode?: number;
}

/** Writes a file that a player has named, and gives its whole path. */
export function writeNamedFile(
  path: string,
  text: string,
  { force, mode }: WriteOptions,
): Result<string, string> {
  const shown = printable(resolve(path));
  try {
    fs.writeFileSync(path, text, { flag: force ? 'w' : 'wx', mode });
    return ok(shown);
  } catch (error) {
    if (errorCode(error) !== 'EEXIST')
      return fail(`${shown} cannot be written: ${describeFileError(error)}.`);
    const remedy = force === false ? ', or replace it with --force' : '';
    return fail(`${shown} is already there. Choose another name${remedy}.`);
  }
}

export function exportToFile(
  store: GameStore,
  path: string,
  force?: boolean,
): Result<string, string> {
  const exported = exportGames(store);
  if (!exported.ok) return exported;
  // Owner only, like the saves that it holds.
  const written = writeNamedFile(path, exported.value.text, { force, mode: 0o600 });
  return written.ok ? ok(exported.value.report(written.value)) : written;
}

export function importFromFile(store: GameStore, path: string): Result<string, string> {
  const unreadable = (cause: string): Result<never, string> =>
    fail(`${printable(resolve(path))} cannot be imported: ${cause}.`);
  let bytes: Buffer;
  try {
    const stats = fs.statSync(path);
    if (!stats.isFile()) return unreadable('it is not a regular file');
    if (stats.size > MOST_EXPORT_BYTES) return unreadable('it is over 128 MB');
    bytes = fs.readFileSync(path);
  } catch (error) {
    return unreadable(describeFileError(error));
  }
  return importGames(store, basename(path), bytes);
}

/** What a shell would have done: a file dropped on a terminal comes in quotes. */
function typedPath(text: string): string {
  return text
    .trim()
    .replace(/^(['"])(.*)\1$/, '$2')
    .replace(/^~(?=[/\\])/, homedir);
}

/** By a path that is typed into the game. */
export function fileTransfer(store: GameStore): Transfer {
  return {
    suggestedPath: EXPORT_NAME,
    export: (path) => Promise.resolve(exportToFile(store, typedPath(path))),
    import: (path) => Promise.resolve(importFromFile(store, typedPath(path))),
  };
}
