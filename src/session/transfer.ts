import type { Result } from '../game/result.js';
import type { ReadingOptions } from './store.js';

/** Carries all the games out as one file, and in again. Either way it ends with a sentence. */
export interface Transfer {
  /** A path to offer. Null where there are no paths, and the host picks the file in its own way. */
  readonly suggestedPath: string | null;
  export(path: string, options?: ReadingOptions): Promise<Result<string, string>>;
  /** Null if the player chose no file. */
  import(path: string, options?: ReadingOptions): Promise<Result<string, string> | null>;
}
