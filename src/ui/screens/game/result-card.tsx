import { Box, Text } from 'ink';
import { useMemo, useState, type ReactElement } from 'react';
import type { Seat } from '../../../game/seat.js';
import { reviewedFrom } from '../../../session/coach.js';
import type { MatchView } from '../../../session/match/view.js';
import { MISTAKE_WORDS } from '../../../text/coach/reasons.js';
import { describeLesson } from '../../../text/coach/summary.js';
import { Panel, type PanelProps } from '../../components/panel.js';
import { Picture, Waves } from '../../components/picture.js';
import { SkillScale } from '../../components/skill-scale.js';
import { useGames, useTheme } from '../../context.js';
import { useJob } from '../../hooks/use-job.js';
import { DEFEAT, DRAW, DRESSED_SHIP, SINKING_SHIP, VICTORY } from '../../theme/art.js';

const CARDS = {
  won: { word: 'Victory', color: 'accent', lettering: VICTORY, ship: DRESSED_SHIP },
  lost: { word: 'Defeat', color: 'bad', lettering: DEFEAT, ship: SINKING_SHIP },
  drawn: { word: 'Draw', color: 'hull', lettering: DRAW, ship: DRESSED_SHIP },
} as const;

interface ResultCardProps extends Pick<PanelProps, 'caption' | 'paddingY' | 'children'> {
  readonly result: keyof typeof CARDS;
  /** In place of the word for the result. */
  readonly title?: string;
  readonly width: number;
  /** Whether there is room for the word in large letters, and for a picture. */
  readonly hasLettering: boolean;
  readonly hasShip: boolean;
}

/** The frame and the art of the card that ends a game. Each mode puts its own figures below them. */
export function ResultCard(props: ResultCardProps): ReactElement {
  const { result, title, width, hasLettering, hasShip, children, ...panel } = props;
  const { word, color, lettering, ship } = CARDS[result];
  const theme = useTheme();
  return (
    <Panel
      heavy
      {...{ color, width, ...panel }}
      title={<Text color={theme[color]}>{title ?? word}</Text>}
      flexShrink={0}
      alignItems="center"
      paddingX={2}
      backgroundColor={theme.page}
    >
      {hasLettering && <Picture art={lettering} />}
      {hasShip && <Picture art={ship} />}
      {hasShip && <Waves width={width - 6} />}
      {children}
    </Panel>
  );
}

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
  const games = useGames();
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
          <SkillScale reviewed={view} scores={[[seat, skill.score]]} width={width} label="Skill" />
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
