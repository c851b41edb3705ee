import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { weeksUpTo } from '../../../session/modes/daily/dates.js';
import type { DailyProgress, DailyAttempt } from '../../../session/modes/daily/streak.js';
import { CALENDAR_WEEKS, WEEKDAYS } from '../../../text/modes/daily.js';
import { Clickable } from '../../components/clickable.js';
import { useTheme } from '../../hooks/use-theme.js';

const MONTHS = 'Jan Feb Mar Apr May Jun Jul Aug Sep Oct Nov Dec'.split(' ');
const MONTH_WIDTH = 4;

const SMALL_DAY = 4;
const LARGE_DAY = 7;

export const CALENDAR_WIDTH = MONTH_WIDTH + 7 * SMALL_DAY;
export const LARGE_CALENDAR_WIDTH = MONTH_WIDTH + 7 * LARGE_DAY;

/** Each has a mark as well as a colour. */
const DAYS = {
  par: { mark: '◆', color: 'good', meaning: 'par or better' },
  sunk: { mark: '○', color: 'player1', meaning: 'sunk' },
  resigned: { mark: '×', color: 'bad', meaning: 'gave up' },
  playing: { mark: '?', color: 'hull', meaning: 'begun' },
} as const;

function dayOf({ status, shots, par }: DailyAttempt): (typeof DAYS)[keyof typeof DAYS] {
  return DAYS[status === 'sunk' && shots <= (par ?? 0) ? 'par' : status];
}

interface CalendarProps {
  readonly progress: DailyProgress;
  /** A date in the last week to show. */
  readonly upTo?: string;
  /** Stands out; today unless given. */
  readonly chosen?: string;
  /** Shows each day's shots beside it. */
  readonly isLarge?: boolean;
  readonly onClick?: (date: string) => void;
}

/** Five weeks of scored tries. */
export const Calendar = memo(function Calendar(props: CalendarProps): ReactElement {
  const { progress, isLarge, onClick, upTo = progress.today, chosen = progress.today } = props;
  const theme = useTheme();
  const width = isLarge ? LARGE_DAY : SMALL_DAY;
  const cell = (date: string): ReactElement => {
    const one = progress.scored.get(date);
    const day = one && dayOf(one);
    const number = date > progress.today && !one ? '' : String(Number(date.slice(8)));
    const label = `${date === chosen ? '▶' : ' '}${number.padStart(2)}`;
    const shots = one?.status === 'sunk' ? String(one.shots) : '';
    const [bare, banded] = !day
      ? [label.padEnd(width), '']
      : isLarge
        ? [label, shots.padStart(3) + day.mark]
        : ['', label + day.mark];
    return (
      <Text key={date} bold={date === chosen} color={date === chosen ? theme.accent : theme.dim}>
        {bare}
        {day && (
          <Text color={theme.onAccent} backgroundColor={theme[day.color]}>
            {banded}
          </Text>
        )}
      </Text>
    );
  };
  const monthOf = (week: readonly string[], at: number): string => {
    const first = week.find((date) => date.endsWith('-01')) ?? (at === 0 && week[0]);
    return first ? MONTHS[Number(first.slice(5, 7)) - 1]! : '';
  };
  return (
    <Box flexDirection="column" flexShrink={0}>
      <Text color={theme.dim}>
        {' '.repeat(MONTH_WIDTH) + WEEKDAYS.map((name) => ` ${name}`.padEnd(width)).join('')}
      </Text>
      {weeksUpTo(upTo, CALENDAR_WEEKS).map((week, at) => (
        <Box key={at} marginTop={isLarge && at > 0 ? 1 : 0}>
          <Text color={theme.dim}>{monthOf(week, at).padEnd(MONTH_WIDTH)}</Text>
          <Clickable onClick={({ x }) => onClick?.(week[Math.floor(x / width)]!)}>
            <Text>{week.map(cell)}</Text>
          </Clickable>
        </Box>
      ))}
    </Box>
  );
});

export function CalendarLegend(): ReactElement {
  const theme = useTheme();
  return (
    <Text color={theme.dim}>
      {Object.values(DAYS).map(({ mark, color, meaning }, at) => (
        <Text key={mark}>
          {at > 0 && '  '}
          <Text color={theme[color]}>{mark}</Text> {meaning}
        </Text>
      ))}
    </Text>
  );
}
