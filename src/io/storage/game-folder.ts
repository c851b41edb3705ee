import fs from 'node:fs';
import { basename } from 'node:path';
import { fail, ok, type Result } from '../../game/result.js';
import type { GameRecord, SavedGame } from '../../session/record.js';
import { atOnce, type Steps } from '../../session/steps.js';
import type { SaveCache, Times } from '../../session/store.js';
import { printable, quoted } from '../../text/printable.js';
import { CacheFile } from './cache-file.js';
import { describeFileError, errorCode, isBusy } from './file-errors.js';
import { FolderOrder, timesOf } from './folder-order.js';
import { isId, pathOf } from './game-ids.js';
import { ifPossible, JsonFile, openingOf } from './json-file.js';
import { JsonStore } from './json-store.js';

const SEE_THE_GAMES = 'See the saved games with: battleship list';

// As saves have been written since format 2. One that is laid out otherwise is read in full.
const MODE_AT_THE_TOP = /^\{\s*"version": \d+,\s*"kind": "(\w+)"/;
const TOP_BYTES = 64;

function isLink(path: string): boolean {
  return fs.lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() ?? false;
}

/** A folder with one file for each game, `ID.json`. */
export class GameFolder extends JsonStore {
  protected readonly place;
  protected readonly describeError = describeFileError;
  private readonly order: FolderOrder;

  constructor(private readonly folder: string) {
    super();
    this.place = printable(folder);
    this.order = new FolderOrder(folder);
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
        `The saves in ${this.place} cannot be read: ${describeFileError(error)}. ` +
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

  modeOf(id: string): string | undefined {
    return MODE_AT_THE_TOP.exec(openingOf(pathOf(this.folder, id), TOP_BYTES))?.[1];
  }

  /** Takes the file's name too, as a shell completes it. */
  override load(typed: string): Result<SavedGame, string> {
    const refused = this.refusalOf(typed);
    if (refused) return refused;
    const spellings = [typed, typed.replace(/\.json$/, ''), `${typed}.JSON`];
    return super.load(spellings.find((one) => this.has(one)) ?? spellings[1]!);
  }

  override remove(id: string): Result<null, string> {
    return this.refusalOf(id) ?? super.remove(id);
  }

  has(id: string): boolean {
    return fs.existsSync(pathOf(this.folder, id));
  }

  protected adapterFor(id: string, beforeReplace?: () => void): JsonFile {
    // The game retries by itself from then on, between keys.
    return new JsonFile(pathOf(this.folder, id), beforeReplace, !this.wasBusy);
  }

  protected override isBusy(error: unknown): boolean {
    return isBusy(error);
  }

  protected erase(id: string): void {
    this.adapterFor(id).remove();
  }

  protected nameOf(id: string): string {
    return basename(pathOf(this.folder, id));
  }

  protected override saving(
    { id, playedAt }: GameRecord,
    isImported: boolean,
    write: () => void,
  ): void {
    if (!isImported) return this.order.saving(id, Date.parse(playedAt), write);
    write();
    // Or it would pass for the game that was played last.
    ifPossible(() => fs.utimesSync(pathOf(this.folder, id), new Date(), new Date(playedAt)));
  }

  protected override describeMissing(id: string): string {
    return isLink(pathOf(this.folder, id))
      ? `The save ${this.nameOf(id)} is a link to a file that is not there.`
      : `${super.describeMissing(id)} ${SEE_THE_GAMES}`;
  }

  private refusalOf(id: string): Result<never, string> | null {
    if (isId(id) && this.has(id)) return null;
    const problem = this.order.misnamed.get(id);
    if (problem) return fail(problem);
    return isId(id) ? null : fail(`${quoted(id)} is not a game's ID. ${SEE_THE_GAMES}`);
  }
}
