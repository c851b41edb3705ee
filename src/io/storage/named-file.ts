import fs from 'node:fs';
import { homedir } from 'node:os';
import { dirname, resolve } from 'node:path';
import { fail, ok, type Result } from '../../game/result.js';
import { printable } from '../../text/printable.js';
import { describeFileError } from './file-errors.js';
import { replaceFile } from './replace-file.js';

// Files that a player names, outside the saves.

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
