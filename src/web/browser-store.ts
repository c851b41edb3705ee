import { LowSync, MemorySync, type SyncAdapter } from 'lowdb';
import { fail, ok, type Result } from '../game/result.js';
import {
  readThrough,
  unreadable,
  type JsonStore,
  type Listed,
  type StoredJson,
  type Unread,
} from '../io/storage/json-store.js';
import { parseJson, refuseOversized } from '../io/storage/json-text.js';
import { StoredGames } from '../io/storage/stored-games.js';
import { StoredSettings } from '../io/storage/stored-settings.js';
import type { Settings } from '../session/settings.js';
import type { SaveResult } from '../session/store.js';

// Other pages of the same site share the storage.
const GAME = 'battleship/games/';
const SETTINGS = 'battleship/settings';

function describeStorageError(error: unknown): string {
  return error instanceof DOMException && error.name === 'QuotaExceededError'
    ? 'its storage is full, so export your games in Records and delete some'
    : 'it lets this page store nothing, so allow site data or try another browser';
}

/** A lowdb adapter with a file's checks. Even to name `localStorage` throws where it is forbidden. */
function storedAt(key: string): SyncAdapter<object> {
  return {
    read() {
      const text = localStorage.getItem(key);
      return text === null ? null : parseJson(text);
    },
    write: (data) => localStorage.setItem(key, JSON.stringify(data)),
  };
}

/** The browser's storage, with one entry for each game. */
class BrowserStore implements JsonStore {
  constructor(private readonly onSaved?: (id: string) => void) {}

  list(): Result<Listed[], string> {
    try {
      const games = Object.entries<string>(localStorage).filter(([key]) => key.startsWith(GAME));
      // An entry has no times, so its text is its stamp.
      return ok(games.map(([key, text]) => ({ id: key.slice(GAME.length), stamp: text })));
    } catch (error) {
      return fail(`The saves in this browser cannot be read: ${describeStorageError(error)}.`);
    }
  }

  read(id: string): Result<StoredJson, Unread> {
    try {
      const data = refuseOversized(readThrough(storedAt(GAME + id)));
      if (data) return ok({ id, name: id, data });
      return fail({ problem: `There is no saved game ${id}.`, isMissing: true });
    } catch (error) {
      return fail(unreadable(id, error, describeStorageError));
    }
  }

  write(id: string, data: object, beforeReplace: () => void): SaveResult {
    beforeReplace();
    try {
      new LowSync(storedAt(GAME + id), data).write();
    } catch (error) {
      const problem = `The game cannot be saved in this browser: ${describeStorageError(error)}.`;
      return { kind: 'failed', problem };
    }
    this.onSaved?.(id);
    return { kind: 'saved' };
  }

  remove(id: string): Result<null, string> {
    try {
      localStorage.removeItem(GAME + id);
      return ok(null);
    } catch (error) {
      return fail(`The save ${id} cannot be deleted: ${describeStorageError(error)}.`);
    }
  }
}

/** The index stays in memory, which leaves all the room to the games. */
export class BrowserGames extends StoredGames {
  /** `onSaved` hears of each game that is saved through this. */
  constructor(onSaved?: (id: string) => void) {
    super(new BrowserStore(onSaved), new MemorySync<object>());
  }
}

/** None where the storage cannot be read. */
export function countGames(): number {
  const listed = new BrowserStore().list();
  return listed.ok ? listed.value.length : 0;
}

/** It tells of each change, since a page is not drawn anew for every key. */
export class BrowserSettings extends StoredSettings {
  private readonly listeners = new Set<() => void>();

  constructor(overrides: Partial<Settings>) {
    const place = { name: "This browser's store of settings", describeError: describeStorageError };
    super(storedAt(SETTINGS), place, overrides);
  }

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  override change(changes: Partial<Settings>): string | null {
    const problem = super.change(changes);
    for (const listener of this.listeners) listener();
    return problem;
  }
}
