import type { ShotPlace } from '../../../ai/coach/review.js';
import type { Volley } from '../../../game/game.js';
import { clamp } from '../../geometry.js';

export type Page = 'summary' | 'moves' | 'retry' | 'fleet';

/** The step after the last move is the final position. */
export interface ReviewState extends ShotPlace {
  readonly volleys: readonly Volley[];
  readonly page: Page;
  /** The row chosen in the summary's list of costly shots. */
  readonly chosen: number;
  readonly isPlaying: boolean;
  readonly showsHeat: boolean;
  readonly showsShips: boolean;
  /** The move being typed, while that prompt is open. */
  readonly typed: string | null;
}

export type ReviewAction =
  | { readonly type: 'open'; readonly page: Page }
  | { readonly type: 'choose'; readonly row: number }
  | { readonly type: 'go'; readonly move: number; readonly order?: number }
  | { readonly type: 'step'; readonly by: number }
  | { readonly type: 'type'; readonly text: string | null }
  | { readonly type: 'play' | 'pause' | 'tick' | 'toggle-heat' | 'toggle-ships' };

export function firstReviewState(volleys: readonly Volley[], page: Page): ReviewState {
  const shown = { isPlaying: false, showsHeat: true, showsShips: false, typed: null };
  return { volleys, page, chosen: 0, move: 0, order: 0, ...shown };
}

export function inOrder(a: ShotPlace, b: ShotPlace): number {
  return a.move - b.move || a.order - b.order;
}

function goneTo(replay: ReviewState, to: number, order = 0): ReviewState {
  const move = clamp(to, 0, replay.volleys.length);
  return { ...replay, page: 'moves', move, order, typed: null, isPlaying: false };
}

function stepped(replay: ReviewState, by: number): ReviewState {
  const { move, volleys } = replay;
  const shotsIn = (at: number): number => volleys[at]?.shots.length ?? 1;
  const order = replay.order + by;
  if (order < 0) return goneTo(replay, move - 1, shotsIn(move - 1) - 1);
  return order < shotsIn(move) ? goneTo(replay, move, order) : goneTo(replay, move + 1);
}

export function reduceReview(replay: ReviewState, action: ReviewAction): ReviewState {
  const end = replay.volleys.length;
  switch (action.type) {
    case 'open': {
      // From the summary, Try again starts at the first mistake; from a move, at that move.
      const place = action.page === 'retry' && replay.page !== 'moves' && { move: 0, order: 0 };
      return { ...replay, ...place, page: action.page, isPlaying: false };
    }
    case 'choose':
      return { ...replay, chosen: action.row };
    case 'go':
      return goneTo(replay, action.move, action.order);
    case 'step':
      return stepped(replay, action.by);
    case 'tick': {
      const next = stepped(replay, 1);
      return { ...next, isPlaying: next.move < end };
    }
    case 'play':
      return {
        ...(replay.move === end ? goneTo(replay, 0) : replay),
        page: 'moves',
        isPlaying: true,
      };
    case 'pause':
      return { ...replay, isPlaying: false };
    case 'type':
      return {
        ...replay,
        isPlaying: false,
        typed: action.text && action.text.replace(/\D/g, '').slice(0, 4),
      };
    case 'toggle-heat':
      return { ...replay, showsHeat: !replay.showsHeat };
    case 'toggle-ships':
      return { ...replay, showsShips: !replay.showsShips };
  }
}
