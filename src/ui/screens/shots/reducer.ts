import type { Seat } from '../../../game/seat.js';
import { clamp } from '../../geometry.js';

export interface ShotsState {
  readonly topic: 'scores' | 'boards';
  /** Null until a player is picked. */
  readonly seat: Seat | null;
  /** The columns of a wide board that are hidden at its left. */
  readonly panned: number;
}

export type ShotsAction =
  | { readonly type: 'pick'; readonly seat: Seat }
  | { readonly type: 'pan'; readonly by: number; readonly hidden: number }
  | { readonly type: 'other-topic' };

export function reduceShots(state: ShotsState, action: ShotsAction): ShotsState {
  switch (action.type) {
    case 'pick':
      return { ...state, seat: action.seat };
    case 'pan':
      return { ...state, panned: clamp(state.panned + action.by, 0, action.hidden) };
    case 'other-topic':
      return { ...state, topic: state.topic === 'scores' ? 'boards' : 'scores' };
  }
}
