import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { PlayerSummary, Review, ReviewedShot, ShotPlace } from '../../../analysis/review.js';
import { formatCell } from '../../../game/cell.js';
import { SEATS, type Seat } from '../../../game/seat.js';
import type { Table } from '../../../text/battle.js';
import {
  describeFault,
  describeLuck,
  describeQuality,
  describeSummary,
  qualityOverTime,
} from '../../../text/review.js';
import { Clickable } from '../../components/clickable.js';
import { useDialogWidth } from '../../components/dialog.js';
import { ScrollDialog } from '../../components/scroll-dialog.js';
import { useScreens } from '../../hooks/use-screens.js';
import { useTheme } from '../../hooks/use-theme.js';
import type { Binding } from '../../keys.js';
import { sparkline } from '../../theme/art.js';
import { colorOf } from '../../theme/theme.js';

/** Player 1's worst shots, then Player 2's. */
export function worstOf(review: Review | null): ReviewedShot[] {
  return review?.players.flatMap((player) => player.worst) ?? [];
}

export function worstKeys(review: Review | null, jump: (to: ShotPlace) => void): Binding {
  const worst = worstOf(review);
  const keys = worst.map((_, at) => `${at + 1}`);
  const run = (key: string): void => jump(worst[Number(key) - 1]!);
  return {
    keys,
    caption: `1-${keys.length}`,
    label: 'go to that worst shot',
    when: keys.length > 0,
    run,
  };
}

function QualityChart({ summary, width }: { summary: PlayerSummary; width: number }): ReactElement {
  const theme = useTheme();
  const qualities = qualityOverTime(summary, width);
  const columns = Math.min(3, Math.floor(width / qualities.length));
  return (
    <Text>
      {qualities.map((quality, at) => (
        <Text key={at} color={quality < 0.5 ? theme.bad : theme.good}>
          {sparkline([quality]).repeat(columns)}
        </Text>
      ))}
    </Text>
  );
}

/** One player's figures in brief, beside or under their grid. */
export function SummaryNotes({
  review,
  seat,
  width,
}: {
  review: Review;
  seat: Seat;
  width: number;
}): ReactElement {
  const theme = useTheme();
  const summary = review.players[seat];
  if (summary.shots.length === 0) return <Text>{describeQuality(summary)}</Text>;
  return (
    <Box flexDirection="column" flexShrink={0}>
      <Text>{describeQuality(summary)}</Text>
      <Text color={theme.dim}>{describeLuck(summary)}</Text>
      <QualityChart summary={summary} width={width} />
      <Box flexWrap="wrap" columnGap={2}>
        {summary.worst.length > 0 && <Text color={theme.dim}>Worst:</Text>}
        {summary.worst.map((shot, at) => (
          <Text key={at}>
            <Text bold color={theme.accent}>
              {worstOf(review).indexOf(shot) + 1}
            </Text>{' '}
            {formatCell(shot.shot.cell)}
          </Text>
        ))}
      </Box>
    </Box>
  );
}

interface SummaryDialogProps extends Pick<Table, 'players'> {
  readonly review: Review;
  readonly onJump: (to: ShotPlace) => void;
}

/** Each player's figures and worst shots, in full. */
export function SummaryDialog({ players, review, onJump }: SummaryDialogProps): ReactElement {
  const theme = useTheme();
  const { back } = useScreens();
  const width = useDialogWidth(66);
  const jump = (to: ShotPlace): void => {
    back();
    onJump(to);
  };
  return (
    <ScrollDialog
      title="Summary"
      width={width}
      keys={[worstKeys(review, jump), { keys: ['s'], run: back }]}
    >
      {SEATS.map((seat) => (
        <Box key={seat} flexDirection="column" marginTop={seat}>
          <Text bold color={theme[colorOf(seat)]}>
            {players[seat].name}
          </Text>
          <Text>{describeSummary(review.players[seat])}</Text>
          <QualityChart summary={review.players[seat]} width={width} />
          {review.players[seat].worst.map((shot, at) => (
            <Clickable key={at} onClick={() => jump(shot)}>
              <Box width={3} flexShrink={0}>
                <Text bold color={theme.accent}>
                  {worstOf(review).indexOf(shot) + 1}
                </Text>
              </Box>
              <Text>{`Move ${shot.move + 1}: ${describeFault(shot)}`}</Text>
            </Clickable>
          ))}
        </Box>
      ))}
    </ScrollDialog>
  );
}
