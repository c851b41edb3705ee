import { Box, Text } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import { scoreOf, type Chart } from '../../../game/chart.js';
import { other, type Seat } from '../../../game/seat.js';
import { soleHuman, type MatchView } from '../../../session/match/view.js';
import { describeOutcome } from '../../../text/battle.js';
import { percent } from '../../../text/words.js';
import type { Fit } from '../../board/fit.js';
import { useTheme } from '../../context.js';
import { COACH_NOTE_ROWS, CoachNote, ResultCard } from '../../screens/game/result-card.js';
import { colorOf } from '../../theme/theme.js';

const WIDTH = 60;
const HEADINGS = ['Shots', 'Hits', 'Accuracy', 'Sunk', 'Best run'];

function figuresOf(chart: Chart): string[] {
  const { shots, hits, sunk } = scoreOf(chart);
  const runs = chart.shots
    .map(({ result }) => (result === 'miss' ? ' ' : 'x'))
    .join('')
    .split(' ');
  const best = Math.max(...runs.map((run) => run.length));
  return [
    shots,
    hits,
    shots > 0 ? percent(hits / shots) : '-',
    `${sunk}/${chart.wrecks.length}`,
    best,
  ].map(String);
}

interface BattleCardProps {
  readonly view: MatchView;
  readonly fit: Fit;
}

/** A win, a loss or a draw, with both players' figures and the coach's word. Of two at the keyboard, it is the winner's. */
export function BattleCard({ view, fit }: BattleCardProps): ReactElement {
  const theme = useTheme();
  const { game, players } = view;
  const winner = game.outcome?.winner ?? null;
  const seat = soleHuman(players) ?? winner ?? 0;

  const width = Math.min(WIDTH, fit.width);
  // It may cover the header, and as much below.
  const rows = fit.rows + 2 * Number(fit.hasHeader);
  const spare = width < WIDTH ? 0 : rows - 6 - COACH_NOTE_ROWS;
  const row = (name: ReactNode, cells: readonly string[], tone?: string): ReactElement => (
    <Box width="100%">
      <Box flexGrow={1} flexBasis={0}>
        {name}
      </Box>
      <Text color={tone}>
        {cells
          .slice(0, width < WIDTH ? 3 : undefined)
          .map((cell, at) => cell.padStart(HEADINGS[at]!.length + 2))
          .join('')}
      </Text>
    </Box>
  );
  const playerRow = (shooter: Seat): ReactElement =>
    row(
      <Text bold color={theme[colorOf(shooter)]} wrap="truncate">
        {players[shooter].name}
      </Text>,
      figuresOf(game.charts[shooter]),
    );
  return (
    <ResultCard
      result={winner === null ? 'drawn' : winner === seat ? 'won' : 'lost'}
      width={width}
      paddingY={Number(spare >= 16)}
      hasLettering={spare >= 4}
      hasShip={spare >= 10}
    >
      <Box marginTop={Number(spare >= 13)} marginBottom={Number(spare >= 11)}>
        <Text bold>{describeOutcome(view)}</Text>
      </Box>
      {row(null, HEADINGS, theme.dim)}
      {playerRow(seat)}
      {playerRow(other(seat))}
      <Box marginTop={Number(spare >= 12)}>
        <CoachNote {...{ view, seat }} width={width - 6} />
      </Box>
    </ResultCard>
  );
}
