import type { GameSummary } from '../../summary.js';
import { addDays } from './dates.js';
import type { Daily } from './save.js';

/** One try at a date's fleet. */
export interface DailyAttempt extends Daily {
  readonly id: string;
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

/** `tries` are in the order in which they were started: of copies of a save, the first counts. */
export function dailyProgressOf(tries: readonly DailyAttempt[], today: string): DailyProgress {
  const scored = new Map(
    tries.flatMap((one) => (one.scored ? [[one.date, one] as const] : [])).reverse(),
  );
  const statusOn = (date: string): DailyAttempt['status'] | undefined => scored.get(date)?.status;
  const runs = new Map<string, number>();
  for (const date of [...scored.keys()].sort()) {
    if (statusOn(date) === 'sunk') runs.set(date, 1 + (runs.get(addDays(date, -1)) ?? 0));
  }
  // A day breaks no streak while it can still be won, as yesterday's can if it ran past midnight.
  const isOpen = (date: string): boolean =>
    statusOn(date) === 'playing' ? date >= addDays(today, -1) : date >= today && !scored.has(date);
  let last = addDays(today, MOST_DAYS_AHEAD);
  while (isOpen(last)) last = addDays(last, -1);
  return { today, scored, streak: runs.get(last) ?? 0, bestStreak: Math.max(0, ...runs.values()) };
}

/** Null for any other kind of game. */
export function attemptOf({
  id,
  daily,
  outcome,
  shots,
}: Pick<GameSummary, 'id' | 'daily' | 'outcome' | 'shots'>): DailyAttempt | null {
  const ending = outcome?.reason === 'fleet-sunk' ? 'sunk' : 'resigned';
  return daily ? { ...daily, id, status: outcome ? ending : 'playing', shots: shots[0] } : null;
}
