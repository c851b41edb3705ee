import { phaseOf } from '../../game/game.js';
import type { Match } from '../../session/match/match.js';
import { isAuditDue, seatToAct, type MatchView } from '../../session/match/view.js';
import { describeWait } from '../../text/network.js';

// How long to hold the next line for a reply that an honest program sends at once.
const REPLY_WAIT_MS = 3000;

/** Whether it is for the other side of a network game to act. */
export function isWaiting(view: MatchView): boolean {
  if (view.game.outcome) return view.remote?.rematch === 'asked';
  return seatToAct(view) === null || view.remote?.link === 'inviting';
}

/** Whether a live link owes the answer to a shot, or the fleet for the audit. */
export function isReplyDue(view: MatchView): boolean {
  const isAnswerDue = view.remote?.link === 'connected' && phaseOf(view.game) === 'answering';
  return isAnswerDue || isAuditDue(view);
}

/** Differs whenever the prompt on show has gone out of date. */
export function situation(view: MatchView): string {
  const { id, game, remote, saveProblem } = view;
  const awaited = remote && isWaiting(view) && describeWait(view);
  const ending = [remote?.verdict?.kind, remote?.rematch];
  return [id, phaseOf(game), awaited, game.volleys.length, saveProblem, ...ending].join();
}

/** Gives `wait` a signal that aborts once the situation has changed. */
export async function untilChange<T>(
  match: Match,
  wait: (changed: AbortSignal) => Promise<T>,
): Promise<T> {
  const before = situation(match.view());
  const changed = new AbortController();
  const unsubscribe = match.subscribe(() => {
    if (situation(match.view()) !== before) changed.abort();
  });
  try {
    return await wait(changed.signal);
  } finally {
    unsubscribe();
  }
}

/** Returns whether the reply came. */
export function awaitReply(match: Match): Promise<boolean> {
  return untilChange(
    match,
    (changed) =>
      new Promise((resolve) => {
        const timer = setTimeout(resolve, REPLY_WAIT_MS, false);
        changed.addEventListener('abort', () => {
          clearTimeout(timer);
          resolve(true);
        });
      }),
  );
}
