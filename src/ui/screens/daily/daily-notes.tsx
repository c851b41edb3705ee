import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import type { Size } from '../../../game/cell.js';
import type { MatchView } from '../../../session/match/view.js';
import type { DailyProgress } from '../../../session/modes/daily/streak.js';
import { describeStreak } from '../../../text/modes/daily.js';
import { count } from '../../../text/words.js';
import { FleetList } from '../../board/fleet-list.js';
import { Panel } from '../../components/panel.js';
import { useTheme } from '../../hooks/use-theme.js';
import { Calendar, CALENDAR_WIDTH, LARGE_CALENDAR_WIDTH } from './calendar.js';
import { Run } from './run.js';

const FRAME_AND_PADDING = 4;
const BEFORE_THE_FIRST_SHOT =
  'Everyone gets this very fleet.\nAt the end you see its par:\nthe shots that hard needs.';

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
      <Panel title={score} flexGrow={1} paddingX={1} overflowY="hidden">
        {shots.length === 0 ? (
          <Text color={theme.dim}>{BEFORE_THE_FIRST_SHOT}</Text>
        ) : (
          <Run shots={shots} perRow={Math.floor(room / size)} size={size} />
        )}
      </Panel>
      <Panel title="Ships to find" flexShrink={0} paddingX={1}>
        {fleet({ width: room, height: isLarge ? 6 : 5 })}
      </Panel>
      {progress && height >= 20 && (
        <Panel title={describeStreak(progress).slice(0, -1)} flexShrink={0} alignItems="center">
          <Calendar {...{ progress, isLarge }} />
        </Panel>
      )}
    </Box>
  );
});
