// A date is text, such as `2026-12-25`. Such text sorts as the days do, and belongs to no time zone.

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

const dateInUtc = (time: number): string => new Date(time).toISOString().slice(0, 10);

export function isDate(text: string): boolean {
  const time = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) : NaN;
  return !Number.isNaN(time) && dateInUtc(time) === text;
}

export function localDate(now: Date): string {
  return dateInUtc(now.getTime() - now.getTimezoneOffset() * MINUTE_MS);
}

/** In milliseconds, by the local clock. */
export function untilMidnight(now: Date): number {
  return new Date(now).setHours(24, 0, 0, 0) - now.getTime();
}

export function minutesToMidnight(now: Date): number {
  return Math.ceil(untilMidnight(now) / MINUTE_MS);
}

export function dayNumber(date: string): number {
  return Date.parse(date) / DAY_MS;
}

export function addDays(date: string, days: number): string {
  return dateInUtc(Date.parse(date) + days * DAY_MS);
}

/** Whether no time zone could make it today again. The last is 12 hours behind UTC. */
export function isPastEverywhere(date: string, now: Date): boolean {
  return date < dateInUtc(now.getTime() - 12 * HOUR_MS);
}

/** The weeks up to the one that holds this date, each from Monday to Sunday. */
export function weeksUpTo(date: string, count: number): string[][] {
  const sinceMonday = (new Date(date).getUTCDay() + 6) % 7;
  const first = addDays(date, -sinceMonday - 7 * (count - 1));
  return Array.from({ length: count }, (_, week) =>
    Array.from({ length: 7 }, (_, day) => addDays(first, week * 7 + day)),
  );
}
