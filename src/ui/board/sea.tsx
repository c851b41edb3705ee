import type { ReactElement } from 'react';
import { useTheme } from '../context.js';
import type { Frame } from '../host/glyphs.js';
import { Tiles } from '../host/hooks.js';
import type { Theme } from '../theme/theme.js';
import type { CellStyle, TileShape } from './cell-style.js';
import { drawCharacters } from './characters.js';
import { drawPixels } from './pixels.js';

const MOST_TILES = 2000;

const keys = new WeakMap<object, string>();
/** By theme, then shape, then style. */
const tiles = new WeakMap<Theme, Map<string, Map<string, Frame>>>();

function keyOf(value: CellStyle | TileShape): string {
  return keys.get(value) ?? keys.set(value, JSON.stringify(value)).get(value)!;
}

/** One cell of a sea: pixel art where it is large and colourful enough, and else characters. */
export function drawTile(style: CellStyle, shape: TileShape, theme: Theme): Frame {
  const isSprite = theme.hasSprites && shape.height > 1;
  const lines = isSprite ? drawPixels(style, shape) : drawCharacters(style, shape, theme.hasColor);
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
}

/** Cells side by side, with no labels: the inside of a grid, or one ship. */
export function Sea({ rows, shape }: SeaProps): ReactElement {
  const theme = useTheme();
  return (
    <Tiles
      width={(rows[0]?.length ?? 0) * shape.width}
      height={rows.length * shape.height}
      draw={() => rows.map((row) => row.map((style) => cachedTile(style, shape, theme)))}
    />
  );
}
