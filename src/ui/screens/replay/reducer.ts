import type { ShotPlace } from '../../../analysis/review.js';
import type { Volley } from '../../../game/game.js';
import { clamp } from '../../geometry.js';

/** The step after the last move is the final position. */
export interface Replay extends ShotPlace {
  readonly volleys: readonly Volley[];
  readonly isPlaying: boolean;
  readonly showsHeat: boolean;
  /** The move being typed, while that prompt is open. */
  readonly typed: string | null;
}

export type ReplayAction =
  | { readonly type: 'go'; readonly move: number; readonly order?: number }
  | { readonly type: 'step'; readonly by: number }
  | { readonly type: 'type'; readonly text: string | null }
  | { readonly type: 'play' | 'pause' | 'tick' | 'toggle-heat' };

export function firstReplay(volleys: readonly Volley[]): Replay {
  return { volleys, move: 0, order: 0, isPlaying: false, showsHeat: true, typed: null };
}

function goneTo(replay: Replay, move: number, order = 0): Replay {
  return {
    ...replay,
    move: clamp(move, 0, replay.volleys.length),
    order,
    typed: null,
    isPlaying: false,
  };
}

function stepped(replay: Replay, by: number): Replay {
  const { move, volleys } = replay;
  const shotsIn = (at: number): number => volleys[at]?.shots.length ?? 1;
  const order = replay.order + by;
  if (order < 0) return goneTo(replay, move - 1, shotsIn(move - 1) - 1);
  return order < shotsIn(move) ? goneTo(replay, move, order) : goneTo(replay, move + 1);
}

export function reduceReplay(replay: Replay, action: ReplayAction): Replay {
  const end = replay.volleys.length;
  switch (action.type) {
    case 'go':
      return goneTo(replay, action.move, action.order);
    case 'step':
      return stepped(replay, action.by);
    case 'tick': {
      const next = stepped(replay, 1);
      return { ...next, isPlaying: next.move < end };
    }
    case 'play':
      return { ...(replay.move === end ? goneTo(replay, 0) : replay), isPlaying: true };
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
  }
}
