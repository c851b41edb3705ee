import { useEffect, useState, type ReactElement } from 'react';
import type { Appraisal } from '../../../ai/coach/review.js';
import { reviewedFrom } from '../../../session/coach.js';
import type { MatchView } from '../../../session/match/view.js';
import type { DailyAttempt, DailyProgress } from '../../../session/modes/daily/streak.js';
import { describeOwnResult } from '../../../text/coach/result.js';
import { describeNextDaily, describePar, describeStreak } from '../../../text/modes/daily.js';
import { Gap, Lines, Paragraph } from '../../kit/index.js';
import { AppraisalNote } from '../../screens/game/coach-note.js';
import { ResultCard, type CardResult } from '../../screens/game/result-card.js';

const MINUTE_MS = 60_000;

function resultOf({ status, shots, par }: DailyAttempt): CardResult {
  if (status !== 'sunk') return 'gave-up';
  if (par === null || shots > par) return 'all-sunk';
  return shots < par ? 'under-par' : 'on-par';
}

interface DailyCardProps {
  readonly view: MatchView;
  readonly current: DailyAttempt;
  readonly progress: DailyProgress | null;
  readonly appraisal: Appraisal | undefined;
}

/** The end of an attempt: the shots against par, the coach's word, the streak and the next fleet. */
export function DailyCard({ view, current, progress, appraisal }: DailyCardProps): ReactElement {
  const [now, setNow] = useState(() => new Date());
  useEffect(() => {
    const timer = setInterval(() => setNow(new Date()), MINUTE_MS);
    return () => clearInterval(timer);
  }, []);
  return (
    <ResultCard result={resultOf(current)}>
      <Gap />
      <Paragraph isBold isCentered>
        {describeOwnResult(view)}
      </Paragraph>
      <Paragraph isCentered>{describePar(current) || 'Working out par…'}</Paragraph>
      <Gap />
      <AppraisalNote reviewed={reviewedFrom(view)} seat={0} appraisal={appraisal} />
      <Gap />
      <Lines least={2}>
        <Paragraph isBold isCentered>
          {progress && describeStreak(progress)}
        </Paragraph>
        <Paragraph tone="dim" isCentered>
          {progress && describeNextDaily(progress, now)}
        </Paragraph>
      </Lines>
    </ResultCard>
  );
}
