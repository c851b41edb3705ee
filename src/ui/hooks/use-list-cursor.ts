import { useReducer } from 'react';
import { clamp } from '../geometry.js';

/** Null until the player has chosen. */
type Chosen = number | null;

export type ListAction =
  | { readonly type: 'choose'; readonly index: Chosen }
  | { readonly type: 'move'; readonly by: number; readonly length: number; readonly start: number };

/** A cursor stops at the ends, also of a list that has shrunk under it. */
export function reduceListCursor(chosen: Chosen, action: ListAction): Chosen {
  if (action.type === 'choose') return action.index;
  const last = action.length - 1;
  return clamp(Math.min(chosen ?? action.start, last) + action.by, 0, last);
}

interface ListCursor {
  readonly chosen: number;
  readonly move: (by: number) => void;
  readonly choose: (index: Chosen) => void;
}

/** The cursor of a menu, a form or any other list. It stands at `start` until it is moved. */
export function useListCursor(length: number, start = 0): ListCursor {
  const [chosen, dispatch] = useReducer(reduceListCursor, null);
  return {
    chosen: clamp(chosen ?? start, 0, length - 1),
    move: (by) => dispatch({ type: 'move', by, length, start }),
    choose: (index) => dispatch({ type: 'choose', index }),
  };
}
