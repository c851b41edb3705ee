import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Stats } from '../../../session/stats.js';
import { statsFigures } from '../../../text/stats.js';
import { percent } from '../../../text/words.js';
import { useTheme } from '../../hooks/use-theme.js';
import { sparkline } from '../../theme/art.js';

/** A record's figures, a line each. */
export function StatsFigures({
  stats,
  width,
}: {
  readonly stats: Stats;
  readonly width: number;
}): ReactElement[] {
  const theme = useTheme();
  const { trend } = stats;
  const bars = sparkline(
    trend.slice(-Math.max(5, width - 22)).map((accuracy) => accuracy / (Math.max(...trend) || 1)),
  );
  const figures = statsFigures(stats);
  if (trend.length > 1) figures.splice(3, 0, ['Trend', `${bars} ${percent(trend.at(-1)!)}`]);
  return figures.map(([label, value]) => (
    <Box key={label} flexShrink={0} flexWrap={width < 30 ? 'wrap' : 'nowrap'} columnGap={1}>
      <Box minWidth={width < 30 ? 0 : 13} flexShrink={0}>
        <Text color={theme.dim}>{label}</Text>
      </Box>
      <Text color={label === 'Trend' ? theme.good : undefined}>{value}</Text>
    </Box>
  ));
}
