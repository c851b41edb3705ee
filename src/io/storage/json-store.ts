import { LowSync, type SyncAdapter } from 'lowdb';
import type { Result } from '../../game/result.js';
import type { SaveResult } from '../../session/store.js';
import { DamagedFile } from './json-text.js';

export interface Listed {
  readonly id: string;
  /** Changes whenever the save does. Null while it cannot be trusted to. */
  readonly stamp: string | null;
  /** Why it will not open, if its name alone tells. */
  readonly problem?: string | undefined;
}

export interface StoredJson {
  readonly id: string;
  /** What to call it in a sentence. */
  readonly name: string;
  readonly data: object;
}

export interface Unread {
  readonly problem: string;
  readonly isMissing?: true;
  /** What it holds, if that is text but not JSON. */
  readonly text?: string | undefined;
}

/** Keeps JSON by ID, and knows nothing of games: a folder, or a browser's storage. Errors are sentences. */
export interface JsonStore {
  list(): Result<Listed[], string>;
  /** It may take other spellings of an ID, and then says which it found. */
  read(id: string): Result<StoredJson, Unread>;
  /** `beforeReplace` runs just before the write takes effect, and what it throws is thrown on. */
  write(id: string, data: object, beforeReplace: () => void): SaveResult;
  remove(id: string): Result<null, string>;
}

/** Why a read failed. `describeError` has the words for what the system may report. */
export function unreadable(
  name: string,
  error: unknown,
  describeError: (error: unknown) => string,
): Unread {
  const isDamaged = error instanceof DamagedFile;
  const cause = isDamaged
    ? `is damaged: it ${error.message}`
    : `cannot be read: ${describeError(error)}`;
  const problem = `The save ${name} ${cause}. It was left untouched.`;
  return { problem, text: isDamaged ? error.text : undefined };
}

/** What the adapter holds, or null if it holds nothing. */
export function readThrough(adapter: SyncAdapter<object>): object | null {
  const nothing = {};
  const db = new LowSync(adapter, nothing);
  db.read();
  return db.data === nothing ? null : db.data;
}
