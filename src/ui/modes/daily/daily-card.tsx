import { Box, Text } from 'ink';
import { useEffect, useState, type ReactElement } from 'react';
import type { Appraisal } from '../../../ai/coach/review.js';
import { reviewedFrom } from '../../../session/coach.js';
import { minutesToMidnight } from '../../../session/dates.js';
import type { MatchView } from '../../../session/match/view.js';
import type { DailyAttempt, DailyProgress } from '../../../session/modes/daily/streak.js';
import { describeOwnResult } from '../../../text/coach/result.js';
import { describeNextDaily, describePar, describeStreak } from '../../../text/modes/daily.js';
import type { Fit } from '../../board/fit.js';
import { useTheme } from '../../context.js';
import { AppraisalNote, COACH_NOTE_ROWS } from '../../screens/game/coach-note.js';
import { cardRows, ResultCard, type CardResult } from '../../screens/game/result-card.js';

const WIDTH = 72;
const MINUTE_MS = 60_000;
// The frame, the result, par, the streak and the next challenge. Narrow, three of them wrap.
const OWN_ROWS = { wide: 6, narrow: 9 };

function resultOf({ status, shots, par }: DailyAttempt): CardResult {
  if (status !== 'sunk') return 'gave-up';
  if (par === null || shots > par) return 'all-sunk';
  return shots < par ? 'under-par' : 'on-par';
}

function useMinutesToMidnight(): number {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), MINUTE_MS);
    return () => clearInterval(timer);
  }, []);
  return minutesToMidnight(new Date());
}

interface DailyCardProps {
  readonly view: MatchView;
  readonly current: DailyAttempt;
  readonly progress: DailyProgress | null;
  readonly appraisal: Appraisal | undefined;
  readonly fit: Fit;
}

/** The end of an attempt: the shots against par, the coach's word, the streak and the next fleet. */
export function DailyCard({
  view,
  current,
  progress,
  appraisal,
  fit,
}: DailyCardProps): ReactElement {
  const theme = useTheme();
  const minutes = useMinutesToMidnight();
  const width = Math.min(WIDTH, fit.width);
  const isWide = width === WIDTH;
  const spare = cardRows(fit) - OWN_ROWS[isWide ? 'wide' : 'narrow'] - COACH_NOTE_ROWS;
  return (
    <ResultCard
      result={resultOf(current)}
      width={width}
      hasLettering={isWide && spare >= 6}
      hasShip={isWide && spare >= 13}
    >
      <Box
        flexDirection="column"
        width={width - 6}
        marginY={Number(spare >= 2)}
        alignItems={isWide ? 'center' : 'flex-start'}
      >
        <Text bold>{describeOwnResult(view)}</Text>
        <Text>{describePar(current) || 'Working out par…'}</Text>
      </Box>
      {spare >= 0 && (
        <AppraisalNote
          reviewed={reviewedFrom(view)}
          seat={0}
          appraisal={appraisal}
          width={width - 6}
        />
      )}
      <Box
        flexDirection="column"
        width={width - 6}
        minHeight={2}
        alignItems={isWide ? 'center' : 'flex-start'}
      >
        {progress && <Text bold>{describeStreak(progress)}</Text>}
        {progress && <Text color={theme.dim}>{describeNextDaily(progress, minutes)}</Text>}
      </Box>
    </ResultCard>
  );
}
