import fs from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import type { SyncAdapter } from 'lowdb';
import { errorCode, isBusy } from './file-errors.js';
import { DamagedFile, formatJson, parseJson, refuseOversized } from './json-text.js';

export const MOST_BYTES = 1024 * 1024;
const WRITE_ATTEMPTS = 40;

/** For tidying up, where a failure changes nothing that matters. */
export function ifPossible(step: () => void): void {
  try {
    step();
  } catch {
    // The next write tidies up.
  }
}

export function withOpen<T>(
  path: string,
  flags: fs.OpenMode,
  mode: number,
  work: (file: number) => T,
): T {
  const file = fs.openSync(path, flags, mode);
  try {
    return work(file);
  } finally {
    fs.closeSync(file);
  }
}

// One for all files: a buffer each would be freed too late, and take 100 MB in a folder of 10,000.
let bytes: Buffer | undefined;

/** Lends a file's bytes. One that is too large to be a save fills the buffer. */
export function withBytes<T>(path: string, work: (bytes: Buffer) => T): T {
  const buffer = (bytes ??= Buffer.allocUnsafe(MOST_BYTES + 1));
  return withOpen(path, 'r', 0, (file) => {
    for (let length = 0; ;) {
      const read = fs.readSync(file, buffer, length, buffer.length - length, length);
      if (read === 0) return work(buffer.subarray(0, length));
      length += read;
    }
  });
}

/** So many bytes from the start of a file, as text. Empty for one that cannot be read. */
export function openingOf(path: string, length: number): string {
  const buffer = Buffer.allocUnsafe(length);
  // Opening a pipe would otherwise never return.
  const flags = fs.constants.O_RDONLY | fs.constants.O_NONBLOCK;
  try {
    return withOpen(path, flags, 0, (file) =>
      buffer.toString('utf8', 0, fs.readSync(file, buffer, 0, length, 0)),
    );
  } catch {
    return '';
  }
}

/** Node's own recursive `mkdir` never returns where a parent exists and the answer is ENOENT. */
export function makeFolder(path: string, parentIsMade = false): void {
  try {
    fs.mkdirSync(path);
  } catch (error) {
    if (errorCode(error) === 'EEXIST') return;
    if (errorCode(error) !== 'ENOENT' || parentIsMade || dirname(path) === path) throw error;
    makeFolder(dirname(path));
    makeFolder(path, true);
  }
}

/** Where a symbolic link leads, even if nothing is there yet. A rename would replace the link itself. */
function targetOf(path: string): string {
  if (!fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) return path;
  // Throws for links that go round in a circle.
  fs.statSync(path, { throwIfNoEntry: false });
  return targetOf(resolve(fs.realpathSync(dirname(path)), fs.readlinkSync(path)));
}

function claimsOf(path: string): string {
  return join(dirname(path), `.${basename(path)}.writing`);
}

/**
 * A lowdb adapter whose writes are durable, atomic and safe between processes; lowdb's own are not.
 * `beforeReplace` runs when no other writer can get in between, and may throw to keep the old file.
 */
export class JsonFile implements SyncAdapter<object> {
  constructor(
    private readonly path: string,
    private readonly beforeReplace?: () => void,
    /** The wait, of up to 0.4 s, holds up the whole program. */
    private readonly waitsIfBusy = true,
  ) {}

  read(): object | null {
    const data = this.peek();
    refuseOversized(data);
    return data;
  }

  /** Twice as quick as `read`, for a look at top-level keys alone. */
  peek(): object | null {
    const stats = fs.statSync(this.path, { throwIfNoEntry: false });
    if (!stats) return null;
    if (!stats.isFile()) throw new DamagedFile('is not a regular file');
    if (stats.size > MOST_BYTES) throw new DamagedFile('is over 1 MB');
    return withBytes(this.path, parseJson);
  }

  /**
   * There is no lock to go stale. Each writer puts its new file in a claims folder, deletes every
   * other claim there, checks the old file, and renames its claim over it. Of two writers, the later
   * either deletes the earlier one's claim, whose rename then fails, or sees what it wrote.
   */
  write(data: object): void {
    const target = targetOf(this.path);
    const claims = claimsOf(target);
    const text = formatJson(data);
    for (let attempt = 1; ; attempt++) {
      const claim = join(claims, crypto.randomUUID());
      try {
        this.replaceThrough(claim, target, text);
        break;
      } catch (error) {
        ifPossible(() => fs.unlinkSync(claim));
        const isPassing = errorCode(error) === 'ENOENT' || (this.waitsIfBusy && isBusy(error));
        if (attempt === WRITE_ATTEMPTS || !isPassing) throw error;
        Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, Math.random() * attempt);
      } finally {
        ifPossible(() => fs.rmdirSync(claims));
      }
    }
    // Makes the rename outlast a power cut, where the system can sync a folder: Windows cannot.
    ifPossible(() => withOpen(dirname(target), 'r', 0, (file) => fs.fsyncSync(file)));
  }

  /** A killed writer may have left a copy among the claims, which goes too. */
  remove(): void {
    fs.rmSync(this.path, { force: true });
    ifPossible(() => fs.rmSync(claimsOf(this.path), { recursive: true }));
  }

  private replaceThrough(claim: string, target: string, text: string): void {
    const claims = dirname(claim);
    makeFolder(claims);
    // Owner only: a save holds hidden fleets, and may hold a network code.
    withOpen(claim, 'wx', 0o600, (file) => {
      fs.writeFileSync(file, text);
      fs.fsyncSync(file);
    });
    for (const name of fs.readdirSync(claims)) {
      if (name !== basename(claim)) fs.rmSync(join(claims, name), { force: true });
    }
    this.beforeReplace?.();
    fs.renameSync(claim, target);
  }
}
