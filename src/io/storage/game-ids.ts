import fs from 'node:fs';
import { sep } from 'node:path';
import { pick } from '../../game/random.js';
import { systemRandom } from '../../session/randomness.js';
import { latestFirst, type Times } from '../../session/store.js';
import { formatMoment } from '../../text/listing.js';
import { printable } from '../../text/printable.js';
import { JsonFile } from './json-file.js';

const ID_LETTERS = 'abcdefghjkmnpqrstuvwxyz23456789';

// Enough to see past files that were edited or written in the same tick, and too few to slow a launch.
const NEWEST_OPENED = 16;

export function drawId(): string {
  const day = formatMoment(new Date().toISOString()).slice(0, 10).replaceAll('-', '');
  const letters = Array.from({ length: 5 }, () => pick(systemRandom, [...ID_LETTERS]));
  return `${day}-${letters.join('')}`;
}

/** Any name that a player may give a save, but nothing hidden and nothing outside the folder. */
export function isId(text: string): boolean {
  return /^[^./\\:][^/\\:]*$/.test(text) && printable(text) === text;
}

/** Not `join`, whose tidying of a thousand paths takes as long as looking at the files. */
export function pathOf(folder: string, id: string): string {
  return `${folder}${sep}${id}.json`;
}

/** Null for what is no file, such as a folder or a broken link. */
function writtenAt(path: string): number | null {
  try {
    const stats = fs.statSync(path);
    return stats.isFile() ? stats.mtimeMs : null;
  } catch {
    return null;
  }
}

/** Null for a file that does not say; loading it names the cause. */
function timesIn(path: string): Times | null {
  try {
    const data = new JsonFile(path).peek() as Record<keyof Times, string>;
    const times = { playedAt: Date.parse(data.playedAt), startedAt: Date.parse(data.startedAt) };
    return Number.isNaN(times.playedAt + times.startedAt) ? null : times;
  } catch {
    return null;
  }
}

export function timesOf(path: string): Times {
  const time = writtenAt(path) ?? 0;
  return timesIn(path) ?? { playedAt: time, startedAt: time };
}

/** Latest first. A file's own time is quick to get, but coarse, and copying or editing moves it. */
export function idsIn(folder: string): string[] {
  const files: (Times & { id: string })[] = [];
  for (const name of fs.readdirSync(folder)) {
    const id = name.slice(0, -'.json'.length);
    const time = name.endsWith('.json') && isId(id) ? writtenAt(pathOf(folder, id)) : null;
    if (time !== null) files.push({ id, playedAt: time, startedAt: time });
  }
  const opened = files
    .sort(latestFirst)
    .splice(0, NEWEST_OPENED)
    .map((file) => ({ ...file, ...timesIn(pathOf(folder, file.id)) }));
  return [...opened.sort(latestFirst), ...files].map(({ id }) => id);
}
