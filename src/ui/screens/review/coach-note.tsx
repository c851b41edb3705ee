import { Box, Text } from 'ink';
import { useMemo, useState, type ReactElement } from 'react';
import type { Seat } from '../../../game/seat.js';
import { reviewedFrom } from '../../../session/coach.js';
import type { MatchView } from '../../../session/match/view.js';
import { MISTAKE_WORDS } from '../../../text/coach/reasons.js';
import { describeLesson } from '../../../text/coach/summary.js';
import { useJob } from '../../hooks/use-job.js';
import { useRuntime } from '../../hooks/use-runtime.js';
import { useTheme } from '../../hooks/use-theme.js';
import { SkillScale } from './skill-scale.js';

export const COACH_NOTE_ROWS = 4;
// With fewer columns, only the advice fits in those rows.
const NARROW = 50;

interface CoachNoteProps {
  readonly view: MatchView;
  readonly seat: Seat;
  readonly width: number;
}

/** One player's skill and lesson, for the card at the end of a game. It keeps its rows while it waits. */
export function CoachNote({ view, seat, width }: CoachNoteProps): ReactElement {
  const theme = useTheme();
  const { games } = useRuntime();
  const [coach] = useState(() => games.coach(reviewedFrom(view)));
  const { result: skill } = useJob(
    'skill',
    useMemo(() => coach.skillRequest(seat), [coach, seat]),
  );
  return (
    <Box flexDirection="column" width={width} minHeight={COACH_NOTE_ROWS} flexShrink={0}>
      {!skill && <Text color={theme.dim}>The coach is looking at your shots…</Text>}
      {skill && skill.score !== null && (
        <>
          <SkillScale table={view} scores={[[seat, skill.score]]} width={width} label="Skill" />
          <Text color={theme.good}>
            {width < NARROW && skill.lesson
              ? MISTAKE_WORDS[skill.lesson.mistake].advice
              : describeLesson(skill)}
          </Text>
        </>
      )}
    </Box>
  );
}
