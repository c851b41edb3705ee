import { useCallback, useEffect, useRef, useSyncExternalStore } from 'react';
import { isRemote } from '../../game/player.js';
import type { Seat } from '../../game/seat.js';
import type { Match } from '../../session/match/match.js';
import type { MatchView } from '../../session/match/view.js';
import { useSettings } from '../context.js';
import { useRing } from '../kit/index.js';

/** The game as it stands: what is public, and with a `viewer`, that person's own fleet. */
export function useMatch(match: Match, viewer: Seat | null = null): MatchView {
  const subscribe = useCallback((listener: () => void) => match.subscribe(listener), [match]);
  return useSyncExternalStore(subscribe, () =>
    viewer === null ? match.view() : match.person(viewer).view(),
  );
}

/** Rings for a hit, and when a friend has moved. */
export function useBell({ game: { volleys }, players }: MatchView): void {
  const ring = useRing();
  const { bell } = useSettings();
  const heard = useRef(volleys.length);
  useEffect(() => {
    const isNotable = volleys
      .slice(heard.current)
      .some(
        ({ seat, shots }) =>
          isRemote(players[seat]) || shots.some((shot) => shot.result !== 'miss'),
      );
    heard.current = volleys.length;
    if (bell && isNotable) ring();
  }, [volleys, players, bell, ring]);
}
