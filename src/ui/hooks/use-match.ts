import { useCallback, useSyncExternalStore } from 'react';
import type { Seat } from '../../game/seat.js';
import type { Match } from '../../session/match/match.js';
import type { MatchView } from '../../session/match/view.js';

/** The game as it stands: what is public, and with a `viewer`, that person's own fleet. */
export function useMatch(match: Match, viewer: Seat | null = null): MatchView {
  const subscribe = useCallback((listener: () => void) => match.subscribe(listener), [match]);
  return useSyncExternalStore(subscribe, () =>
    viewer === null ? match.view() : match.person(viewer).view(),
  );
}
