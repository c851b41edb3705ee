import { Box, Text } from 'ink';
import { useReducer, type ReactElement } from 'react';
import type { Match } from '../../../session/match/match.js';
import { addDays } from '../../../session/modes/daily/dates.js';
import type { DailyProgress } from '../../../session/modes/daily/streak.js';
import { describeAttempt, describeStreak } from '../../../text/modes/daily.js';
import { Dialog } from '../../components/dialog.js';
import { MenuDialog } from '../../components/menu-dialog.js';
import { useRuntime } from '../../hooks/use-runtime.js';
import { useScreens } from '../../hooks/use-screens.js';
import { useTerminalSize } from '../../hooks/use-terminal-size.js';
import { useTheme } from '../../hooks/use-theme.js';
import { ANY_WAY, backKey, stepOf, type Binding } from '../../keys.js';
import { Calendar, CalendarLegend, LARGE_CALENDAR_WIDTH } from './calendar.js';
import { reduceCalendar } from './reducer.js';

interface CalendarDialogProps {
  readonly progress: DailyProgress;
  readonly onOpen: (match: Match) => void;
}

/** The streak day by day, and the way to practise on an earlier fleet. */
export function CalendarDialog({ progress, onOpen }: CalendarDialogProps): ReactElement {
  const theme = useTheme();
  const dailies = useRuntime().games.modes.daily;
  const { back, openDialog } = useScreens();
  const { width, height } = useTerminalSize();
  const { today } = progress;
  const [{ chosen, upTo }, dispatch] = useReducer(reduceCalendar, { chosen: today, upTo: today });
  const choose = (date: string): void => dispatch({ date, today });
  const play = (): void => {
    const opened = dailies.open(chosen);
    if (opened.ok) onOpen(opened.value);
    else openDialog(<MenuDialog title="Daily challenge" question={opened.error} />);
  };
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
      caption={describeStreak(progress)}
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
          {`  ${one ? describeAttempt(one) : 'Not played'}.`}
        </Text>
        <CalendarLegend />
      </Box>
    </Dialog>
  );
}
