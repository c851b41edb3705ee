import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { formatCell, indexOf, type Cell, type Size } from '../../game/cell.js';
import { percent } from '../../text/words.js';
import { useTerminalSize, useTheme } from '../context.js';
import { HEAT_LEVELS, heatColors, type CellStyle, type HullPart } from './cell-style.js';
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

const LEAST_FOR_SHADES = 70;
const SHADES_SHOWN = [1, 4, 6, HEAT_LEVELS];

interface HeatLegendProps {
  readonly rules: Size;
  readonly chances: readonly number[];
  /** Under the cursor. */
  readonly cell: Cell | null;
}

/** The chance of one cell, and with room, what the shades mean. It is one line of text. */
export function HeatLegend({ rules, chances, cell }: HeatLegendProps): ReactElement {
  const theme = useTheme();
  const isNarrow = useTerminalSize().width < LEAST_FOR_SHADES;
  const chance = cell && `${formatCell(cell)}: ${percent(chances[indexOf(rules, cell)] ?? 0)}`;
  const shades = SHADES_SHOWN.map((level) => (
    <Text key={level} backgroundColor={theme[heatColors(level).background]}>
      {' '}
    </Text>
  ));
  return (
    <Text color={theme.dim}>
      <Text bold color={theme.text}>
        {chance}
      </Text>
      {!isNarrow &&
        (theme.hasColor ? (
          <>
            {'  low '}
            {shades} high
          </>
        ) : (
          '  1 low, 9 high'
        ))}
    </Text>
  );
}
