import type * as Crypto from 'node:crypto';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { LowSync } from 'lowdb';
import type { CacheEntry, SaveCache } from '../../session/store.js';
import { errorCode } from './file-errors.js';
import { pathOf } from './game-ids.js';
import { JsonFile, MOST_BYTES, withOpen } from './json-file.js';

// The built program's name holds a hash of its code, so no build trusts what another worked out.
const BUILD = import.meta.url.split('/').at(-1);

// About 200,000 saves' worth.
const MOST_CACHE_BYTES = 200 * MOST_BYTES;

let hashing: typeof Crypto | undefined;

function digest(data: string | Buffer): string {
  // Importing it would slow every start.
  hashing ??= createRequire(import.meta.url)('node:crypto') as typeof Crypto;
  return hashing.createHash('sha256').update(data).digest('base64url').slice(0, 22);
}

const checksumOf = (entries: unknown): string => digest(`${BUILD} ${JSON.stringify(entries)}`);

// One for all saves: a buffer each would be freed too late, and take 80 MB in a folder of 10,000.
let bytes: Buffer | undefined;

/** Null for a file that cannot be read. One that is too large to be a save fills the buffer. */
function digestOfFile(path: string): string | null {
  const buffer = (bytes ??= Buffer.allocUnsafe(MOST_BYTES + 1));
  try {
    return withOpen(path, 'r', 0, (file) => {
      for (let length = 0; ;) {
        const read = fs.readSync(file, buffer, length, buffer.length - length, length);
        if (read === 0) return digest(buffer.subarray(0, length));
        length += read;
      }
    });
  } catch {
    return null;
  }
}

/** A file that is not exactly what this build wrote holds nothing. */
function entriesIn<T>(path: string): [string, T][] {
  try {
    const stats = fs.statSync(path);
    if (!stats.isFile() || stats.size > MOST_CACHE_BYTES) return [];
    const text = fs.readFileSync(path, 'utf8');
    const { checksum, entries } = JSON.parse(text) as { checksum: string; entries: [string, T][] };
    return checksum === checksumOf(entries) ? entries : [];
  } catch {
    return [];
  }
}

/**
 * `.battleship-cache/NAME.json` among the saves. Entries go by a hash of the save's bytes, which
 * takes little longer to get than the file's size and times, and cannot miss a change.
 */
export class CacheFile<T> implements SaveCache<T> {
  private readonly path: string;
  private readonly entries: Map<string, T>;
  private readonly used = new Set<string>();
  private changed = false;

  constructor(
    private readonly folder: string,
    name: string,
  ) {
    this.path = join(folder, '.battleship-cache', `${name}.json`);
    this.entries = new Map(entriesIn<T>(this.path));
  }

  entry(id: string): CacheEntry<T> {
    const key = this.keyOf(id);
    if (key) this.used.add(key);
    return {
      value: key ? this.entries.get(key) : undefined,
      keep: (value) => {
        // Another copy may have moved while the value was worked out.
        if (!key || key !== this.keyOf(id)) return;
        this.entries.set(key, value);
        this.changed = true;
      },
    };
  }

  dropUnused(): void {
    for (const key of this.entries.keys()) {
      if (!this.used.has(key)) this.changed = this.entries.delete(key);
    }
  }

  write(): void {
    if (!this.changed) return;
    const entries = [...this.entries];
    try {
      // A write would go through a link, and over whatever it leads to.
      if (fs.lstatSync(this.path, { throwIfNoEntry: false })?.isSymbolicLink())
        fs.rmSync(this.path);
      new LowSync(new JsonFile(this.path), { checksum: checksumOf(entries), entries }).write();
      this.changed = false;
    } catch (error) {
      // In a read-only folder or on a full disk, the work is done again next time.
      if (errorCode(error) === undefined) throw error;
    }
  }

  private keyOf(id: string): string | null {
    return digestOfFile(pathOf(this.folder, id));
  }
}
