import { useState, type ReactElement } from 'react';
import type { Appraisal } from '../../../ai/coach/review.js';
import type { Seat } from '../../../game/seat.js';
import { reviewedFrom, type ReviewedGame } from '../../../session/coach.js';
import { soleKeyboardSeat, type MatchView } from '../../../session/match/view.js';
import { describeHighlight, describeLesson } from '../../../text/coach/lesson.js';
import { describeSkill } from '../../../text/coach/summary.js';
import { useGames, useSettings } from '../../context.js';
import { useJob } from '../../hooks/use-job.js';
import { Lines, Optional, Paragraph, Text, type Piece } from '../../kit/index.js';

export const COACH_AT_WORK = 'The coach is looking at your shots…';

/** A sentence of the coach's, after a word that says which sort it is. Nothing if it is empty. */
function Remark({ lead, tone, text }: Piece & { readonly lead: string }): ReactElement {
  return (
    <Paragraph>
      {text && (
        <>
          <Text tone={tone} isBold>{`${lead}: `}</Text>
          {text}
        </>
      )}
    </Paragraph>
  );
}

interface RemarksProps {
  readonly reviewed: ReviewedGame;
  readonly seat: Seat;
  readonly appraisal: Appraisal;
}

/** One thing done well and one to do next time, as far as there is anything to say. */
export function Remarks({ reviewed: { players }, seat, appraisal }: RemarksProps): ReactElement {
  const lesson = describeLesson(appraisal.lesson, useSettings().letters);
  const whom = soleKeyboardSeat(players) === null ? `, ${players[seat].name}` : '';
  return (
    <>
      <Optional>
        <Remark lead={`Well done${whom}`} tone="good" text={describeHighlight(appraisal)} />
      </Optional>
      <Remark lead={`Next time${whom}`} tone="accent" text={lesson} />
    </>
  );
}

type AppraisalNoteProps = Omit<RemarksProps, 'appraisal'> & { appraisal: Appraisal | undefined };

/** The remarks and, for a lone player, the skill. It keeps its rows while the coach is at work. */
export function AppraisalNote({ reviewed, seat, appraisal }: AppraisalNoteProps): ReactElement {
  const isAlone = soleKeyboardSeat(reviewed.players) !== null;
  const score = isAlone ? (appraisal?.score ?? null) : null;
  return (
    <Optional>
      <Lines least={isAlone ? 4 : 2}>
        {appraisal ? (
          <Remarks {...{ reviewed, seat, appraisal }} />
        ) : (
          <Paragraph tone="dim">{COACH_AT_WORK}</Paragraph>
        )}
        <Optional>
          <Paragraph tone="dim">{score !== null && describeSkill(reviewed, score)}</Paragraph>
        </Optional>
      </Lines>
    </Optional>
  );
}

/** Missing while the coach is at work. */
export function useAppraisal(view: MatchView, seat: Seat): Appraisal | undefined {
  const games = useGames();
  const [request] = useState(() => games.coach(reviewedFrom(view)).skillRequest(seat));
  return useJob('skill', request).result;
}

/** The coach's word on one player, for the card at the end of a game. */
export function CoachNote({ view, seat }: { view: MatchView; seat: Seat }): ReactElement {
  return (
    <AppraisalNote reviewed={reviewedFrom(view)} seat={seat} appraisal={useAppraisal(view, seat)} />
  );
}
