import { memo, type ReactElement } from 'react';
import { weeksUpTo } from '../../../session/dates.js';
import type { DailyAttempt, DailyProgress } from '../../../session/modes/daily/streak.js';
import { CALENDAR_WEEKS, WEEKDAYS } from '../../../text/modes/daily.js';
import { Calendar, Optional, Paragraph, Text, type Day } from '../../kit/index.js';

const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');

/** Each has a mark as well as a colour. */
const DAYS = {
  par: { mark: '◆', tone: 'good', meaning: 'par or better' },
  sunk: { mark: '○', tone: 'player1', meaning: 'sunk' },
  resigned: { mark: '×', tone: 'bad', meaning: 'gave up' },
  playing: { mark: '…', tone: 'hull', meaning: 'unfinished' },
} as const;

function dayOf({ status, shots, par }: DailyAttempt): (typeof DAYS)[keyof typeof DAYS] {
  return DAYS[status === 'sunk' && shots <= (par ?? 0) ? 'par' : status];
}

interface DailyCalendarProps {
  readonly progress: DailyProgress;
  /** A date in the last week to show. */
  readonly upTo?: string;
  /** Stands out; today unless given. */
  readonly chosen?: string;
  readonly onDay?: (date: string) => void;
}

/** Five weeks of scored attempts, and what their marks mean. */
export const DailyCalendar = memo(function DailyCalendar(props: DailyCalendarProps): ReactElement {
  const { progress, onDay, upTo = progress.today, chosen = progress.today } = props;
  const dates = weeksUpTo(upTo, CALENDAR_WEEKS);
  const dayAt = (date: string): Day => {
    const one = progress.scored.get(date);
    const number = date > progress.today && !one ? '' : String(Number(date.slice(8)));
    const result = one && { ...dayOf(one), figure: one.status === 'sunk' ? String(one.shots) : '' };
    return { date, number, result };
  };
  const weeks = dates.map((week, at) => {
    // The label stands beside the week's first day, so it names that day's month.
    const [, month, day] = week[0]!.split('-').map(Number);
    return { month: at === 0 || day! <= 7 ? MONTHS[month! - 1]! : '', days: week.map(dayAt) };
  });
  const played = dates.flat().flatMap((date) => progress.scored.get(date) ?? []);
  const key = [...new Set(played.map(dayOf))].map(({ mark, tone, meaning }) => (
    <Text key={mark}>
      <Text tone={tone}>{mark}</Text>
      {`\u00a0${meaning}  `}
    </Text>
  ));
  return (
    <>
      <Calendar weekdays={WEEKDAYS} {...{ weeks, chosen, onDay }} />
      <Optional>
        <Paragraph tone="dim" isCentered>
          {key.length > 0 && key}
        </Paragraph>
      </Optional>
    </>
  );
});
