import fs from 'node:fs';
import { basename, join } from 'node:path';
import { LowSync } from 'lowdb';
import { fail, ok, type Result } from '../../game/result.js';
import { commandLine } from '../../session/command-line.js';
import type { SaveResult } from '../../session/store.js';
import { printable, quoted } from '../../text/printable.js';
import { describeFileError, errorCode, isBusy } from './file-errors.js';
import { JsonFile } from './json-file.js';
import {
  readThrough,
  unreadable,
  type JsonStore,
  type Listed,
  type StoredJson,
  type Unread,
} from './json-store.js';
import { refuseOversized } from './json-text.js';
import { removeFile } from './replace-file.js';
import { StoredGames } from './stored-games.js';

const seeTheGames = (): string => `See the saved games with: ${commandLine('list')}`;

/** The coarsest file systems keep times to this, so a second change within it might not show. */
const TICK_MS = 2000;
/** About 400,000 games, and the longest text that Node can hold. */
const MOST_INDEX_MEGABYTES = 500;

// On Windows a colon names a drive or a stream.
const ID = process.platform === 'win32' ? /^[^./\\:][^/\\:]*$/ : /^[^./\\][^/\\]*$/;

/** Any name that a player may give a save, but nothing hidden and nothing outside the folder. */
function isId(text: string): boolean {
  return ID.test(text) && printable(text) === text;
}

/** As `GAME.JSON`. Such a name is its own ID, since the ID must lead back to the file. */
const hasOddEnding = (name: string): boolean => /\.json$/i.test(name) && !name.endsWith('.json');

function pathOf(folder: string, id: string): string {
  const path = join(folder, id);
  return hasOddEnding(id) && !fs.existsSync(`${path}.json`) ? path : `${path}.json`;
}

/** What a file in the folder is: a save, one that its name keeps from opening, or none of ours. */
function readFileName(name: string): { id: string; problem?: string } | null {
  const refused = (cause: string): { id: string; problem: string } => ({
    id: printable(name),
    problem: `The file ${printable(name)} is not opened: ${cause}`,
  });
  if (/^\.[^.].*\.json\.icloud$/.test(name)) return refused('it is only in iCloud. Download it.');
  if (name.startsWith('.')) return null;
  // Notepad and some sync tools add to the end of a name.
  if (/\.json(\.txt|\.+conflict\w*|\.+path\d| ?\(.*\))$/i.test(name))
    return refused('its name must end in .json. Rename it.');
  if (!/\.json$/i.test(name)) return null;
  const id = hasOddEnding(name) ? name : name.slice(0, -'.json'.length);
  // Bytes that are not UTF-8 come as U+FFFD, and then the name leads to no file.
  if (isId(id) && !id.includes('\ufffd')) return { id };
  return refused('its name holds a character that an ID cannot. Rename it.');
}

function listed(folder: string, name: string): Listed[] {
  const file = readFileName(name);
  if (!file) return [];
  try {
    const stats = fs.statSync(join(folder, name));
    if (stats.isDirectory()) return [];
    const isSettled = Math.abs(Date.now() - stats.ctimeMs) > TICK_MS;
    const stamp = `${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`;
    return [{ ...file, stamp: isSettled ? stamp : null }];
  } catch {
    // Reading it names the cause.
    return [{ ...file, stamp: null }];
  }
}

const notAnId = (id: string): string => `${quoted(id)} is not a game's ID. ${seeTheGames()}`;

/** A folder with one file for each game, `ID.json`. */
class FolderStore implements JsonStore {
  /** Whether the last write failed because another program held the save. */
  private wasBusy = false;

  constructor(private readonly folder: string) {}

  list(): Result<Listed[], string> {
    try {
      return ok(fs.readdirSync(this.folder).flatMap((name) => listed(this.folder, name)));
    } catch (error) {
      if (errorCode(error) === 'ENOENT') return ok([]);
      return fail(
        `The saves in ${printable(this.folder)} cannot be read: ${describeFileError(error)}. ` +
          'Mend that, or choose a folder with --saves.',
      );
    }
  }

  /** Takes the file's name too, as a shell completes it. */
  read(typed: string): Result<StoredJson, Unread> {
    if (!isId(typed)) return fail({ problem: notAnId(typed) });
    const bare = typed.replace(/\.json$/, '');
    const isThere = (id: string): boolean => fs.existsSync(pathOf(this.folder, id));
    const id = [typed, bare, `${typed}.JSON`].find(isThere) ?? bare;
    const path = pathOf(this.folder, id);
    const name = basename(path);
    try {
      const data = refuseOversized(readThrough(new JsonFile(path)));
      if (data) return ok({ id, name, data });
      const problem = fs.lstatSync(path, { throwIfNoEntry: false })
        ? `The save ${name} is a link to a file that is not there.`
        : `There is no saved game ${id}. ${seeTheGames()}`;
      return fail({ problem, isMissing: true });
    } catch (error) {
      return fail(unreadable(name, error, describeFileError));
    }
  }

  write(id: string, data: object, beforeReplace: () => void): SaveResult {
    // The game retries by itself from then on, between keys.
    const options = { beforeReplace, waitsIfBusy: !this.wasBusy };
    this.wasBusy = false;
    try {
      new LowSync(new JsonFile(pathOf(this.folder, id), options), data).write();
      return { kind: 'saved' };
    } catch (error) {
      // What `beforeReplace` throws has no system code, and so is thrown on.
      const problem = `The game cannot be saved in ${printable(this.folder)}: ${describeFileError(error)}.`;
      this.wasBusy = isBusy(error);
      return { kind: 'failed', problem, ...(this.wasBusy && { isBusy: true }) };
    }
  }

  remove(id: string): Result<null, string> {
    if (!isId(id)) return fail(notAnId(id));
    const path = pathOf(this.folder, id);
    try {
      removeFile(path);
      return ok(null);
    } catch (error) {
      return fail(`The save ${basename(path)} cannot be deleted: ${describeFileError(error)}.`);
    }
  }
}

/** The games in a folder, with their index among them. */
export class GameFolder extends StoredGames {
  constructor(folder: string) {
    const index = join(folder, '.battleship-cache', 'index.json');
    // Whatever stands in its place counts as a damaged index, so what a link leads to must be spared.
    const options = { mostMegabytes: MOST_INDEX_MEGABYTES, followsLinks: false };
    super(new FolderStore(folder), new JsonFile(index, options));
  }
}
