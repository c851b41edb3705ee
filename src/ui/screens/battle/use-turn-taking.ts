import { useEffect, useLayoutEffect, useRef } from 'react';
import { isRemote } from '../../../game/player.js';
import type { Match } from '../../../session/match/match.js';
import { isComputerToFire, soleHuman, type MatchView } from '../../../session/match/view.js';
import { useRuntime } from '../../hooks/use-runtime.js';
import { useSettings } from '../../hooks/use-settings.js';
import { ANY_KEY, type Binding } from '../../keys.js';

const TRIGGERS = ['enter', 'space', 'click'];

/** Rings for a hit, and when a friend has moved. */
export function useBell({ game: { volleys }, players }: MatchView): void {
  const { display } = useRuntime();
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
    if (bell && isNotable) display.ring();
  }, [volleys, players, bell, display]);
}

/** Keeps a held key from acting for the next player. Returns the keys that skip the computer's pause. */
export function useTurnTaking(match: Match, view: MatchView, isTyping: boolean): Binding[] {
  const { keyboard } = useRuntime();
  const { turn, outcome, turnsTaken } = view.game;
  const sharedTurn = soleHuman(view.players) === null ? turn : null;
  const isOver = outcome !== null;
  useLayoutEffect(() => {
    if (sharedTurn === null || isOver) keyboard.guardHeldKey();
    else keyboard.handOver();
  }, [keyboard, sharedTurn, isOver]);

  const hurried = useRef(-1);
  const hurry = (): Promise<void> | null => {
    hurried.current = turnsTaken[turn];
    return match.hurry();
  };
  // The key that skips the pause must not fire too. One that follows other keys is meant as a shot.
  const trigger = (): void => {
    const isShot = isTyping || hurried.current === turnsTaken[turn];
    const done = hurry();
    if (isShot && done) keyboard.retryAfter(done);
    else keyboard.guardHeldKey();
  };
  const when = isComputerToFire(view);
  return [
    { keys: isTyping ? ['enter'] : TRIGGERS, when, run: trigger },
    { keys: [ANY_KEY], when, passes: true, run: hurry },
  ];
}
