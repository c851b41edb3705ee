import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { percent } from '../../text/words.js';
import { useTerminalSize, useTheme } from '../context.js';
import {
  HEAT_LEVELS,
  heatColors,
  heatScaleOf,
  type CellStyle,
  type HullPart,
} from './cell-style.js';
import type { BoardFit } from './fit.js';
import { Sea } from './sea.js';

const boat = (state: HullPart['state']): Partial<CellStyle>[] =>
  [0, 1].map((step) => ({ hull: { state, kind: 'boat', length: 2, direction: 'across', step } }));

const ENTRIES: readonly (readonly [string, Partial<CellStyle>[]])[] = [
  ['untried', [{}]],
  ['miss', [{ mark: 'miss' }]],
  ['hit', [{ mark: 'hit' }]],
  ['ship', boat('afloat')],
  ['sunk', boat('wreck')],
  ['must be empty', [{ calm: true }]],
  ['in the salvo', [{ mark: 'marked' }]],
  ['aim', [{ sight: 'cursor' }]],
];

/** What each kind of cell looks like, about as this terminal draws it. */
export function Legend(): ReactElement {
  const { width, height } = useTerminalSize();
  const isRoomy = useTheme().hasSprites && width >= 94 && height >= 30;
  const shape = { ...(isRoomy ? { width: 4, height: 2 } : { width: 3, height: 1 }), turned: false };
  return (
    <Box flexWrap="wrap" columnGap={2} rowGap={Number(isRoomy)} flexShrink={0}>
      {ENTRIES.map(([meaning, cells]) => (
        <Box key={meaning} columnGap={1}>
          <Sea shape={shape} rows={[cells.map((style) => ({ wave: 0, ...style }))]} />
          <Text>{meaning}</Text>
        </Box>
      ))}
    </Box>
  );
}

interface HeatLegendProps {
  readonly subject: string;
  readonly chances: readonly number[];
  /** Of the grid that it explains. Sprites show a percentage, so their steps need no digits. */
  readonly fit: BoardFit | null;
}

/** The steps of a heat map, between the least and the greatest chance on it. It is one line of text. */
export function HeatLegend({ subject, chances, fit }: HeatLegendProps): ReactElement {
  const theme = useTheme();
  const { least, most } = heatScaleOf(chances);
  if (least === most) return <Text color={theme.dim}>{`${subject}: ${percent(most)}`}</Text>;
  const steps = Array.from({ length: HEAT_LEVELS }, (_, at) => heatColors(at + 1));
  return (
    <Text color={theme.dim}>
      {`${subject}: ${percent(least)} `}
      {steps.map(({ foreground, background }, at) => (
        <Text key={at} color={theme[foreground]} backgroundColor={theme[background]}>
          {fit?.tile.height === 1 || !theme.hasSprites ? at + 1 : ' '}
        </Text>
      ))}
      {` ${percent(most)}`}
    </Text>
  );
}
