import type { ReactElement } from 'react';
import type { CellStyle } from '../../board/cell-style.js';
import type { Frame } from '../../host/glyphs.js';
import { Tiles } from '../../host/hooks.js';
import { useTheme, type Theme } from '../theme.js';
import { drawCharacters } from './characters.js';
import { drawPixels } from './pixels.js';
import type { TileShape } from './tile.js';

const MOST_TILES = 2000;

const keys = new WeakMap<object, string>();
/** By theme, then shape, then style. */
const tiles = new WeakMap<Theme, Map<string, Map<string, Frame>>>();

function keyOf(value: CellStyle | TileShape): string {
  return keys.get(value) ?? keys.set(value, JSON.stringify(value)).get(value)!;
}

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
  const shapes = tiles.get(theme) ?? tiles.set(theme, new Map()).get(theme)!;
  const known = shapes.get(keyOf(shape)) ?? shapes.set(keyOf(shape), new Map()).get(keyOf(shape))!;
  if (known.size >= MOST_TILES) known.clear();
  const key = keyOf(style);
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
  return (
    <Tiles
      width={width ?? (rows[0]?.length ?? 0) * shape.width}
      height={rows.length * shape.height}
      draw={() => rows.map((row) => row.map((style) => cachedTile(style, shape, theme)))}
    />
  );
}
