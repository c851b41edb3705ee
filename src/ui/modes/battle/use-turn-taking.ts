import { useLayoutEffect, useRef } from 'react';
import type { Match } from '../../../session/match/match.js';
import { isComputerToFire, soleKeyboardSeat, type MatchView } from '../../../session/match/view.js';
import { ANY_KEY, type Action } from '../../actions.js';
import { useHeldKeyGuard, useRetryKey } from '../../kit/index.js';

const TRIGGERS = ['enter', 'space', 'click'];

/** Keeps a held key from acting for the next player. Returns the actions that skip the computer's pause. */
export function useTurnTaking(match: Match, view: MatchView, isTyping: boolean): Action[] {
  const guard = useHeldKeyGuard();
  const retryKey = useRetryKey();
  const { turn, outcome, turnsTaken } = view.game;
  const sharedTurn = soleKeyboardSeat(view.players) === null ? turn : null;
  const isOver = outcome !== null;
  useLayoutEffect(() => {
    if (sharedTurn === null || isOver) guard.raiseAfterEnter();
    else guard.raise();
  }, [guard, sharedTurn, isOver]);

  const hurried = useRef(-1);
  const hurry = (): Promise<void> | null => {
    hurried.current = turnsTaken[turn];
    return match.hurry();
  };
  // The key that skips the pause must not fire too. One that follows other keys is meant as a shot.
  const trigger = (): void => {
    const isShot = isTyping || hurried.current === turnsTaken[turn];
    const done = hurry();
    if (isShot && done) retryKey(done);
    else guard.raiseAfterEnter();
  };
  const when = isComputerToFire(view);
  return [
    { keys: isTyping ? ['enter'] : TRIGGERS, when, run: trigger },
    { keys: [ANY_KEY], when, passes: true, run: hurry },
  ];
}
