import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { formatCell, type Size } from '../../../game/cell.js';
import type { Shot } from '../../../game/events.js';
import type { MatchView } from '../../../session/match/view.js';
import type { DailyProgress } from '../../../session/modes/daily/streak.js';
import { describeStreak } from '../../../text/modes/daily.js';
import { count } from '../../../text/words.js';
import { FleetList } from '../../board/fleet-list.js';
import { Panel } from '../../components/panel.js';
import { useTheme } from '../../context.js';
import { Calendar, calendarKey, CALENDAR_WIDTH, LARGE_CALENDAR_WIDTH } from './calendar.js';

const MARKS = {
  miss: { mark: '·', color: 'foam', band: 'splash' },
  hit: { mark: 'x', color: 'onFlame', band: 'flame' },
  sunk: { mark: '#', color: 'onFire', band: 'fire' },
} as const;

const MARKS_KEY = Object.entries(MARKS)
  .map(([result, { mark }]) => `${mark} ${result}`)
  .join('  ');

interface ShotRunProps {
  readonly shots: readonly Shot[];
  readonly perRow: number;
  /** Columns a shot. The widest names its cell, and so is not for sharing. */
  readonly size: 1 | 3 | 6;
}

/** The misses, hits and sinkings in order. */
const ShotRun = memo(function ShotRun({ shots, perRow, size }: ShotRunProps): ReactElement {
  const theme = useTheme();
  return (
    <Text>
      {shots.map(({ result, cell }, at) => {
        const { mark, color, band } = MARKS[result];
        return (
          <Text key={at}>
            {at > 0 && at % perRow === 0 && '\n'}
            <Text color={theme[color]} backgroundColor={theme[band]}>
              {size === 6
                ? `${formatCell(cell).padEnd(4)}${mark}`
                : size === 3
                  ? ` ${mark} `
                  : mark}
            </Text>
            {size === 6 && ' '}
          </Text>
        );
      })}
    </Text>
  );
});

const FRAME_AND_PADDING = 4;
const BEFORE_THE_FIRST_SHOT =
  'Everyone gets the same fleet. Can you beat par, the shots that the best computer needs?';

interface DailyNotesProps extends Size {
  readonly view: MatchView;
  readonly progress: DailyProgress | null;
}

/** Beside the grid: the shots so far, the ships to find and the streak, as far as there is room. */
export const DailyNotes = memo(function DailyNotes(props: DailyNotesProps): ReactElement {
  const { view, progress, width, height } = props;
  const theme = useTheme();
  const { rules, charts } = view.game;
  const { shots } = charts[0];
  const score = <Text color={theme.accent}>{count(shots.length, 'shot')}</Text>;
  const room = width - FRAME_AND_PADDING;
  const fleet = (space: Size): ReactElement => (
    <FleetList {...space} rules={rules} fleet={view.fleets[1]} chart={charts[0]} />
  );
  if (room < CALENDAR_WIDTH || height < 12) {
    return (
      <Box flexDirection="column" width={width} overflowY="hidden">
        <Text bold>{score}</Text>
        {fleet({ width, height: height - 1 })}
      </Box>
    );
  }
  const isLarge = room >= LARGE_CALENDAR_WIDTH && height >= 29;
  const size = isLarge ? 6 : room >= 45 && height >= 23 ? 3 : 1;
  return (
    <Box flexDirection="column" width={width}>
      <Panel
        title={score}
        caption={shots.length > 0 ? MARKS_KEY : ''}
        flexGrow={1}
        paddingX={1}
        overflowY="hidden"
      >
        {shots.length === 0 ? (
          <Text color={theme.dim}>{BEFORE_THE_FIRST_SHOT}</Text>
        ) : (
          <ShotRun shots={shots} perRow={Math.floor(room / size)} size={size} />
        )}
      </Panel>
      <Panel title="Ships to find" flexShrink={0} paddingX={1}>
        {fleet({ width: room, height: isLarge ? 6 : 5 })}
      </Panel>
      {progress && height >= 20 && (
        <Panel
          title={describeStreak(progress).slice(0, -1)}
          caption={calendarKey(progress)}
          flexShrink={0}
          alignItems="center"
        >
          <Calendar {...{ progress, isLarge }} />
        </Panel>
      )}
    </Box>
  );
});
