import { Box, Text } from 'ink';
import { memo, useMemo, useReducer, type ReactElement } from 'react';
import { attemptsAmong } from '../../../session/modes/daily/dailies.js';
import { addDays, weeksUpTo } from '../../../session/dates.js';
import {
  dailyProgressOf,
  type DailyAttempt,
  type DailyProgress,
} from '../../../session/modes/daily/streak.js';
import {
  CALENDAR_WEEKS,
  describeAttempt,
  describeStreak,
  WEEKDAYS,
} from '../../../text/modes/daily.js';
import { Dialog, useProblemDialog } from '../../components/dialog.js';
import { useGames, useTerminalSize, useTheme } from '../../context.js';
import { useToday } from '../../hooks/use-today.js';
import { useOpenGame } from '../../hooks/use-open-game.js';
import { useSaves } from '../../hooks/use-saves.js';
import { useScreens } from '../../hooks/use-screens.js';
import { Clickable } from '../../host/hooks.js';
import { ANY_WAY, backKey, stepOf, type Binding } from '../../keys.js';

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

/** What the marks of the latest days mean: as many as a small calendar has room to explain. */
export function calendarKey({ scored }: DailyProgress): string {
  const latest = [...scored].sort(([a], [b]) => b.localeCompare(a)).map(([, one]) => dayOf(one));
  return [...new Set(latest)]
    .slice(0, 2)
    .map(({ mark, meaning }) => `${mark} ${meaning}`)
    .join('  ');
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

/** Five weeks of scored attempts. */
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
    // The label stands beside the week's first day, so it names that day's month.
    const [, month, day] = week[0]!.split('-').map(Number);
    return at === 0 || day! <= 7 ? MONTHS[month! - 1]! : '';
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

function CalendarLegend(): ReactElement {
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

/** The day chosen on the calendar, and a day of the last week on show. */
interface CalendarState {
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

/** The streak day by day, and the way to practise on an earlier fleet. */
export function CalendarDialog(): ReactElement {
  const theme = useTheme();
  const dailies = useGames().modes.daily;
  const { back } = useScreens();
  const openGame = useOpenGame();
  const showProblem = useProblemDialog();
  const { width, height } = useTerminalSize();
  const today = useToday();
  const { saves, remark } = useSaves();
  const progress = useMemo(
    () => dailyProgressOf(attemptsAmong(saves ?? []), today),
    [saves, today],
  );
  const [{ chosen, upTo }, dispatch] = useReducer(reduceCalendar, { chosen: today, upTo: today });
  const choose = (date: string): void => dispatch({ date, today });
  const play = (): void =>
    openGame((index) => dailies.open(index, chosen), showProblem('Daily challenge'));
  const one = progress.scored.get(chosen);
  const verb =
    one?.status === 'playing' ? 'carry on' : chosen < today ? 'practise' : one ? 'open' : 'play';
  const keys: Binding[] = [
    {
      keys: ANY_WAY,
      label: 'choose',
      run: (key) => choose(addDays(chosen, stepOf(key).col + 7 * stepOf(key).row)),
    },
    {
      keys: ['page-up', 'page-down'],
      run: (key) => choose(addDays(chosen, key === 'page-up' ? -28 : 28)),
    },
    { keys: ['enter', 'space'], label: verb, run: play },
    backKey(back),
  ];
  const isLarge = width >= LARGE_CALENDAR_WIDTH + 6 && height >= 20;
  return (
    <Dialog
      title="Calendar"
      caption={remark ?? (saves ? describeStreak(progress) : '')}
      width={LARGE_CALENDAR_WIDTH}
      keys={keys}
    >
      <Calendar
        {...{ progress, chosen, upTo, isLarge }}
        onClick={(date) => (date === chosen ? play() : choose(date))}
      />
      <Box marginTop={1} flexDirection="column">
        <Text>
          <Text bold color={theme.accent}>
            {chosen}
          </Text>
          {saves && `  ${one ? describeAttempt(one) : 'Not played'}.`}
        </Text>
        <CalendarLegend />
      </Box>
    </Dialog>
  );
}
