import { randomInt } from 'node:crypto';
import fs from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { LowSync } from 'lowdb';
import { fail, ok, type Result } from '../game/result.js';
import type { GameRecord, SavedGame } from '../match/record.js';
import type { GameStore, SaveResult } from '../match/store.js';
import { formatMoment } from '../text/listing.js';
import { printable, quoted } from '../text/names.js';
import { describeFileError } from './file-errors.js';
import { DamagedFile, errorCode, JsonFile } from './json-file.js';
import { decodeSave, encodeSave } from './save-format.js';

// No separators and no leading dot: an id can name nothing outside the folder.
const ID = /^[\p{L}\p{N}][\p{L}\p{M}\p{N}_ .()-]{0,99}$/u;
const ID_LETTERS = 'abcdefghjkmnpqrstuvwxyz23456789';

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

  constructor(private readonly folder: string) {}

  newId(): string {
    const day = formatMoment(new Date().toISOString()).slice(0, 10).replaceAll('-', '');
    for (;;) {
      const letters = Array.from({ length: 5 }, () => ID_LETTERS[randomInt(ID_LETTERS.length)]);
      const id = `${day}-${letters.join('')}`;
      if (!fs.existsSync(this.pathOf(id))) return id;
    }
  }

  ids(): Result<string[], string> {
    let names: string[];
    try {
      names = fs.readdirSync(this.folder);
    } catch (error) {
      if (errorCode(error) === 'ENOENT') return ok([]);
      return fail(
        `The saves in ${printable(this.folder)} cannot be read: ${describeFileError(error)}. ` +
          'Mend that, or choose a folder with --saves.',
      );
    }
    const files: { id: string; writtenAt: number }[] = [];
    for (const name of names) {
      const id = name.slice(0, -'.json'.length);
      const writtenAt = name.endsWith('.json') && ID.test(id) ? this.writtenAt(id) : null;
      if (writtenAt !== null) files.push({ id, writtenAt });
    }
    return ok(files.sort((a, b) => b.writtenAt - a.writtenAt).map(({ id }) => id));
  }

  load(typed: string): Result<SavedGame, string> {
    const id = fs.existsSync(this.pathOf(typed)) ? typed : typed.replace(/\.json$/, '');
    if (!ID.test(id))
      return fail(`${quoted(typed)} is not a game's ID. See them with: battleship list`);
    const data = this.read(id);
    if (!data.ok) return data;
    if (data.value) return this.decode(id, data.value);
    return fail(`There is no saved game ${id}. See the saved games with: battleship list`);
  }

  save(record: GameRecord, base: GameRecord | null): SaveResult {
    const file = new JsonFile(this.pathOf(record.id), () => this.checkUnchanged(record.id, base));
    const data = encodeSave(record);
    try {
      new LowSync(file, data).write();
    } catch (error) {
      if (error instanceof Kept) return error.result;
      const problem = `The game cannot be saved in ${printable(this.folder)}: ${describeFileError(error)}.`;
      return { kind: 'failed', problem };
    }
    this.written.set(record, JSON.stringify(data));
    return { kind: 'saved' };
  }

  remove(id: string): Result<null, string> {
    try {
      fs.rmSync(this.pathOf(id), { force: true });
      return ok(null);
    } catch (error) {
      return fail(`The save ${id}.json cannot be deleted: ${describeFileError(error)}.`);
    }
  }

  private pathOf(id: string): string {
    return join(this.folder, `${id}.json`);
  }

  /** Null for what is no file, such as a folder or a broken link. */
  private writtenAt(id: string): number | null {
    try {
      const stats = fs.statSync(this.pathOf(id));
      return stats.isFile() ? stats.mtimeMs : null;
    } catch {
      return null;
    }
  }

  private read(id: string): Result<object | null, string> {
    const noFile = {};
    const db = new LowSync<object>(new JsonFile(this.pathOf(id)), noFile);
    try {
      db.read();
      return ok(db.data === noFile ? null : db.data);
    } catch (error) {
      const cause =
        error instanceof DamagedFile
          ? `is damaged: it ${error.message}`
          : `cannot be read: ${describeFileError(error)}`;
      return fail(`The save ${id}.json ${cause}. It was left untouched.`);
    }
  }

  private decode(id: string, data: object): Result<SavedGame, string> {
    const saved = decodeSave(id, data);
    return saved.ok ? saved : fail(`The save ${id}.json ${saved.error} It was left untouched.`);
  }

  private checkUnchanged(id: string, base: GameRecord | null): void {
    const data = this.read(id);
    if (!data.ok) throw new Kept({ kind: 'failed', problem: data.error });
    // A file that was deleted under a running game is written again.
    if (!data.value) return;
    if (!base) throw new Kept({ kind: 'failed', problem: `Another game has the ID ${id}.` });
    const latest = this.isAsWritten(data.value, base) ? null : this.decode(id, data.value);
    if (!latest) return;
    if (!latest.ok) throw new Kept({ kind: 'failed', problem: latest.error });
    if (isDeepStrictEqual(encodeSave(latest.value.record), encodeSave(base))) return;
    throw new Kept({ kind: 'overtaken', latest: latest.value });
  }

  private isAsWritten(data: object, base: GameRecord): boolean {
    try {
      return JSON.stringify(data) === this.written.get(base);
    } catch {
      // Nested too deeply to have come from us.
      return false;
    }
  }
}
