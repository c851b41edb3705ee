import type { Result } from '../game/result.js';
import type { GameRecord, SavedGame } from './record.js';

export type SaveResult =
  | { readonly kind: 'saved' }
  /** Another copy of the program has moved on, and nothing was written. */
  | { readonly kind: 'overtaken'; readonly latest: SavedGame }
  | { readonly kind: 'failed'; readonly problem: string };

export type Heading = Pick<GameRecord, 'rules' | 'players'>;

/** Where games are kept. Errors are sentences for the player. */
export interface GameStore {
  newId(): string;
  /**
   * The game played last comes first. Unless `thorough`, only the newest few files are opened, and
   * the others go by when they were written.
   */
  ids(thorough?: boolean): Result<string[], string>;
  load(id: string): Result<SavedGame, string>;
  /** Who a save says plays it, and under which rules: unchecked, and far quicker than `load`. */
  glance(id: string): Heading | null;
  /** Writes only over `base`, the record last seen; null for a new game. */
  save(record: GameRecord, base: GameRecord | null): SaveResult;
  remove(id: string): Result<null, string>;
}
