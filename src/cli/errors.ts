import type { Result } from '../game/result.js';

/** Ends the program with a sentence on standard error. */
export class Failure extends Error {
  readonly status: number = 1;
}

export class UsageError extends Failure {
  override readonly status = 2;
}

export function orFail<T>(result: Result<T, string>, Kind: typeof Failure = Failure): T {
  if (result.ok) return result.value;
  throw new Kind(result.error);
}
