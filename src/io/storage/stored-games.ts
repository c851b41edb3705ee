import type { SyncAdapter } from 'lowdb';
import type { Skill } from '../../ai/coach/skill.js';
import { pick } from '../../game/random.js';
import { fail, ok, type Result } from '../../game/result.js';
import { localDate } from '../../session/dates.js';
import { systemRandom } from '../../session/randomness.js';
import {
  identityOf,
  playOrderOf,
  type GameRecord,
  type GameWithRecord,
} from '../../session/record.js';
import type { Appearance, Skills } from '../../session/stats.js';
import type { GameStore, ReadingOptions, SaveResult } from '../../session/store.js';
import { summarize, type SaveIndex, type SaveSummary } from '../../session/summary.js';
import { IndexFile } from './index-file.js';
import type { JsonStore, StoredJson } from './json-store.js';
import { decodeSave, encodeSave } from './save-format.js';

const ID_LETTERS = 'abcdefghjkmnpqrstuvwxyz23456789';

/** Carries the reason for keeping the old save out of a write. */
class Kept extends Error {
  constructor(readonly result: SaveResult) {
    super();
  }
}

const textOf = (record: GameRecord): string => JSON.stringify(encodeSave(record));

function decode({ id, name, data }: StoredJson): Result<GameWithRecord, string> {
  const saved = decodeSave(id, data);
  return saved.ok ? saved : fail(`The save ${name} ${saved.error} It was left untouched.`);
}

/** Even a save that is cut short says this near its top, and may be the one played last. */
function playOrderIn(text = ''): { playOrder?: number } {
  const [, playedAt = '', lag = 0] =
    /"playedAt":\s*"([^"]*)"(?:,\s*"clockLag":\s*(\d+))?/.exec(text) ?? [];
  const playOrder = Date.parse(playedAt) + Number(lag);
  return Number.isNaN(playOrder) ? {} : { playOrder };
}

/** Keeps the saves' guarantees, and their index, over any store of JSON. */
export class StoredGames implements GameStore {
  latestPlay = 0;

  private readonly indexFile: IndexFile;

  constructor(
    readonly json: JsonStore,
    index: SyncAdapter<object>,
  ) {
    this.indexFile = new IndexFile(index, (id) => this.summaryOf(id));
  }

  newId(): string {
    const day = localDate(new Date()).replaceAll('-', '');
    const letters = Array.from({ length: 5 }, () => pick(systemRandom, [...ID_LETTERS]));
    const id = `${day}-${letters.join('')}`;
    return this.json.read(id).ok ? this.newId() : id;
  }

  async index(options: ReadingOptions = {}): Promise<Result<SaveIndex, string>> {
    // A screen that asks for it is drawn first.
    await Promise.resolve();
    const files = this.json.list();
    if (!files.ok) return files;
    const saves = await this.indexFile.update(files.value, options);
    for (const { playOrder = 0 } of saves) this.latestPlay = Math.max(this.latestPlay, playOrder);
    return ok(saves);
  }

  load(id: string): Result<GameWithRecord, string> {
    const found = this.json.read(id);
    return found.ok ? decode(found.value) : fail(found.error.problem);
  }

  save(record: GameRecord, base: GameRecord | null): SaveResult {
    try {
      const result = this.json.write(record.id, encodeSave(record), () => {
        const obstacle = this.obstacle(record, base);
        if (obstacle) throw new Kept(obstacle);
      });
      if (result.kind === 'saved') this.latestPlay = Math.max(this.latestPlay, playOrderOf(record));
      return result;
    } catch (error) {
      if (error instanceof Kept) return error.result;
      throw error;
    }
  }

  remove(id: string): Result<null, string> {
    return this.json.remove(id);
  }

  knownSkill(appearance: Appearance): Skill | undefined {
    return this.indexFile.knownSkill(appearance);
  }

  keepSkills(skills: Skills): void {
    this.indexFile.keepSkills(skills);
  }

  private summaryOf(id: string): SaveSummary {
    const found = this.json.read(id);
    if (!found.ok) return { id, damage: found.error.problem, ...playOrderIn(found.error.text) };
    const saved = decode(found.value);
    if (saved.ok) return summarize(saved.value);
    return { id, damage: saved.error, ...playOrderIn(JSON.stringify(found.value.data)) };
  }

  /** Why the save may not be replaced, unless it still holds `base`. */
  private obstacle(record: GameRecord, base: GameRecord | null): SaveResult | null {
    const found = this.json.read(record.id);
    // A save that was deleted under a running game is written again.
    if (found.ok ? found.value.id !== record.id : found.error.isMissing) return null;
    if (!found.ok) return { kind: 'failed', problem: found.error.problem };
    const baseText = base && textOf(base);
    // Saves checking a game in full on every move.
    if (JSON.stringify(found.value.data) === baseText) return null;
    const latest = decode(found.value);
    if (!latest.ok) return { kind: 'failed', problem: latest.error };
    const there = latest.value.record;
    if (!base && identityOf(there) !== identityOf(record))
      return { kind: 'failed', problem: `Another game has the ID ${record.id}.` };
    return textOf(there) === baseText ? null : { kind: 'overtaken', latest: latest.value };
  }
}
