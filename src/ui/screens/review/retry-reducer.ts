import type { Cell } from '../../../game/cell.js';

/** How a run through the mistakes is going. */
export interface Retry {
  /** The mistake on show. One past the last is the final score. */
  readonly at: number;
  /** The cells chosen at this mistake, in order. */
  readonly tries: readonly Cell[];
  readonly gaveUp: boolean;
  /** By mistake, whether the first try was a good shot. One that was skipped has none. */
  readonly results: Readonly<Record<number, boolean>>;
}

export type RetryAction =
  | { readonly type: 'try'; readonly cell: Cell }
  | { readonly type: 'give-up' }
  /** `isSolved` is about the latest try at the mistake that is being left. */
  | { readonly type: 'leave'; readonly to: number; readonly isSolved: boolean };

export function firstRetry(at: number): Retry {
  return { at, tries: [], gaveUp: false, results: {} };
}

export function reduceRetry(retry: Retry, action: RetryAction): Retry {
  const { at, tries, gaveUp, results } = retry;
  switch (action.type) {
    case 'try':
      return { ...retry, tries: [...tries, action.cell] };
    case 'give-up':
      return { ...retry, gaveUp: true };
    case 'leave': {
      const result = (tries.length > 0 || gaveUp) && {
        [at]: action.isSolved && tries.length === 1,
      };
      // A second visit does not count, as the answer has been seen.
      return { ...firstRetry(action.to), results: { ...result, ...results } };
    }
  }
}
