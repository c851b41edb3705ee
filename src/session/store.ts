import type { Skill } from '../ai/coach/skill.js';
import type { Result } from '../game/result.js';
import type { JobOptions } from './jobs.js';
import type { GameRecord, GameWithRecord } from './record.js';
import type { Appearance, Skills } from './stats.js';
import type { SaveIndex } from './summary.js';

export type SaveResult =
  | { readonly kind: 'saved' }
  /** Another copy of the program has moved on, and nothing was written. */
  | { readonly kind: 'overtaken'; readonly latest: GameWithRecord }
  /** `isBusy`: another program holds the save, and will probably let go. */
  | { readonly kind: 'failed'; readonly problem: string; readonly isBusy?: true };

/** How many games have been read, and of how many if that is known. */
export interface Reading {
  readonly done: number;
  readonly total: number | null;
}

/** Progress comes only if the wait is long enough to notice. */
export type ReadingOptions = JobOptions<Reading>;

/** Where games are kept. Errors are sentences for the player. */
export interface GameStore {
  /** The highest `playOrder` that has been read or written. */
  readonly latestPlay: number;
  newId(): string;
  /** It loads only the saves that have changed since any copy of the program last asked. */
  index(options?: ReadingOptions): Promise<Result<SaveIndex, string>>;
  load(id: string): Result<GameWithRecord, string>;
  /** Writes only over `base`, the record last seen; null for a new game. */
  save(record: GameRecord, base: GameRecord | null): SaveResult;
  remove(id: string): Result<null, string>;
  /** The index keeps these for as long as their saves stay the same. */
  knownSkill(appearance: Appearance): Skill | undefined;
  keepSkills(skills: Skills): void;
}

/** Carries all the games out as one file, and in again. Either way it ends with a sentence. */
export interface Transfer {
  /** A path to offer. Null where there are no paths, and the host picks the file in its own way. */
  readonly suggestedPath: string | null;
  export(path: string, options?: ReadingOptions): Promise<Result<string, string>>;
  /** Null if the player chose no file. */
  import(path: string, options?: ReadingOptions): Promise<Result<string, string> | null>;
}

/** Gives IDs that no save has: the one wanted, or else that with a number. Some disks ignore case. */
export function freeIds(saves: SaveIndex): (wanted: string) => string {
  const taken = new Set(saves.map(({ id }) => id.toLowerCase()));
  return (wanted) => {
    let id = wanted;
    for (let copy = 2; taken.has(id.toLowerCase()); copy++) id = `${wanted}-${copy}`;
    taken.add(id.toLowerCase());
    return id;
  };
}
