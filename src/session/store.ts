import type { Result } from '../game/result.js';
import type { GameRecord, SavedGame } from './record.js';
import type { Steps } from './steps.js';

export type SaveResult =
  | { readonly kind: 'saved' }
  /** Another copy of the program has moved on, and nothing was written. */
  | { readonly kind: 'overtaken'; readonly latest: SavedGame }
  /** `isBusy`: another program holds the save, and will probably let go. */
  | { readonly kind: 'failed'; readonly problem: string; readonly isBusy?: true };

export type SaveHeading = Pick<GameRecord, 'rules' | 'players'>;

export interface Times {
  readonly playedAt: number;
  /** Breaks the tie between a game's last move and its rematch. */
  readonly startedAt: number;
}

export const latestFirst = (a: Times, b: Times): number =>
  b.playedAt - a.playedAt || b.startedAt - a.startedAt;

export interface CacheEntry<T> {
  /** What was kept for the save as it is now. */
  readonly value: T | undefined;
  /** Takes plain JSON, worked out from a load that came after this entry was asked for. */
  keep(value: T): void;
}

/** What has been worked out from saves. It may forget, but never gives a stale or damaged value. */
export interface SaveCache<T> {
  entry(id: string): CacheEntry<T>;
  /** Forgets every entry that was not asked for. */
  dropUnused(): void;
  write(): void;
}

/** Where games are kept. Errors are sentences for the player. */
export interface GameStore {
  newId(): string;
  /** Whether anything has this ID, even a damaged save. */
  has(id: string): boolean;
  /**
   * The game played last comes first. Only the newest few files are opened, and the others go
   * by when they were written.
   */
  ids(): Result<string[], string>;
  /** The same, from a store in which that can take long. It yields how many saves there are. */
  idsInSteps?(): Steps<number, Result<string[], string>>;
  /** What a save says of its times, unchecked, or else when its file was written. */
  timesOf(id: string): Times;
  cache<T>(name: string): SaveCache<T>;
  load(id: string): Result<SavedGame, string>;
  /** Who a save says plays it, and under which rules: unchecked, and far quicker than `load`. */
  glance(id: string): SaveHeading | null;
  /** The mode that a save names in its first lines, if it does: unchecked, and quicker still. */
  modeOf?(id: string): string | undefined;
  /**
   * Writes only over `base`, the record last seen; null for a new game. A game that `isImported`
   * does not become the one played last.
   */
  save(record: GameRecord, base: GameRecord | null, isImported?: boolean): SaveResult;
  remove(id: string): Result<null, string>;
}
