import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { ReviewedVolley } from '../../../analysis/review.js';
import type { ListedGame } from '../../../library/library.js';
import { describeOutcome, describeShot } from '../../../text/battle.js';
import { describeVerdict } from '../../../text/network.js';
import { describeChoice, describeFault } from '../../../text/review.js';
import { percent } from '../../../text/words.js';
import { Clickable } from '../../components/clickable.js';
import { useTheme } from '../../hooks/use-theme.js';
import { briefly } from '../battle/battle-log.js';

export type Replayed = Pick<ListedGame, 'game' | 'players' | 'fleets' | 'verdict'>;

interface CommentaryProps {
  readonly replayed: Replayed;
  /** Null past the last move. */
  readonly volley: ReviewedVolley | null;
  readonly order: number;
}

export function Commentary({ replayed, volley, order }: CommentaryProps): ReactElement {
  const theme = useTheme();
  const { players, verdict } = replayed;
  if (!volley) {
    return (
      <>
        <Text bold color={theme.accent}>
          {describeOutcome(replayed)}
        </Text>
        <Text>{verdict && describeVerdict(players, verdict)}</Text>
      </>
    );
  }
  const { seat, shots } = volley;
  const shown = shots[order]!;
  const salvo = (
    <Box flexWrap="wrap" columnGap={2}>
      <Text>{players[seat].name}:</Text>
      {shots.map(({ shot, chance }, at) => (
        <Text key={at} bold={at === order} color={at === order ? theme.accent : undefined}>
          {`${at === order ? '▶' : ''}${briefly(shot)} ${percent(chance)}`}
        </Text>
      ))}
    </Box>
  );
  return (
    <>
      {shots.length > 1 ? salvo : <Text>{describeShot(replayed, seat, shown.shot)}</Text>}
      <Text color={shown.quality === 1 ? theme.good : undefined}>{describeChoice(shown)}</Text>
      <Text color={theme.bad}>{describeFault(shown)}</Text>
    </>
  );
}

interface TimelineProps {
  readonly width: number;
  readonly move: number;
  readonly end: number;
  readonly onSeek: (move: number) => void;
}

export function Timeline({ width, move, end, onSeek }: TimelineProps): ReactElement {
  const theme = useTheme();
  const last = width - 1;
  const head = end === 0 ? last : Math.round((move / end) * last);
  return (
    <Clickable flexShrink={0} onClick={({ x }) => onSeek(Math.round((x / last) * end))}>
      <Text color={theme.accent}>{'━'.repeat(head)}●</Text>
      <Text color={theme.border}>{'─'.repeat(last - head)}</Text>
    </Clickable>
  );
}
