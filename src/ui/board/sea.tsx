import { Box, renderToString, type DOMElement } from 'ink';
import { useRef, type ReactElement, type RefObject } from 'react';
import { placeOf, type Place } from '../geometry.js';
import { useIsOnTop } from '../hooks/use-keys.js';
import { useLatest, useRegister, useRuntime } from '../hooks/use-runtime.js';
import { useTheme } from '../hooks/use-theme.js';
import { parseGlyphs, type Frame, type Glyph } from '../host/glyphs.js';
import type { Theme } from '../theme/theme.js';
import type { CellStyle, TileShape } from './cell-style.js';
import { Tile } from './tile.js';

// The one exception to the live tree. Ink rebuilds its whole frame on each commit, and a sea would be
// most of that work. So the tree leaves an empty box, and each tile is rendered by Ink apart, kept
// by its value, and pasted in.

interface SeaProps {
  readonly rows: readonly (readonly CellStyle[])[];
  readonly shape: TileShape;
}

export interface PlacedSea extends SeaProps {
  readonly box: RefObject<DOMElement | null>;
  readonly theme: Theme;
  readonly isOnTop: boolean;
}

const MOST_TILES = 2000;

const keys = new WeakMap<object, string>();
/** By theme, then shape, then style. */
const tiles = new WeakMap<Theme, Map<string, Map<string, Frame>>>();

export function Sea({ rows, shape }: SeaProps): ReactElement {
  const box = useRef<DOMElement>(null);
  const sea = { rows, shape, box, theme: useTheme(), isOnTop: useIsOnTop() };
  useRegister(useRuntime().seas, useLatest(sea));
  const width = (rows[0]?.length ?? 0) * shape.width;
  return <Box ref={box} width={width} height={rows.length * shape.height} flexShrink={0} />;
}

function keyOf(value: object): string {
  const known = keys.get(value);
  if (known) return known;
  const key = JSON.stringify(value, (_, part: unknown) => {
    const isData = typeof part !== 'function' && !(part instanceof Map || part instanceof Set);
    if (isData) return part;
    throw new Error('A tile is kept by its value, so it must be plain data.');
  });
  keys.set(value, key);
  return key;
}

export function renderTile(style: CellStyle, shape: TileShape, theme: Theme): Frame {
  const shapes = tiles.get(theme) ?? tiles.set(theme, new Map()).get(theme)!;
  const known = shapes.get(keyOf(shape)) ?? shapes.set(keyOf(shape), new Map()).get(keyOf(shape))!;
  const key = keyOf(style);
  const kept = known.get(key);
  if (kept) return kept;
  const text = renderToString(<Tile {...{ style, shape, theme }} />, { columns: shape.width });
  const tile = text.split('\n').map((line) => parseGlyphs(line, shape.width));
  if (text === '' || tile.length !== shape.height) {
    throw new Error('A tile must fill its cell, and cannot be rendered while React is at work.');
  }
  if (known.size >= MOST_TILES) known.clear();
  known.set(key, tile);
  return tile;
}

/** Whatever Ink has drawn over a sea, such as a dialog, stays on top of it. */
export function pasteSeas(frame: Frame, seas: Iterable<RefObject<PlacedSea>>): Frame {
  const pasted = frame.map((row) => row.slice());
  const places = new Map<DOMElement, Place>();
  for (const { current: sea } of seas) {
    const place = placeOf(sea.box.current, places);
    // Within a dialog, there is no telling its own colour from that of another dialog above it.
    if (!place || (place.isFilled && !sea.isOnTop)) continue;
    const isFree = (glyph?: Glyph): boolean =>
      glyph?.char === ' ' && (place.isFilled || glyph.background === '');
    let y = place.y;
    for (const styles of sea.rows) {
      const row = styles.map((style) => renderTile(style, sea.shape, sea.theme));
      for (let line = 0; line < sea.shape.height; line++, y++) {
        if (y < place.top || y >= Math.min(place.bottom, frame.length)) continue;
        const glyphs = pasted[y]!;
        let x = place.x;
        for (const tile of row) {
          for (const glyph of tile[line]!) if (isFree(glyphs[x++])) glyphs[x - 1] = glyph;
        }
      }
    }
  }
  return pasted;
}
