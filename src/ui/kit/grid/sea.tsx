import { Box } from 'ink';
import { createContext, useContext, type PropsWithChildren, type ReactElement } from 'react';
import {
  ALL_CELLS,
  heatColors,
  SHADES_SHOWN,
  type CellStyle,
  type LegendEntry,
} from '../../board/cell-style.js';
import type { Frame } from '../../host/glyphs.js';
import { Tiles } from '../../host/hooks.js';
import { Text } from '../text.js';
import { useTheme, type Theme } from '../theme.js';
import { useWindow } from '../window.js';
import { drawCharacters, drawPixels, type TileShape } from './characters.js';

const MOST_TILES = 2000;

const tiles = new WeakMap<Theme, Map<string, Frame>>();

/** One cell of a sea. */
export function drawTile(style: CellStyle, shape: TileShape, theme: Theme): Frame {
  const lines = shape.isPixelArt
    ? drawPixels(style, shape)
    : drawCharacters(style, shape, theme.hasColor);
  return lines.map((line) =>
    line.map(({ char, foreground, background, bold }) => ({
      char,
      foreground: theme.codeOf(foreground, 30),
      background: theme.codeOf(background, 40),
      effects: bold ? '1' : '',
    })),
  );
}

function cachedTile(style: CellStyle, shape: TileShape, theme: Theme): Frame {
  const known = tiles.get(theme) ?? tiles.set(theme, new Map()).get(theme)!;
  if (known.size >= MOST_TILES) known.clear();
  const key = JSON.stringify([style, shape]);
  return known.get(key) ?? known.set(key, drawTile(style, shape, theme)).get(key)!;
}

interface SeaProps {
  readonly rows: readonly (readonly CellStyle[])[];
  readonly shape: TileShape;
  /** In columns, if the last cell is to be cut short. */
  readonly width?: number;
}

/** Cells side by side, with no labels: the inside of a grid, or one ship. */
export function Sea({ rows, shape, width }: SeaProps): ReactElement {
  const theme = useTheme();
  let drawn: Frame[][] | undefined;
  return (
    <Tiles
      width={width ?? (rows[0]?.length ?? 0) * shape.width}
      height={rows.length * shape.height}
      draw={() =>
        (drawn ??= rows.map((row) => row.map((style) => cachedTile(style, shape, theme))))
      }
    />
  );
}

/** How the grid on show is drawn, if there is one, so that a key to it can match. */
export const IsPixelArtContext = createContext<boolean | undefined>(undefined);

const SHAPES = {
  pixels: { width: 4, height: 2, isPixelArt: true, turned: false },
  symbols: { width: 3, height: 1, isPixelArt: false, turned: false },
};

/** What each kind of cell looks like. */
export function Legend(props: { readonly entries?: readonly LegendEntry[] }): ReactElement {
  const { entries = ALL_CELLS } = props;
  const { hasSprites } = useTheme();
  const shape = SHAPES[(useContext(IsPixelArtContext) ?? hasSprites) ? 'pixels' : 'symbols'];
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
