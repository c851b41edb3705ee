import type * as Crypto from 'node:crypto';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import type { CacheEntry, SaveCache } from '../../session/store.js';
import { errorCode } from './file-errors.js';
import { pathOf } from './game-ids.js';
import { makeFolder, MOST_BYTES, openingOf, withBytes, withOpen } from './json-file.js';

// The built program's name holds a hash of its code, so no build trusts what another worked out.
const BUILD = import.meta.url.split('/').at(-1);
const HEADING = `${JSON.stringify(BUILD)}\n`;

// About 100,000 saves' worth.
const MOST_CACHE_BYTES = 100 * MOST_BYTES;
// So few that writing the rest never holds up a quit.
const MOST_UNWRITTEN = 200;

const DIGEST_LENGTH = 22;

let hashing: typeof Crypto | undefined;

function digest(data: string | Buffer): string {
  // Importing it would slow every start.
  hashing ??= createRequire(import.meta.url)('node:crypto') as typeof Crypto;
  return hashing.createHash('sha256').update(data).digest('base64url').slice(0, DIGEST_LENGTH);
}

/** Null for a file that cannot be read. */
function digestOfFile(path: string): string | null {
  try {
    // Opening a pipe would never return.
    return fs.statSync(path).isFile() ? withBytes(path, digest) : null;
  } catch {
    return null;
  }
}

// A line is `["KEY","CHECKSUM",VALUE]`.
const KEY_AT = '["'.length;
const VALUE_AT = KEY_AT + 2 * DIGEST_LENGTH + '","",'.length;

const lineOf = (key: string, json: string): string =>
  `["${key}","${digest(`${BUILD} ${key} ${json}`)}",${json}]\n`;

/** Null unless this build wrote it, which the first few bytes tell. */
function bytesOf(path: string): Buffer | null {
  try {
    const stats = fs.lstatSync(path);
    if (!stats.isFile() || stats.size > MOST_CACHE_BYTES) return null;
    return openingOf(path, HEADING.length) === HEADING ? fs.readFileSync(path) : null;
  } catch {
    return null;
  }
}

/**
 * `.battleship-cache/NAME.jsonl` among the saves. Entries go by a hash of the save's bytes, which
 * cannot miss a change. Each is a line, which is parsed only when asked for and added at the end,
 * so that neither opening nor writing a large cache holds up a key.
 */
export class CacheFile<T> implements SaveCache<T> {
  private readonly path: string;
  /** Those that the file had. New ones are forgotten once written, as thousands take megabytes. */
  private readonly lines = new Map<string, Buffer>();
  private readonly used = new Set<string>();
  private readonly unwritten = new Map<string, Buffer>();
  private hasWritten = false;
  /** `stale`: it holds lines that are to go. `unusable`: it is missing, damaged or another build's. */
  private file: 'sound' | 'stale' | 'unusable';

  constructor(
    private readonly folder: string,
    name: string,
  ) {
    this.path = join(folder, '.battleship-cache', `${name}.jsonl`);
    const all = bytesOf(this.path);
    this.file = all ? 'sound' : 'unusable';
    for (let start = HEADING.length; all && start < all.length;) {
      const end = all.indexOf('\n', start) + 1;
      const opening = all.toString('latin1', start, start + KEY_AT + DIGEST_LENGTH);
      if (end < start + VALUE_AT || !/^\["[\w-]+$/.test(opening)) {
        this.file = 'stale';
        break;
      }
      const key = opening.slice(KEY_AT);
      if (this.lines.has(key)) this.file = 'stale';
      this.lines.set(key, all.subarray(start, end));
      start = end;
    }
  }

  get isEmpty(): boolean {
    return this.lines.size === 0;
  }

  entry(id: string): CacheEntry<T> {
    const key = this.keyOf(id);
    if (key) this.used.add(key);
    return {
      value: key ? this.valueAt(key) : undefined,
      keep: (value) => {
        // Another copy may have moved while the value was worked out.
        if (!key || key !== this.keyOf(id)) return;
        this.lines.delete(key);
        this.unwritten.set(key, Buffer.from(lineOf(key, JSON.stringify(value))));
        if (this.unwritten.size === MOST_UNWRITTEN) this.write();
      },
    };
  }

  dropUnused(): void {
    // Writing the file afresh would lose what was just added, so the next reader does it.
    if (this.hasWritten) return;
    for (const key of this.lines.keys()) {
      if (this.used.has(key)) continue;
      this.lines.delete(key);
      this.file = 'stale';
    }
  }

  write(): void {
    if (this.unwritten.size === 0 && this.file !== 'stale') return;
    try {
      const added = [...this.unwritten.values()];
      if (this.file !== 'sound') this.replace([...this.lines.values(), ...added]);
      else fs.appendFileSync(this.path, Buffer.concat(added), { mode: 0o600 });
      this.file = 'sound';
      this.hasWritten = true;
      this.unwritten.clear();
    } catch (error) {
      // In a read-only folder or on a full disk, the work is done again next time.
      if (errorCode(error) === undefined) throw error;
    }
  }

  /** Neither atomic nor synced, since a line that is cut or mixed up fails its checksum. */
  private replace(lines: readonly Buffer[]): void {
    makeFolder(dirname(this.path));
    // A write would go through a link. The other file is an earlier release's.
    for (const path of [this.path, this.path.replace(/l$/, '')]) fs.rmSync(path, { force: true });
    withOpen(this.path, 'ax', 0o600, (file) => {
      fs.writevSync(file, [Buffer.from(HEADING), ...lines]);
    });
  }

  private valueAt(key: string): T | undefined {
    const line = (this.unwritten.get(key) ?? this.lines.get(key))?.toString();
    const json = line?.slice(VALUE_AT, -']\n'.length);
    return json && line === lineOf(key, json) ? (JSON.parse(json) as T) : undefined;
  }

  private keyOf(id: string): string | null {
    return digestOfFile(pathOf(this.folder, id));
  }
}
