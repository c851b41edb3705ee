import { useMemo, useState, type ReactElement } from 'react';
import type { Appraisal } from '../../../ai/coach/review.js';
import type { Seat } from '../../../game/seat.js';
import { reviewedFrom, type ReviewedGame } from '../../../session/coach.js';
import { soleKeyboardSeat, type MatchView } from '../../../session/match/view.js';
import { describeNextTime, describeStrength } from '../../../text/coach/lesson.js';
import { describeSkill } from '../../../text/coach/summary.js';
import { useGames } from '../../context.js';
import { useJob } from '../../hooks/use-job.js';
import { Lines, Optional, Paragraph, Text } from '../../kit/index.js';
import type { Color } from '../../theme/colors.js';

export const COACH_AT_WORK = 'The coach is looking at your shots…';

interface RemarkProps {
  readonly lead: string;
  readonly tone: Color;
  readonly children: string;
}

/** A sentence of the coach's, after a word that says which sort it is. Nothing if it is empty. */
export function Remark({ lead, tone, children }: RemarkProps): ReactElement | null {
  if (!children) return null;
  return (
    <Paragraph>
      <Text tone={tone} isBold>{`${lead}: `}</Text>
      {children}
    </Paragraph>
  );
}

interface AppraisalNoteProps {
  readonly reviewed: ReviewedGame;
  readonly seat: Seat;
  /** Missing while the coach is at work. */
  readonly appraisal: Appraisal | undefined;
}

/** One thing done well, one to do next time, and the skill. It keeps its rows while it waits. */
export function AppraisalNote({ reviewed, seat, appraisal }: AppraisalNoteProps): ReactElement {
  const { players, game } = reviewed;
  const whom = soleKeyboardSeat(players) === null ? `, ${players[seat].name}` : '';
  const hasWords = appraisal && game.charts[seat].shots.length > 0;
  return (
    <Optional>
      <Lines least={4}>
        {!appraisal && <Paragraph tone="dim">{COACH_AT_WORK}</Paragraph>}
        {hasWords && (
          <>
            <Remark lead={`Well done${whom}`} tone="good">
              {describeStrength(appraisal)}
            </Remark>
            <Remark lead="Next time" tone="accent">
              {describeNextTime(appraisal)}
            </Remark>
            <Optional>
              <Paragraph tone="dim">
                {appraisal.score !== null && describeSkill(reviewed, appraisal.score)}
              </Paragraph>
            </Optional>
          </>
        )}
      </Lines>
    </Optional>
  );
}

interface CoachNoteProps {
  readonly view: MatchView;
  readonly seat: Seat;
}

/** The coach's word on one player, for the card at the end of a game. */
export function CoachNote({ view, seat }: CoachNoteProps): ReactElement {
  const games = useGames();
  const [coach] = useState(() => games.coach(reviewedFrom(view)));
  const request = useMemo(() => coach.skillRequest(seat), [coach, seat]);
  const appraisal = useJob('skill', request).result;
  return <AppraisalNote reviewed={coach.reviewed} {...{ seat, appraisal }} />;
}
