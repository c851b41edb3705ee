import { addDays, weeksUpTo } from '../../../session/modes/daily/dates.js';
import { CALENDAR_WEEKS } from '../../../text/modes/daily.js';

/** The day chosen on the calendar, and a day of the last week on show. */
export interface CalendarState {
  readonly chosen: string;
  readonly upTo: string;
}

/** Chooses a day, but none to come, and scrolls no further than it must to show it. */
export function reduceCalendar(
  { upTo }: CalendarState,
  { date, today }: { readonly date: string; readonly today: string },
): CalendarState {
  const chosen = date > today ? today : date;
  const shown = weeksUpTo(upTo, CALENDAR_WEEKS).flat();
  if (shown.includes(chosen)) return { chosen, upTo };
  return { chosen, upTo: chosen > upTo ? chosen : addDays(chosen, 7 * (CALENDAR_WEEKS - 1)) };
}
