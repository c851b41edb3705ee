import { LowSync, MemorySync, type SyncAdapter } from 'lowdb';
import { LocalStorage } from 'lowdb/browser';
import { fail, ok, type Result } from '../game/result.js';
import {
  Kept,
  readThrough,
  unreadable,
  type JsonStore,
  type Listed,
  type StoredJson,
  type Unread,
} from '../io/storage/json-store.js';
import { asJsonObject, DamagedFile, refuseOversized } from '../io/storage/json-text.js';
import { StoredGames } from '../io/storage/stored-games.js';
import { StoredSettings } from '../io/storage/stored-settings.js';
import type { GameRecord } from '../session/record.js';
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

/** lowdb's adapter, with a file's checks. Even to name `localStorage` throws where it is forbidden. */
function storedAt(key: string, beforeReplace?: () => void): SyncAdapter<object> {
  return {
    read() {
      try {
        const data = new LocalStorage<unknown>(key).read();
        return data === null ? null : asJsonObject(data);
      } catch (error) {
        if (error instanceof SyntaxError) throw new DamagedFile('is not valid JSON');
        throw error;
      }
    },
    write(data) {
      const storage = new LocalStorage<object>(key);
      beforeReplace?.();
      storage.write(data);
    },
  };
}

/** The browser's storage, with one entry for each game. */
const BROWSER_STORE: JsonStore = {
  list(): Result<Listed[], string> {
    try {
      const games = Object.entries<string>(localStorage).filter(([key]) => key.startsWith(GAME));
      // An entry has no times, so its text is its stamp.
      return ok(games.map(([key, text]) => ({ id: key.slice(GAME.length), stamp: text })));
    } catch (error) {
      return fail(`The saves in this browser cannot be read: ${describeStorageError(error)}.`);
    }
  },

  read(id): Result<StoredJson, Unread> {
    try {
      const data = refuseOversized(readThrough(storedAt(GAME + id)));
      if (data) return ok({ id, name: id, data });
      return fail({ problem: `There is no saved game ${id}.`, isMissing: true });
    } catch (error) {
      return fail(unreadable(id, error, describeStorageError));
    }
  },

  write(id, data, beforeReplace): SaveResult {
    try {
      new LowSync(storedAt(GAME + id, beforeReplace), data).write();
      return { kind: 'saved' };
    } catch (error) {
      if (error instanceof Kept) return error.result;
      const problem = `The game cannot be saved in this browser: ${describeStorageError(error)}.`;
      return { kind: 'failed', problem };
    }
  },

  remove(id): Result<null, string> {
    try {
      localStorage.removeItem(GAME + id);
      return ok(null);
    } catch (error) {
      return fail(`The save ${id} cannot be deleted: ${describeStorageError(error)}.`);
    }
  },
};

/** The index stays in memory, which leaves all the room to the games. */
export class BrowserGames extends StoredGames {
  /** `onSaved` hears of each game that is saved through this. */
  constructor(private readonly onSaved?: (id: string) => void) {
    super(BROWSER_STORE, new MemorySync<object>());
  }

  override save(record: GameRecord, base: GameRecord | null): SaveResult {
    const result = super.save(record, base);
    if (result.kind === 'saved') this.onSaved?.(record.id);
    return result;
  }
}

/** None where the storage cannot be read. */
export function countGames(): number {
  const listed = BROWSER_STORE.list();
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
