import fs from 'node:fs';
import { join } from 'node:path';
import { printable } from '../../text/printable.js';

// On Windows a colon names a drive or a stream.
const ID = process.platform === 'win32' ? /^[^./\\:][^/\\:]*$/ : /^[^./\\][^/\\]*$/;

/** Any name that a player may give a save, but nothing hidden and nothing outside the folder. */
export function isId(text: string): boolean {
  return ID.test(text) && printable(text) === text;
}

/** As `GAME.JSON`. Such a name is its own ID, since the ID must lead back to the file. */
const hasOddEnding = (name: string): boolean => /\.json$/i.test(name) && !name.endsWith('.json');

export function pathOf(folder: string, id: string): string {
  const path = join(folder, id);
  return hasOddEnding(id) && !fs.existsSync(`${path}.json`) ? path : `${path}.json`;
}

/** What a file in the folder is: a save, one that its name keeps from opening, or none of ours. */
export function readFileName(name: string): { id: string; problem?: string } | null {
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
