import type { ShotPlace } from '../../../ai/coach/grade.js';
import { clamp } from '../../../game/clamp.js';
import type { Volley } from '../../../game/game.js';
import { other, type Seat } from '../../../game/seat.js';

export type Page = 'summary' | 'moves' | 'retry';

/** The step after the last move is the final position. */
export interface ReviewState extends ShotPlace {
  readonly volleys: readonly Volley[];
  readonly page: Page;
  /** Whose review it is. */
  readonly seat: Seat;
  readonly isPlaying: boolean;
  readonly showsHeat: boolean;
  readonly showsShips: boolean;
  /** The move being typed, while that prompt is open. */
  readonly typed: string | null;
}

export type ReviewAction =
  | { readonly type: 'open'; readonly page: Page }
  | { readonly type: 'go'; readonly move: number; readonly order?: number }
  | { readonly type: 'step'; readonly by: number }
  | { readonly type: 'type'; readonly text: string | null }
  | { readonly type: 'play' | 'pause' | 'tick' | 'toggle-heat' | 'toggle-ships' | 'other-player' };

export function firstReviewState(volleys: readonly Volley[], page: Page, seat: Seat): ReviewState {
  const shown = { isPlaying: page === 'moves', showsHeat: true, showsShips: false, typed: null };
  return { volleys, page, seat, move: 0, order: 0, ...shown };
}

export function inOrder(a: ShotPlace, b: ShotPlace): number {
  return a.move - b.move || a.order - b.order;
}

function goneTo(state: ReviewState, to: number, order = 0): ReviewState {
  const move = clamp(to, 0, state.volleys.length);
  return { ...state, page: 'moves', move, order, typed: null, isPlaying: false };
}

function stepped(state: ReviewState, by: number): ReviewState {
  const { move, volleys } = state;
  // A weapon is one step, as it is judged as one move.
  const shotsIn = (at: number): number =>
    volleys[at]?.weapon ? 1 : (volleys[at]?.shots.length ?? 1);
  const order = state.order + by;
  if (order < 0) return goneTo(state, move - 1, shotsIn(move - 1) - 1);
  return order < shotsIn(move) ? goneTo(state, move, order) : goneTo(state, move + 1);
}

export function reduceReview(state: ReviewState, action: ReviewAction): ReviewState {
  const end = state.volleys.length;
  switch (action.type) {
    case 'open':
      return { ...state, page: action.page, isPlaying: false };
    case 'other-player':
      return { ...state, seat: other(state.seat) };
    case 'go':
      return goneTo(state, action.move, action.order);
    case 'step':
      return stepped(state, action.by);
    case 'tick': {
      const next = stepped(state, 1);
      return { ...next, isPlaying: next.move < end };
    }
    case 'play':
      return {
        ...(state.move === end ? goneTo(state, 0) : state),
        page: 'moves',
        isPlaying: true,
      };
    case 'pause':
      return { ...state, isPlaying: false };
    case 'type':
      return {
        ...state,
        isPlaying: false,
        typed: action.text && action.text.replace(/\D/g, '').slice(0, 4),
      };
    case 'toggle-heat':
      return { ...state, showsHeat: !state.showsHeat };
    case 'toggle-ships':
      return { ...state, showsShips: !state.showsShips };
  }
}
