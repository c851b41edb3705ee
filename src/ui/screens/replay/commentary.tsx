import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Grade } from '../../../analysis/grade.js';
import type { Odds } from '../../../analysis/odds.js';
import {
  describeCost,
  describeGrade,
  describePreference,
  gradeName,
} from '../../../text/reasons.js';
import { HeatLegend } from '../../board/legend.js';
import type { BoardFit } from '../../board/fit.js';
import type { Waters } from '../../board/waters.js';
import { useTheme } from '../../hooks/use-theme.js';
import type { Color } from '../../theme/colors.js';

export function colorOfGrade({ quality, reason }: Grade): Color {
  return reason ? 'bad' : quality === 1 ? 'good' : 'text';
}

/** Shows on the grid what the words say: the best shot, and what made this one costly. */
export function withGrade(waters: Waters, { best, reason }: Grade): Waters {
  return waters.with(reason?.cells ?? [], { sight: 'warning' }).with([best], { sight: 'advice' });
}

export function OddsLegend({
  odds,
  fit,
}: {
  readonly odds: Odds;
  readonly fit: BoardFit;
}): ReactElement {
  return (
    <HeatLegend subject={odds.exact ? 'Odds' : 'Est. odds'} chances={odds.chances} fit={fit} />
  );
}

/** The coach's verdict on one shot. */
export function Commentary({ grade }: { readonly grade: Grade }): ReactElement {
  const theme = useTheme();
  return (
    <Box flexDirection="column" flexShrink={0}>
      <Text>
        <Text bold color={theme[colorOfGrade(grade)]}>
          {gradeName(grade)}
          {grade.reason ? `, ${describeCost(grade)}. ` : '. '}
        </Text>
        {describeGrade(grade)}
      </Text>
      {grade.preference && <Text color={theme.dim}>{describePreference(grade)}</Text>}
    </Box>
  );
}
