import fs from 'node:fs';
import { basename } from 'node:path';
import { LowSync } from 'lowdb';
import { fail, ok, type Result } from '../../game/result.js';
import type { GameRecord, SavedGame } from '../../session/record.js';
import { atOnce, type Steps } from '../../session/steps.js';
import type { GameStore, Heading, SaveCache, SaveResult, Times } from '../../session/store.js';
import { printable, quoted } from '../../text/printable.js';
import { CacheFile } from './cache-file.js';
import { describeFileError, errorCode } from './file-errors.js';
import { FolderOrder, timesOf } from './folder-order.js';
import { drawId, isId, pathOf } from './game-ids.js';
import { JsonFile } from './json-file.js';
import { DamagedFile } from './json-text.js';
import { decodeHeading, decodeSave, encodeSave } from './save-format.js';

const SEE_THE_GAMES = 'See the saved games with: battleship list';

function isLink(path: string): boolean {
  return fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() ?? false;
}

/** Carries the reason for keeping the old file out of a write. */
class Kept extends Error {
  constructor(readonly result: SaveResult) {
    super();
  }
}

/** A folder with one file for each game, `ID.json`. */
export class GameFolder implements GameStore {
  /** Saves checking a file in full on every move, when it still holds what we wrote. */
  private readonly written = new WeakMap<GameRecord, string>();
  private readonly order: FolderOrder;

  constructor(private readonly folder: string) {
    this.order = new FolderOrder(folder);
  }

  newId(): string {
    const id = drawId();
    return this.has(id) ? this.newId() : id;
  }

  ids(): Result<string[], string> {
    return atOnce(this.idsInSteps());
  }

  *idsInSteps(): Steps<number, Result<string[], string>> {
    try {
      return ok(yield* this.order.ids());
    } catch (error) {
      if (errorCode(error) === 'ENOENT') return ok([]);
      return fail(
        `The saves in ${printable(this.folder)} cannot be read: ${describeFileError(error)}. ` +
          'Mend that, or choose a folder with --saves.',
      );
    }
  }

  timesOf(id: string): Times {
    return timesOf(pathOf(this.folder, id));
  }

  cache<T>(name: string): SaveCache<T> {
    return new CacheFile(this.folder, name);
  }

  /** Takes the file's name too, as a shell completes it. */
  load(typed: string): Result<SavedGame, string> {
    const refused = this.refusalOf(typed);
    if (refused) return refused;
    const spellings = [typed, typed.replace(/\.json$/, ''), `${typed}.JSON`];
    const id = spellings.find((one) => this.has(one)) ?? spellings[1]!;
    const data = this.read(id);
    if (!data.ok) return data;
    if (data.value) return this.decode(id, data.value);
    if (isLink(pathOf(this.folder, id)))
      return fail(`The save ${this.nameOf(id)} is a link to a file that is not there.`);
    return fail(`There is no saved game ${id}. ${SEE_THE_GAMES}`);
  }

  glance(id: string): Heading | null {
    const data = this.read(id);
    return data.ok ? decodeHeading(data.value) : null;
  }

  save(record: GameRecord, base: GameRecord | null): SaveResult {
    const file = new JsonFile(pathOf(this.folder, record.id), () => {
      const obstacle = this.obstacle(record.id, base);
      if (obstacle) throw new Kept(obstacle);
    });
    const data = encodeSave(record);
    try {
      this.order.saving(record.id, Date.parse(record.playedAt), () =>
        new LowSync(file, data).write(),
      );
    } catch (error) {
      if (error instanceof Kept) return error.result;
      const problem = `The game cannot be saved in ${printable(this.folder)}: ${describeFileError(error)}.`;
      return { kind: 'failed', problem };
    }
    this.written.set(record, JSON.stringify(data));
    return { kind: 'saved' };
  }

  remove(id: string): Result<null, string> {
    const refused = this.refusalOf(id);
    if (refused) return refused;
    try {
      new JsonFile(pathOf(this.folder, id)).remove();
      return ok(null);
    } catch (error) {
      return fail(`The save ${this.nameOf(id)} cannot be deleted: ${describeFileError(error)}.`);
    }
  }

  private refusalOf(id: string): Result<never, string> | null {
    if (isId(id) && this.has(id)) return null;
    const problem = this.order.misnamed.get(id);
    if (problem) return fail(problem);
    return isId(id) ? null : fail(`${quoted(id)} is not a game's ID. ${SEE_THE_GAMES}`);
  }

  private nameOf(id: string): string {
    return basename(pathOf(this.folder, id));
  }

  private has(id: string): boolean {
    return fs.existsSync(pathOf(this.folder, id));
  }

  private read(id: string): Result<object | null, string> {
    const noFile = {};
    const db = new LowSync<object>(new JsonFile(pathOf(this.folder, id)), noFile);
    try {
      db.read();
      return ok(db.data === noFile ? null : db.data);
    } catch (error) {
      const cause =
        error instanceof DamagedFile
          ? `is damaged: it ${error.message}`
          : `cannot be read: ${describeFileError(error)}`;
      return fail(`The save ${this.nameOf(id)} ${cause}. It was left untouched.`);
    }
  }

  private decode(id: string, data: object): Result<SavedGame, string> {
    const saved = decodeSave(id, data);
    return saved.ok
      ? saved
      : fail(`The save ${this.nameOf(id)} ${saved.error} It was left untouched.`);
  }

  /** Why the file may not be replaced, unless it still holds `base`. */
  private obstacle(id: string, base: GameRecord | null): SaveResult | null {
    const data = this.read(id);
    if (!data.ok) return { kind: 'failed', problem: data.error };
    // A file that was deleted under a running game is written again.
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
