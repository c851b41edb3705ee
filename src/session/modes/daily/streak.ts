import { addDays, DAY_MS } from '../../dates.js';
import type { GameSummary } from '../../summary.js';
import type { Daily } from './save.js';

/** One try at a date's fleet. */
export interface DailyAttempt extends Daily {
  readonly id: string;
  /** Not known to a match's view. */
  readonly startedAt?: string | undefined;
  readonly status: 'playing' | 'sunk' | 'resigned';
  readonly shots: number;
}

/** Where the player stands. */
export interface DailyProgress {
  readonly today: string;
  /** The scored try of each date that has one. */
  readonly scored: ReadonlyMap<string, DailyAttempt>;
  /** Days in a row on which the fleet was sunk. */
  readonly streak: number;
  readonly bestStreak: number;
}

// The clocks of two time zones are up to 26 hours apart.
const MOST_DAYS_AHEAD = 2;

/** `tries` hold no copies. */
export function dailyProgressOf(
  tries: readonly DailyAttempt[],
  today: string,
  now = Date.now(),
): DailyProgress {
  const scored = new Map(tries.flatMap((one) => (one.scored ? [[one.date, one] as const] : [])));
  const statusOn = (date: string): DailyAttempt['status'] | undefined => scored.get(date)?.status;
  const startOn = (date: string): number => Date.parse(scored.get(date)?.startedAt ?? '');
  // A traveller can lose a date, so tries under 24 hours apart are in a row too.
  const dayBefore = (date: string): string => {
    const [previous, earlier] = [addDays(date, -1), addDays(date, -2)];
    const start = scored.has(date) ? startOn(date) : date === today ? now : NaN;
    const gap = start - startOn(earlier);
    return !scored.has(previous) && gap > 0 && gap < DAY_MS ? earlier : previous;
  };
  const runs = new Map<string, number>();
  for (const date of [...scored.keys()].sort()) {
    if (statusOn(date) === 'sunk') runs.set(date, 1 + (runs.get(dayBefore(date)) ?? 0));
  }
  // A day breaks no streak while it can still be won, as yesterday's can if it ran past midnight.
  const isOpen = (date: string): boolean =>
    statusOn(date) === 'playing' ? date >= addDays(today, -1) : date >= today && !scored.has(date);
  let last = addDays(today, MOST_DAYS_AHEAD);
  while (isOpen(last)) last = dayBefore(last);
  return { today, scored, streak: runs.get(last) ?? 0, bestStreak: Math.max(0, ...runs.values()) };
}

/** Null for any other kind of game. */
export function attemptOf(
  save: Pick<GameSummary, 'id' | 'daily' | 'outcome' | 'shots'> & Pick<DailyAttempt, 'startedAt'>,
): DailyAttempt | null {
  const { id, startedAt, daily, outcome, shots } = save;
  const ending = outcome?.reason === 'fleet-sunk' ? 'sunk' : 'resigned';
  const status = outcome ? ending : 'playing';
  return daily ? { ...daily, id, startedAt, status, shots: shots[0] } : null;
}
