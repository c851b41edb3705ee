import { Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { formatCell } from '../../../game/cell.js';
import type { Shot } from '../../../game/events.js';
import { useTheme } from '../../hooks/use-theme.js';

const MARKS = {
  miss: { mark: '·', color: 'foam', band: 'splash' },
  hit: { mark: 'x', color: 'onFlame', band: 'flame' },
  sunk: { mark: '#', color: 'onFire', band: 'fire' },
} as const;

interface RunProps {
  readonly shots: readonly Shot[];
  readonly perRow: number;
  /** Columns a shot. The widest names its cell, and so is not for sharing. */
  readonly size: 1 | 3 | 6;
}

/** The misses, hits and sinkings in order. */
export const Run = memo(function Run({ shots, perRow, size }: RunProps): ReactElement {
  const theme = useTheme();
  return (
    <Text>
      {shots.map(({ result, cell }, at) => {
        const { mark, color, band } = MARKS[result];
        return (
          <Text key={at}>
            {at > 0 && at % perRow === 0 && '\n'}
            <Text color={theme[color]} backgroundColor={theme[band]}>
              {size === 6
                ? `${formatCell(cell).padEnd(4)}${mark}`
                : size === 3
                  ? ` ${mark} `
                  : mark}
            </Text>
            {size === 6 && ' '}
          </Text>
        );
      })}
    </Text>
  );
});
