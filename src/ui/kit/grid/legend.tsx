import { Box } from 'ink';
import { createContext, useContext, type PropsWithChildren, type ReactElement } from 'react';
import { ALL_CELLS, heatColors, SHADES_SHOWN, type LegendEntry } from '../../board/cell-style.js';
import { Text } from '../text.js';
import { useTheme } from '../theme.js';
import { useWindow } from '../window.js';
import { Sea } from './sea.js';

/** How the grid on show is drawn, so that a key to it can match. */
export const IsPixelArtContext = createContext(false);

const SHAPES = {
  pixels: { width: 4, height: 2, isPixelArt: true, turned: false },
  symbols: { width: 3, height: 1, isPixelArt: false, turned: false },
};

/** What each kind of cell looks like. */
export function Legend({
  entries = ALL_CELLS,
}: {
  entries?: readonly LegendEntry[];
}): ReactElement {
  const shape = SHAPES[useContext(IsPixelArtContext) ? 'pixels' : 'symbols'];
  return (
    <Box flexWrap="wrap" columnGap={2} rowGap={shape.height - 1} flexShrink={0}>
      {entries.map(([meaning, cells]) => (
        <Box key={meaning} columnGap={1}>
          <Sea shape={shape} rows={[cells.map((style) => ({ wave: 0, ...style }))]} />
          <Text>{meaning}</Text>
        </Box>
      ))}
    </Box>
  );
}

const SHADES_FROM = 70;

/** For the end of a line: its children, and where there is room, what the shades of a heat map mean. */
export function ShadeKey({ children }: PropsWithChildren): ReactElement {
  const { hasColor } = useTheme();
  const hasRoom = useWindow().width >= SHADES_FROM;
  const shades = SHADES_SHOWN.map((level) => (
    <Text key={level} band={heatColors(level).background}>
      {' '}
    </Text>
  ));
  return (
    <Text tone="dim">
      <Text tone="text" isBold>
        {children}
      </Text>
      {hasRoom && (hasColor ? ['  low ', ...shades, ' high'] : '  higher is likelier')}
    </Text>
  );
}
