import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { soleKeyboardSeat, type MatchView } from '../../../session/match/view.js';
import { describeOwnResult } from '../../../text/coach/result.js';
import type { Fit } from '../../board/fit.js';
import { useTheme } from '../../context.js';
import { COACH_NOTE_ROWS, CoachNote } from '../../screens/game/coach-note.js';
import { cardRows, ResultCard } from '../../screens/game/result-card.js';
import { SeriesLine } from '../../screens/game/series-line.js';

const WIDTH = 66;
// The frame, the result and the series.
const OWN_ROWS = 4;

interface BattleCardProps {
  readonly view: MatchView;
  readonly fit: Fit;
  readonly note?: string | null | undefined;
}

/** A win, a loss or a draw, and the coach's word. Of two at the keyboard, it is the winner's. */
export function BattleCard({ view, fit, note }: BattleCardProps): ReactElement {
  const theme = useTheme();
  const winner = view.game.outcome?.winner ?? null;
  const seat = soleKeyboardSeat(view.players) ?? winner ?? 0;
  const width = Math.min(WIDTH, fit.width);
  const spare = cardRows(fit) - OWN_ROWS - COACH_NOTE_ROWS - (note ? 1 : 0);
  const hasArt = width === WIDTH;
  return (
    <ResultCard
      result={winner === null ? 'drawn' : winner === seat ? 'won' : 'lost'}
      width={width}
      paddingY={Number(spare >= 16)}
      hasLettering={hasArt && spare >= 4}
      hasShip={hasArt && spare >= 12}
    >
      <Box flexDirection="column" alignItems="center" marginY={Number(spare >= 6)}>
        <Text bold>{describeOwnResult(view)}</Text>
        <SeriesLine view={view} />
        {note && <Text color={theme.good}>{note}</Text>}
      </Box>
      <CoachNote {...{ view, seat }} width={width - 6} />
    </ResultCard>
  );
}
