import type { SyncAdapter } from 'lowdb';
import { LocalStorage } from 'lowdb/browser';
import { fail, ok, type Result } from '../game/result.js';
import { JsonStore, timesIn } from '../io/storage/json-store.js';
import { asJsonObject, DamagedFile, refuseOversized } from '../io/storage/json-text.js';
import { StoredSettings } from '../io/storage/stored-settings.js';
import type { GameRecord } from '../session/record.js';
import type { Settings } from '../session/settings.js';
import { latestFirst, type SaveCache, type Times } from '../session/store.js';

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
        refuseOversized(data);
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
export class BrowserStore extends JsonStore {
  protected readonly place = 'this browser';
  protected readonly describeError = describeStorageError;
  /** By cache and ID. They stay in memory, which leaves all the room to the games. */
  private readonly cached = new Map<string, { save: string | null; value: unknown }>();

  /** `onPlayed` hears of each move that this tab saves. */
  constructor(private readonly onPlayed: (id: string) => void) {
    super();
  }

  ids(): Result<string[], string> {
    try {
      const keys = Object.keys(localStorage).filter((key) => key.startsWith(GAME));
      const ids = keys.map((key) => key.slice(GAME.length));
      const games = ids.map((id) => ({ id, ...this.timesOf(id) }));
      return ok(games.sort(latestFirst).map(({ id }) => id));
    } catch (error) {
      return fail(`The saves in this browser cannot be read: ${describeStorageError(error)}.`);
    }
  }

  timesOf(id: string): Times {
    return (
      timesIn(() => new LocalStorage<object>(GAME + id).read()) ?? { playedAt: 0, startedAt: 0 }
    );
  }

  cache<T>(name: string): SaveCache<T> {
    return {
      entry: (id) => {
        const [key, save] = [`${name}/${id}`, this.textOf(id)];
        const known = this.cached.get(key);
        return {
          value: known?.save === save ? (known.value as T) : undefined,
          keep: (value) => save === this.textOf(id) && this.cached.set(key, { save, value }),
        };
      },
      dropUnused() {},
      write() {},
    };
  }

  has(id: string): boolean {
    return this.textOf(id) !== null;
  }

  protected adapterFor(id: string, beforeReplace?: () => void): SyncAdapter<object> {
    return storedAt(GAME + id, beforeReplace);
  }

  protected erase(id: string): void {
    localStorage.removeItem(GAME + id);
  }

  protected override saving({ id }: GameRecord, isImported: boolean, write: () => void): void {
    write();
    if (!isImported) this.onPlayed(id);
  }

  protected nameOf(id: string): string {
    return id;
  }

  private textOf(id: string): string | null {
    try {
      return localStorage.getItem(GAME + id);
    } catch {
      // Reading or writing the game names the cause.
      return null;
    }
  }
}

export function browserSettings(overrides: Partial<Settings>): StoredSettings {
  const place = { name: "This browser's store of settings", describeError: describeStorageError };
  return new StoredSettings(storedAt(SETTINGS), place, overrides);
}
