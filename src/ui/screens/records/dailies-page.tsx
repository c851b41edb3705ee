import { Box, Text } from 'ink';
import { useMemo, type ReactElement } from 'react';
import { attemptsAmong } from '../../../session/modes/daily/dailies.js';
import { addDays, weeksUpTo } from '../../../session/dates.js';
import { dailyProgressOf, type DailyProgress } from '../../../session/modes/daily/streak.js';
import { inColumn } from '../../../text/columns.js';
import { CALENDAR_WEEKS, describeAttempt, describeStreak } from '../../../text/modes/daily.js';
import { tallyUncounted } from '../../../text/reading.js';
import { formatDay } from '../../../text/records.js';
import { useProblemDialog } from '../../components/dialog.js';
import { List, MenuItem, useListCursor } from '../../components/list.js';
import { useGames, useTheme } from '../../context.js';
import { useToday } from '../../hooks/use-today.js';
import { useOpenGame } from '../../hooks/use-open-game.js';
import { useScreens } from '../../hooks/use-screens.js';
import { listKeys, type Binding } from '../../keys.js';
import { Calendar, CALENDAR_WIDTH, LARGE_CALENDAR_WIDTH } from '../../modes/daily/calendar.js';
import { ReviewScreen } from '../review/review-screen.js';
import { RecordsPage, usePageSize, type TabProps } from './page.js';

const LIST_WIDTH = 40;

/** Latest first: each day on the calendar, and any other that was played. */
function daysOf({ today, scored }: DailyProgress): string[] {
  const recent = weeksUpTo(today, CALENDAR_WEEKS).flat();
  return [...new Set([...recent.filter((date) => date <= today), ...scored.keys()])]
    .sort()
    .reverse();
}

/** The streak, and how each day's challenge went. Any day can be played from here. */
export function DailiesPage({ tabs, listings, games: played, remark }: TabProps): ReactElement {
  const theme = useTheme();
  const games = useGames();
  const today = useToday();
  const { open } = useScreens();
  const openGame = useOpenGame();
  const showProblem = useProblemDialog()('Daily challenge');
  const { width, height } = usePageSize();
  const progress = useMemo(() => dailyProgressOf(attemptsAmong(played), today), [played, today]);
  const days = useMemo(() => daysOf(progress), [progress]);
  const { chosen, move, choose } = useListCursor(days.length);
  if (remark) {
    return (
      <RecordsPage tabs={tabs}>
        <Text>{remark}</Text>
      </RecordsPage>
    );
  }

  const date = days[chosen]!;
  const attempt = progress.scored.get(date);
  const isOver = attempt !== undefined && attempt.status !== 'playing';
  const play = (): void => openGame((saves) => games.modes.daily.open(saves, date), showProblem);
  const review = (): void => {
    const finished = games.finished(attempt!.id);
    if (finished.ok) open(<ReviewScreen reviewed={finished.value} />);
    else showProblem(finished.error);
  };
  const verb =
    attempt && !isOver ? 'carry on' : date < today ? 'practise' : isOver ? 'open' : 'play';
  const enter = isOver ? review : play;
  const keys: Binding[] = [
    ...listKeys('choose', 7, move),
    { keys: ['enter', 'space'], label: isOver ? 'review' : verb, run: enter },
    { keys: ['o'], label: verb, when: isOver, run: play },
  ];
  const pick = (day: string): void => {
    if (day === date) enter();
    else if (days.includes(day)) choose(days.indexOf(day));
  };
  const isWide = width >= LIST_WIDTH + CALENDAR_WIDTH + 2;
  const listWidth = isWide ? LIST_WIDTH : width;
  const row = (day: string): string => {
    const one = progress.scored.get(day);
    const when = day === today ? 'Today ' : formatDay(day);
    return inColumn(`${when}  ${one ? describeAttempt(one) : 'Not played'}`, listWidth - 4);
  };
  const isRecent = date > addDays(today, -7 * (CALENDAR_WEEKS - 1));
  return (
    <RecordsPage {...{ tabs, keys }} caption={tallyUncounted(listings)}>
      <Box flexShrink={0} marginBottom={Number(height > 12)}>
        <Text bold color={theme.good}>
          {describeStreak(progress)}
        </Text>
      </Box>
      <Box
        flexDirection={isWide ? 'row' : 'column-reverse'}
        flexGrow={1}
        flexBasis={0}
        columnGap={2}
        rowGap={1}
      >
        <Box
          flexDirection="column"
          width={listWidth}
          flexGrow={isWide ? 0 : 1}
          flexBasis={isWide ? listWidth : 0}
        >
          <List items={days} chosen={chosen} onClick={(at) => pick(days[at]!)}>
            {(day, isChosen) => (
              <MenuItem isChosen={isChosen}>
                {isChosen || progress.scored.has(day) ? (
                  row(day)
                ) : (
                  <Text color={theme.dim}>{row(day)}</Text>
                )}
              </MenuItem>
            )}
          </List>
        </Box>
        {(isWide || height >= 18) && (
          <Calendar
            progress={progress}
            chosen={date}
            upTo={isRecent ? today : date}
            isLarge={width >= LIST_WIDTH + LARGE_CALENDAR_WIDTH + 2 && height > 12}
            onClick={pick}
          />
        )}
      </Box>
    </RecordsPage>
  );
}
