import { useCallback, useEffect, useRef, useSyncExternalStore } from 'react';
import { isAtKeyboard, isRemote } from '../../game/player.js';
import type { Seat } from '../../game/seat.js';
import type { Match } from '../../session/match/match.js';
import type { MatchView } from '../../session/match/view.js';
import { useSound } from '../kit/index.js';

/** The game as it stands: what is public, and with a `viewer`, that person's own fleet. */
export function useMatch(match: Match, viewer: Seat | null = null): MatchView {
  const subscribe = useCallback((listener: () => void) => match.subscribe(listener), [match]);
  return useSyncExternalStore(subscribe, () =>
    viewer === null ? match.view() : match.person(viewer).view(),
  );
}

/** Sounds each new volley, or the result. A hit is notable, and so is a friend's move. */
export function useShotSounds({ game: { volleys, outcome }, players }: MatchView): void {
  const play = useSound();
  const heard = useRef(volleys.length);
  useEffect(() => {
    const fresh = volleys.slice(heard.current);
    heard.current = volleys.length;
    if (fresh.length === 0) return;
    const results = fresh.flatMap(({ shots }) => shots.map(({ result }) => result));
    const loudest = (['sunk', 'hit'] as const).find((one) => results.includes(one)) ?? 'miss';
    const isWon = outcome?.winner != null && isAtKeyboard(players[outcome.winner]);
    const isNotable = loudest !== 'miss' || fresh.some(({ seat }) => isRemote(players[seat]));
    play(outcome ? (isWon ? 'won' : 'lost') : loudest, isNotable);
  }, [volleys, outcome, players, play]);
}
