import isEqual from 'fast-deep-equal';
import type { Seat } from '../game/seat.js';
import type { Remote } from './remote.js';
import type { SavedState } from './saved-state.js';
import { visibleFleets, type MatchView } from './view.js';

/** Reads the game as one seat, or nobody, sees it: the very same object until something changes. */
export function viewReader(
  savedState: SavedState,
  remote: Remote | null,
  viewer: Seat | null,
): () => MatchView {
  let last: MatchView | undefined;
  return () => {
    const { current, saveProblem, overtaken } = savedState;
    const view: MatchView = {
      id: current.record.id,
      players: current.record.players,
      game: current.game,
      fleets: visibleFleets(current, viewer),
      saveProblem,
      overtaken,
      remote: remote?.view() ?? null,
      daily: current.record.daily ?? null,
    };
    if (last?.game !== view.game || !isEqual(last, view)) last = view;
    return last;
  };
}
