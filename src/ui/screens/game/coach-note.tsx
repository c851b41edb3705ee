import { Box, Text } from 'ink';
import { useMemo, useState, type ReactElement } from 'react';
import type { Appraisal } from '../../../ai/coach/review.js';
import type { Seat } from '../../../game/seat.js';
import { reviewedFrom, type ReviewedGame } from '../../../session/coach.js';
import { soleKeyboardSeat, type MatchView } from '../../../session/match/view.js';
import { describeNextTime, describeStrength } from '../../../text/coach/lesson.js';
import { describeSkill } from '../../../text/coach/summary.js';
import { useGames, useTerminalSize, useTheme } from '../../context.js';
import { useJob } from '../../hooks/use-job.js';
import type { Color } from '../../theme/colors.js';

export const COACH_NOTE_ROWS = 5;
export const COACH_AT_WORK = 'The coach is looking at your shots…';
// With fewer columns, the skill does not fit in those rows too, unless there are rows to spare.
const NARROW = 50;
const TALL = 30;

interface RemarkProps {
  readonly lead: string;
  readonly color: Color;
  readonly children: string;
}

/** A sentence of the coach's, after a word that says which sort it is. Nothing if it is empty. */
export function Remark({ lead, color, children }: RemarkProps): ReactElement | null {
  const theme = useTheme();
  if (!children) return null;
  return (
    <Text>
      <Text bold color={theme[color]}>{`${lead}: `}</Text>
      {children}
    </Text>
  );
}

interface AppraisalNoteProps {
  readonly reviewed: ReviewedGame;
  readonly seat: Seat;
  /** Missing while the coach is at work. */
  readonly appraisal: Appraisal | undefined;
  readonly width: number;
}

/** One thing done well, one to do next time, and the skill. It keeps its rows while it waits. */
export function AppraisalNote(props: AppraisalNoteProps): ReactElement {
  const { reviewed, seat, appraisal, width } = props;
  const { players, game } = reviewed;
  const theme = useTheme();
  const hasRoom = useTerminalSize().height >= TALL || width >= NARROW;
  const whom = soleKeyboardSeat(players) === null ? `, ${players[seat].name}` : '';
  return (
    <Box flexDirection="column" width={width} minHeight={COACH_NOTE_ROWS} flexShrink={0}>
      {!appraisal && <Text color={theme.dim}>{COACH_AT_WORK}</Text>}
      {appraisal && game.charts[seat].shots.length > 0 && (
        <>
          <Remark lead={`Well done${whom}`} color="good">
            {describeStrength(appraisal)}
          </Remark>
          <Remark lead="Next time" color="accent">
            {describeNextTime(appraisal)}
          </Remark>
          {hasRoom && appraisal.score !== null && (
            <Text color={theme.dim}>{describeSkill(reviewed, appraisal.score)}</Text>
          )}
        </>
      )}
    </Box>
  );
}

interface CoachNoteProps {
  readonly view: MatchView;
  readonly seat: Seat;
  readonly width: number;
}

/** The coach's word on one player, for the card at the end of a game. */
export function CoachNote({ view, seat, width }: CoachNoteProps): ReactElement {
  const games = useGames();
  const [coach] = useState(() => games.coach(reviewedFrom(view)));
  const request = useMemo(() => coach.skillRequest(seat), [coach, seat]);
  const appraisal = useJob('skill', request).result;
  return <AppraisalNote reviewed={coach.reviewed} {...{ seat, appraisal, width }} />;
}
