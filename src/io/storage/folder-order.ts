import fs from 'node:fs';
import { LARGE_FOLDER } from '../../session/save-list.js';
import { atOnce, type Steps } from '../../session/steps.js';
import { latestFirst, type Times } from '../../session/store.js';
import { CacheFile } from './cache-file.js';
import { errorCode } from './file-errors.js';
import { pathOf, readFileName } from './game-ids.js';
import { JsonFile } from './json-file.js';
import { timesIn } from './json-store.js';

// Enough to see past files that were edited or written in the same tick, and too few to slow a launch.
const NEWEST_OPENED = 16;

type Timed = Times & { readonly id: string };

/** 0 for what cannot be read, such as a broken link, and null for a folder. */
function writtenAt(path: string): number | null {
  try {
    const stats = fs.statSync(path);
    return stats.isDirectory() ? null : stats.mtimeMs;
  } catch {
    return 0;
  }
}

const timesInFile = (path: string): Times | null => timesIn(() => new JsonFile(path).peek());

export function timesOf(path: string): Times {
  const time = writtenAt(path) ?? 0;
  return timesInFile(path) ?? { playedAt: time, startedAt: time };
}

/** Which saves a folder holds, and which were played last. */
export class FolderOrder {
  /** By ID, why a file that looks like a save cannot be opened by its name. */
  readonly misnamed = new Map<string, string>();
  /** When each file of a large folder was written. It holds until the folder's own time moves. */
  private known: { readonly written: Map<string, number>; changedAt: number } | null = null;
  private lastSaved: string | null = null;

  constructor(private readonly folder: string) {}

  /** Latest first. It yields how many files there are, and throws if the folder cannot be read. */
  *ids(): Steps<number, string[]> {
    const files = yield* this.files();
    // In a large folder each of these steps takes as long as a key should wait.
    const isLarge = files.length > LARGE_FOLDER;
    if (isLarge) yield files.length;
    const moved = this.movedBack();
    const newest = this.newestOf(files).map((file) => ({
      ...file,
      ...(moved.isEmpty ? null : moved.entry(file.id).value),
    }));
    if (isLarge) yield files.length;
    return [...new Set([...newest.sort(latestFirst), ...files].map(({ id }) => id))];
  }

  /** Runs a write of this save, which was played at that time. */
  saving(id: string, playedAt: number, write: () => void): void {
    const before = this.changedAt();
    write();
    try {
      if (this.known?.changedAt === before) {
        this.known.written.set(id, Date.now());
        this.known.changedAt = this.changedAt();
      }
      if (id !== this.lastSaved) this.putBehind(id, playedAt, before);
      this.lastSaved = id;
    } catch (error) {
      // The game is saved, and only the order may suffer.
      if (errorCode(error) === undefined) throw error;
    }
  }

  private changedAt(): number {
    return fs.statSync(this.folder, { throwIfNoEntry: false })?.mtimeMs ?? NaN;
  }

  private stillKnown(): FolderOrder['known'] {
    return this.known && this.known.changedAt === this.changedAt() ? this.known : null;
  }

  /** By the files' own times, which are quick to get, but coarse, and moved by copying or editing. */
  private *files(): Steps<number, Timed[]> {
    const written = this.stillKnown()?.written ?? (yield* this.look());
    return Array.from(written, ([id, time]) => ({ id, playedAt: time, startedAt: time })).sort(
      latestFirst,
    );
  }

  private *look(): Steps<number, Map<string, number>> {
    const names = fs.readdirSync(this.folder);
    const changedAt = this.changedAt();
    const written = new Map<string, number>();
    for (const [at, name] of names.entries()) {
      if (at % 100 === 0) yield names.length;
      const file = readFileName(name);
      if (!file) continue;
      if (file.problem) this.misnamed.set(file.id, file.problem);
      const time = file.problem ? 0 : writtenAt(pathOf(this.folder, file.id));
      if (time !== null) written.set(file.id, time);
    }
    if (names.length > LARGE_FOLDER) this.known = { written, changedAt };
    return written;
  }

  /** With the times that they hold. Files from the future must not crowd out the present's. */
  private newestOf(files: readonly Timed[]): Timed[] {
    const now = Date.now();
    const present = files.findIndex(({ playedAt }) => playedAt <= now);
    return files
      .filter((_, at) => at < NEWEST_OPENED || (at >= present && at < present + NEWEST_OPENED))
      .map((file) => ({ ...file, ...timesInFile(pathOf(this.folder, file.id)) }))
      .sort(latestFirst);
  }

  private movedBack(): CacheFile<Pick<Times, 'playedAt'>> {
    return new CacheFile(this.folder, 'order');
  }

  /** After the clock has been set back, notes that games with later times came before this one. */
  private putBehind(id: string, playedAt: number, folderTime: number): void {
    const isQuick = this.stillKnown() || fs.readdirSync(this.folder).length <= LARGE_FOLDER;
    // A large folder's own time has to give the clock away.
    if (!isQuick && folderTime <= playedAt) return;
    const ahead = this.newestOf(atOnce(this.files())).filter(
      (file) => file.id !== id && file.playedAt > playedAt,
    );
    const moved = this.movedBack();
    for (const [rank, file] of ahead.entries()) {
      const entry = moved.entry(file.id);
      const behind = playedAt - 1 - rank;
      if (!entry.value || entry.value.playedAt > behind) entry.keep({ playedAt: behind });
    }
    moved.write();
  }
}
