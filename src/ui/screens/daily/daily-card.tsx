import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { MatchView } from '../../../session/match/view.js';
import type { DailyAttempt, DailyProgress } from '../../../session/modes/daily/streak.js';
import {
  againstPar,
  dailyTitle,
  describeAttempt,
  describeStreak,
  RUN_WIDTH,
} from '../../../text/modes/daily.js';
import { capitalized } from '../../../text/words.js';
import type { Fit } from '../../board/fit.js';
import { Badge } from '../../components/badge.js';
import { Panel } from '../../components/panel.js';
import { Picture } from '../../components/picture.js';
import { useTheme } from '../../hooks/use-theme.js';
import { DEFEAT, DRESSED_SHIP, SINKING_SHIP, VICTORY, waves } from '../../theme/art.js';
import { COACH_NOTE_ROWS, CoachNote } from '../review/coach-note.js';
import { Calendar, CALENDAR_WIDTH } from './calendar.js';
import { Run } from './run.js';

const WIDTH = 72;
const CALENDAR_ROWS = 7;

interface DailyCardProps {
  readonly view: MatchView;
  readonly current: DailyAttempt;
  readonly progress: DailyProgress | null;
  readonly fit: Fit;
}

/** The end of a try: the score against par, the run to share, the streak and the lesson. */
export function DailyCard({ view, current, progress, fit }: DailyCardProps): ReactElement {
  const theme = useTheme();
  const { status, par, scored } = current;
  const { shots } = view.game.charts[0];
  const isSunk = status === 'sunk';
  const color = isSunk ? 'accent' : 'bad';
  const width = Math.min(WIDTH, fit.width);
  const isWide = width === WIDTH;
  const runRows = 1 + Math.ceil(shots.length / RUN_WIDTH);
  const spare = isWide ? fit.rows - 6 - Math.max(CALENDAR_ROWS, runRows) : 0;
  const hasShip = spare >= 12 + COACH_NOTE_ROWS;
  const isRoomy = isWide && spare >= 0;
  return (
    <Panel
      heavy
      {...{ color, width }}
      title={<Text color={theme[color]}>Daily {dailyTitle(current)}</Text>}
      caption={scored && isWide ? 'A new fleet every midnight' : undefined}
      flexShrink={0}
      alignItems="center"
      paddingX={2}
      backgroundColor={theme.page}
    >
      {spare >= 4 + COACH_NOTE_ROWS && <Picture art={isSunk ? VICTORY : DEFEAT} />}
      {hasShip && <Picture art={isSunk ? DRESSED_SHIP : SINKING_SHIP} />}
      {hasShip && (
        <Text color={theme.ripple} backgroundColor={theme.water}>
          {waves(width - 6)}
        </Text>
      )}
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
              <Run shots={shots} perRow={RUN_WIDTH} size={3} />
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
          <Run shots={shots} perRow={width - 6} size={1} />
          <Text>{progress && describeStreak(progress)}</Text>
        </>
      )}
      {spare >= COACH_NOTE_ROWS && shots.length > 0 && (
        <Box marginTop={Number(spare > 4 + COACH_NOTE_ROWS)}>
          <CoachNote view={view} seat={0} width={width - 6} />
        </Box>
      )}
    </Panel>
  );
}
