import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { formatCell, type Size } from '../../../game/cell.js';
import type { Shot } from '../../../game/events.js';
import type { MatchView } from '../../../session/match/view.js';
import type { DailyAttempt, DailyProgress } from '../../../session/modes/daily/streak.js';
import {
  againstPar,
  dailyTitle,
  describeAttempt,
  describeStreak,
  RUN_WIDTH,
} from '../../../text/modes/daily.js';
import { capitalized, count } from '../../../text/words.js';
import type { Fit } from '../../board/fit.js';
import { FleetList } from '../../board/fleet-list.js';
import { Badge, Panel } from '../../components/panel.js';
import { useTheme } from '../../context.js';
import { COACH_NOTE_ROWS, CoachNote, ResultCard } from '../../screens/game/result-card.js';
import { Calendar, CALENDAR_WIDTH, LARGE_CALENDAR_WIDTH } from './calendar.js';

const MARKS = {
  miss: { mark: '·', color: 'foam', band: 'splash' },
  hit: { mark: 'x', color: 'onFlame', band: 'flame' },
  sunk: { mark: '#', color: 'onFire', band: 'fire' },
} as const;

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
          <ShotRun shots={shots} perRow={Math.floor(room / size)} size={size} />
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

const WIDTH = 72;
const CALENDAR_ROWS = 7;

interface DailyCardProps {
  readonly view: MatchView;
  readonly current: DailyAttempt;
  readonly progress: DailyProgress | null;
  readonly fit: Fit;
}

/** The end of an attempt: the score against par, the run to share, the streak and the lesson. */
export function DailyCard({ view, current, progress, fit }: DailyCardProps): ReactElement {
  const theme = useTheme();
  const { status, par, scored } = current;
  const { shots } = view.game.charts[0];
  const isSunk = status === 'sunk';

  const width = Math.min(WIDTH, fit.width);
  const isWide = width === WIDTH;
  const runRows = 1 + Math.ceil(shots.length / RUN_WIDTH);
  const spare = isWide ? fit.rows - 6 - Math.max(CALENDAR_ROWS, runRows) : 0;

  const isRoomy = isWide && spare >= 0;
  return (
    <ResultCard
      result={isSunk ? 'won' : 'lost'}
      title={`Daily ${dailyTitle(current)}`}
      caption={scored && isWide ? 'A new fleet every midnight' : undefined}
      width={width}
      hasLettering={spare >= 4 + COACH_NOTE_ROWS}
      hasShip={spare >= 12 + COACH_NOTE_ROWS}
    >
      <Box marginY={Number(isRoomy)} columnGap={2} flexWrap="wrap" justifyContent="center">
        <Text bold>{describeAttempt(current)}.</Text>
        {par === null && <Text color={theme.dim}>Working out par…</Text>}
        {par !== null && isSunk && (
          <Badge color={shots.length <= par ? 'good' : 'player1'}>
            {capitalized(againstPar(shots.length, par))}
          </Badge>
        )}
      </Box>
      {isRoomy ? (
        <Box width="100%" justifyContent="space-around">
          {shots.length > 0 && (
            <Box flexDirection="column" width={RUN_WIDTH * 3}>
              <Text bold color={theme.text}>
                Your shots, to share
              </Text>
              <ShotRun shots={shots} perRow={RUN_WIDTH} size={3} />
            </Box>
          )}
          <Box flexDirection="column" width={CALENDAR_WIDTH} height={CALENDAR_ROWS}>
            <Text bold color={theme.text}>
              {progress && describeStreak(progress)}
            </Text>
            {progress && <Calendar progress={progress} />}
          </Box>
        </Box>
      ) : (
        <>
          <ShotRun shots={shots} perRow={width - 6} size={1} />
          <Text>{progress && describeStreak(progress)}</Text>
        </>
      )}
      {spare >= COACH_NOTE_ROWS && shots.length > 0 && (
        <Box marginTop={Number(spare > 4 + COACH_NOTE_ROWS)}>
          <CoachNote view={view} seat={0} width={width - 6} />
        </Box>
      )}
    </ResultCard>
  );
}
