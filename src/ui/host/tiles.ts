import type { DOMElement } from 'ink';
import type { RefObject } from 'react';
import { placeOf, type BoxPlace } from './geometry.js';
import type { Frame, Glyph } from './glyphs.js';

// The one exception to the live tree. Ink rebuilds its whole frame on each commit, and a grid's cells
// would be most of that work. So the tree leaves an empty box, and they are pasted into the frame.

export interface PlacedTiles {
  readonly box: RefObject<DOMElement | null>;
  /** Rows of tiles, all of one size. It is called only for a frame that is shown. */
  readonly draw: () => readonly (readonly Frame[])[];
  readonly isOnTop: boolean;
}

/** Whatever Ink has drawn over the tiles, such as a dialog, stays on top of them. */
export function pasteTiles(frame: Glyph[][], boxes: Iterable<RefObject<PlacedTiles>>): void {
  const places = new Map<DOMElement, BoxPlace>();
  for (const { current: tiles } of boxes) {
    const place = placeOf(tiles.box.current, places);
    // Within a dialog, there is no telling its own colour from that of another dialog above it.
    if (!place || (place.isFilled && !tiles.isOnTop)) continue;
    const isFree = (glyph?: Glyph): boolean =>
      glyph?.char === ' ' && (place.isFilled || glyph.background === '');
    let y = place.y;
    for (const row of tiles.draw()) {
      for (let line = 0; line < (row[0]?.length ?? 0); line++, y++) {
        if (y < place.top || y >= Math.min(place.bottom, frame.length)) continue;
        const glyphs = frame[y]!;
        let x = place.x;
        for (const tile of row) {
          for (const glyph of tile[line]!) {
            if (x < place.x + place.width && isFree(glyphs[x])) glyphs[x] = glyph;
            x++;
          }
        }
      }
    }
  }
}
