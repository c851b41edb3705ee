import fs from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { errorCode, isBusy } from './file-errors.js';

// The one way in which the game writes a file: durable, atomic, and safe between processes.

const WRITE_ATTEMPTS = 40;
/** A save holds hidden fleets, and may hold a network code. */
const OWNER_ONLY = 0o600;

export interface ReplaceOptions {
  /** Runs when no other writer can get in between, and may throw to keep the old file. */
  readonly beforeReplace?: (() => void) | undefined;
  readonly mode?: number | undefined;
  /** The wait, of up to 0.4 s, holds up the whole program. */
  readonly waitsIfBusy?: boolean;
  /** Otherwise a symbolic link is itself replaced. */
  readonly followsLinks?: boolean;
}

/** For tidying up, where a failure changes nothing that matters. */
function ifPossible(step: () => void): void {
  try {
    step();
  } catch {
    // The next write tidies up.
  }
}

function withOpen(path: string, flags: string, mode: number, work: (file: number) => void): void {
  const file = fs.openSync(path, flags, mode);
  try {
    work(file);
  } finally {
    fs.closeSync(file);
  }
}

/** Node's own recursive `mkdir` never returns in a place such as `/proc`. */
export function makeFolder(path: string): void {
  if (dirname(path) !== path && !fs.existsSync(dirname(path))) makeFolder(dirname(path));
  try {
    fs.mkdirSync(path);
  } catch (error) {
    if (errorCode(error) !== 'EEXIST') throw error;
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
 * There is no lock to go stale. Each writer puts its new file in a claims folder, deletes every
 * other claim there, checks the old file, and renames its claim over it. Of two writers, the later
 * either deletes the earlier one's claim, whose rename then fails, or sees what it wrote.
 * `text` gives the file's pieces, afresh for each attempt.
 */
export function replaceFile(
  path: string,
  text: () => Iterable<string | Uint8Array>,
  options: ReplaceOptions = {},
): void {
  const { beforeReplace, mode = OWNER_ONLY, waitsIfBusy = true, followsLinks = true } = options;
  const target = followsLinks ? targetOf(path) : path;
  const claims = claimsOf(target);
  const replaceThrough = (claim: string): void => {
    makeFolder(claims);
    withOpen(claim, 'wx', mode, (file) => {
      for (const piece of text()) fs.writeFileSync(file, piece);
      fs.fsyncSync(file);
    });
    for (const name of fs.readdirSync(claims)) {
      if (name !== basename(claim)) fs.rmSync(join(claims, name), { force: true });
    }
    beforeReplace?.();
    fs.renameSync(claim, target);
  };
  for (let attempt = 1; ; attempt++) {
    const claim = join(claims, crypto.randomUUID());
    try {
      replaceThrough(claim);
      break;
    } catch (error) {
      ifPossible(() => fs.unlinkSync(claim));
      const isPassing = errorCode(error) === 'ENOENT' || (waitsIfBusy && isBusy(error));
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
export function removeFile(path: string): void {
  fs.unlinkSync(path);
  ifPossible(() => fs.rmSync(claimsOf(path), { recursive: true }));
}
