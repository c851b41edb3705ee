import { LowSync, type SyncAdapter } from 'lowdb';
import { pick } from '../../game/random.js';
import { fail, ok, type Result } from '../../game/result.js';
import { systemRandom } from '../../session/randomness.js';
import type { GameRecord, SavedGame } from '../../session/record.js';
import type { GameStore, SaveHeading, SaveCache, SaveResult, Times } from '../../session/store.js';
import { formatMoment } from '../../text/listing.js';
import { DamagedFile } from './json-text.js';
import { decodeHeading, decodeSave, encodeSave } from './save-format.js';

const ID_LETTERS = 'abcdefghjkmnpqrstuvwxyz23456789';

/** Null for a save that does not say, or cannot be read; loading it names the cause. */
export function timesIn(read: () => object | null): Times | null {
  try {
    const data = read() as Record<keyof Times, string>;
    const times = { playedAt: Date.parse(data.playedAt), startedAt: Date.parse(data.startedAt) };
    return Number.isNaN(times.playedAt + times.startedAt) ? null : times;
  } catch {
    return null;
  }
}

/** Carries the reason for keeping the old save out of a write. */
class Kept extends Error {
  constructor(readonly result: SaveResult) {
    super();
  }
}

/** Keeps the saves' guarantees over any lowdb adapter: a folder's files, or a browser's storage. */
export abstract class JsonStore implements GameStore {
  /** Saves checking a game in full on every move, when it still is what we wrote. */
  private readonly written = new WeakMap<GameRecord, string>();

  /** Whether the last write failed because another program held the save. */
  protected wasBusy = false;

  /** Finishes "The game cannot be saved in ...". */
  protected abstract readonly place: string;
  /** Words for why reading or writing failed. */
  protected abstract readonly describeError: (error: unknown) => string;

  abstract ids(): Result<string[], string>;
  abstract timesOf(id: string): Times;
  abstract cache<T>(name: string): SaveCache<T>;
  abstract has(id: string): boolean;

  /** `beforeReplace` runs just before a write takes effect, and may throw to keep the old save. */
  protected abstract adapterFor(id: string, beforeReplace?: () => void): SyncAdapter<object>;
  protected abstract erase(id: string): void;
  /** What to call a save in a sentence. */
  protected abstract nameOf(id: string): string;
  protected isBusy?(error: unknown): boolean;
  /** Runs a write, for a store that keeps an order of its own. */
  protected saving?(record: GameRecord, isImported: boolean, write: () => void): void;

  newId(): string {
    const day = formatMoment(new Date().toISOString()).slice(0, 10).replaceAll('-', '');
    const letters = Array.from({ length: 5 }, () => pick(systemRandom, [...ID_LETTERS]));
    const id = `${day}-${letters.join('')}`;
    return this.has(id) ? this.newId() : id;
  }

  load(id: string): Result<SavedGame, string> {
    const data = this.read(id);
    if (!data.ok) return data;
    return data.value ? this.decode(id, data.value) : fail(this.describeMissing(id));
  }

  glance(id: string): SaveHeading | null {
    const data = this.read(id);
    return data.ok ? decodeHeading(data.value) : null;
  }

  save(record: GameRecord, base: GameRecord | null, isImported = false): SaveResult {
    const adapter = this.adapterFor(record.id, () => {
      const obstacle = this.obstacle(record.id, base);
      if (obstacle) throw new Kept(obstacle);
    });
    const data = encodeSave(record);
    const write = (): void => new LowSync(adapter, data).write();
    try {
      if (this.saving) this.saving(record, isImported, write);
      else write();
    } catch (error) {
      if (error instanceof Kept) return error.result;
      const problem = `The game cannot be saved in ${this.place}: ${this.describeError(error)}.`;
      this.wasBusy = this.isBusy?.(error) ?? false;
      return { kind: 'failed', problem, ...(this.wasBusy && { isBusy: true }) };
    }
    this.wasBusy = false;
    this.written.set(record, JSON.stringify(data));
    return { kind: 'saved' };
  }

  remove(id: string): Result<null, string> {
    try {
      this.erase(id);
      return ok(null);
    } catch (error) {
      return fail(`The save ${this.nameOf(id)} cannot be deleted: ${this.describeError(error)}.`);
    }
  }

  protected describeMissing(id: string): string {
    return `There is no saved game ${id}.`;
  }

  private read(id: string): Result<object | null, string> {
    const noFile = {};
    const db = new LowSync<object>(this.adapterFor(id), noFile);
    try {
      db.read();
      return ok(db.data === noFile ? null : db.data);
    } catch (error) {
      const cause =
        error instanceof DamagedFile
          ? `is damaged: it ${error.message}`
          : `cannot be read: ${this.describeError(error)}`;
      return fail(`The save ${this.nameOf(id)} ${cause}. It was left untouched.`);
    }
  }

  private decode(id: string, data: object): Result<SavedGame, string> {
    const saved = decodeSave(id, data);
    return saved.ok
      ? saved
      : fail(`The save ${this.nameOf(id)} ${saved.error} It was left untouched.`);
  }

  /** Why the save may not be replaced, unless it still holds `base`. */
  private obstacle(id: string, base: GameRecord | null): SaveResult | null {
    const data = this.read(id);
    if (!data.ok) return { kind: 'failed', problem: data.error };
    // A save that was deleted under a running game is written again.
    if (!data.value) return null;
    if (!base) return { kind: 'failed', problem: `Another game has the ID ${id}.` };
    if (JSON.stringify(data.value) === this.written.get(base)) return null;
    const latest = this.decode(id, data.value);
    if (!latest.ok) return { kind: 'failed', problem: latest.error };
    const [found, expected] = [latest.value.record, base].map((record) =>
      JSON.stringify(encodeSave(record)),
    );
    return found === expected ? null : { kind: 'overtaken', latest: latest.value };
  }
}
