import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { SyncAdapter } from 'lowdb';

const MOST_BYTES = 1024 * 1024;
const WRITE_ATTEMPTS = 40;

/** The file is there, but cannot be what we wrote. The message finishes "The file ...". */
export class DamagedFile extends Error {}

export function errorCode(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | undefined)?.code;
}

/** For tidying up, where a failure changes nothing that matters. */
function ifPossible(step: () => void): void {
  try {
    step();
  } catch {
    // The next write tidies up.
  }
}

function withOpen<T>(path: string, flags: string, mode: number, work: (file: number) => T): T {
  const file = fs.openSync(path, flags, mode);
  try {
    return work(file);
  } finally {
    fs.closeSync(file);
  }
}

/** Editors add a byte order mark, and some save as UTF-16. The decoder drops the mark. */
function decode(bytes: Buffer): string {
  const mark = bytes.subarray(0, 2).toString('hex');
  const encoding = { fffe: 'utf-16le', feff: 'utf-16be' }[mark] ?? 'utf-8';
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    throw new DamagedFile('is not UTF-8 text');
  }
}

/** Valid JSON with a line for each entry of a list, so that a save reads as a log. */
function format(data: object): string {
  const entries = Object.entries(data).map(([key, value]) => {
    const text =
      Array.isArray(value) && value.length > 0
        ? `[\n${value.map((item) => `    ${JSON.stringify(item)}`).join(',\n')}\n  ]`
        : JSON.stringify(value);
    return `  ${JSON.stringify(key)}: ${text}`;
  });
  return `{\n${entries.join(',\n')}\n}\n`;
}

/**
 * A lowdb adapter whose writes are durable, atomic and safe between processes; lowdb's own are not.
 * `beforeReplace` runs when no other writer can get in between, and may throw to keep the old file.
 */
export class JsonFile implements SyncAdapter<object> {
  constructor(
    private readonly path: string,
    private readonly beforeReplace?: () => void,
  ) {}

  read(): object | null {
    const stats = fs.statSync(this.path, { throwIfNoEntry: false });
    if (!stats) return null;
    if (!stats.isFile()) throw new DamagedFile('is not a regular file');
    if (stats.size > MOST_BYTES) throw new DamagedFile('is over 1 MB');
    const text = decode(fs.readFileSync(this.path));
    if (text.trim() === '') throw new DamagedFile('is empty');
    let data: unknown;
    try {
      data = JSON.parse(text);
    } catch {
      throw new DamagedFile('is cut short or is not valid JSON');
    }
    if (typeof data !== 'object' || !data) throw new DamagedFile('does not hold a JSON object');
    return data;
  }

  /**
   * There is no lock to go stale. Each writer puts its new file in a claims folder, deletes every
   * other claim there, checks the old file, and renames its claim over it. Of two writers, the later
   * either deletes the earlier one's claim, whose rename then fails, or sees what it wrote.
   */
  write(data: object): void {
    const folder = dirname(this.path);
    const claims = join(folder, `.${basename(this.path)}.writing`);
    const text = format(data);
    for (let attempt = 1; ; attempt++) {
      const claim = join(claims, randomUUID());
      try {
        this.replaceThrough(claim, text);
        break;
      } catch (error) {
        ifPossible(() => fs.unlinkSync(claim));
        // On Windows a rename also fails while another program has the file open.
        const busy = process.platform === 'win32' && ['EPERM', 'EBUSY'].includes(errorCode(error)!);
        if (attempt === WRITE_ATTEMPTS || !(busy || errorCode(error) === 'ENOENT')) throw error;
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, Math.random() * attempt);
      } finally {
        ifPossible(() => fs.rmdirSync(claims));
      }
    }
    // Makes the rename outlast a power cut, where the system can sync a folder: Windows cannot.
    ifPossible(() => withOpen(folder, 'r', 0, (file) => fs.fsyncSync(file)));
  }

  private replaceThrough(claim: string, text: string): void {
    const claims = dirname(claim);
    fs.mkdirSync(claims, { recursive: true });
    // Owner only: a save holds hidden fleets, and may hold a network code.
    withOpen(claim, 'wx', 0o600, (file) => {
      fs.writeFileSync(file, text);
      fs.fsyncSync(file);
    });
    for (const name of fs.readdirSync(claims)) {
      if (name !== basename(claim)) fs.rmSync(join(claims, name), { force: true });
    }
    this.beforeReplace?.();
    fs.renameSync(claim, this.path);
  }
}
