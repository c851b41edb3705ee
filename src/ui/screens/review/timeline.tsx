import { Text } from 'ink';
import type { ReactElement } from 'react';
import { Clickable } from '../../components/clickable.js';
import { useTheme } from '../../hooks/use-theme.js';

interface TimelineProps {
  readonly width: number;
  readonly move: number;
  readonly end: number;
  /** The moves to mark. */
  readonly costly: readonly number[];
  readonly onSeek: (move: number) => void;
}

export function Timeline({ width, move, end, costly, onSeek }: TimelineProps): ReactElement {
  const theme = useTheme();
  const last = width - 1;
  const columnOf = (at: number): number => (end === 0 ? last : Math.round((at / end) * last));
  const head = columnOf(move);
  const marked = new Set(costly.map(columnOf));
  const charAt = (x: number): string =>
    x === head ? '●' : marked.has(x) ? '×' : x < head ? '━' : '─';
  const runs = Array.from({ length: width }, (_, x) => charAt(x))
    .join('')
    .match(/×+|─+|[━●]+/g)!;
  return (
    <Clickable flexShrink={0} onClick={({ x }) => onSeek(Math.round((x / last) * end))}>
      <Text>
        {runs.map((run, at) => (
          <Text
            key={at}
            color={run[0] === '×' ? theme.bad : run[0] === '─' ? theme.border : theme.accent}
          >
            {run}
          </Text>
        ))}
      </Text>
    </Clickable>
  );
}
