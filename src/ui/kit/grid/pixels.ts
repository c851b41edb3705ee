import { cellPixels } from '../../board/cell-pixels.js';
import type { CellStyle } from '../../board/cell-style.js';
import type { SpriteSize } from '../../board/sprites.js';
import { percentLabel, type StyledCharacter, type TileShape } from './tile.js';

/** A cell in half blocks: two pixels to a character, and so square. */
export function drawPixels(style: CellStyle, shape: TileShape): StyledCharacter[][] {
  const { heat, mark, sight } = style;
  const size = shape.width as SpriteSize;
  const { colorAt, heated } = cellPixels(style, size, shape.turned);
  // The shade says enough, but for a cell that is pointed out. A dot lets like cells be counted.
  const figure = heat && sight ? percentLabel(heat.percent, size - 2) : '·'.padStart(size / 2 - 1);
  const label = heat && !mark && size > 2 ? figure : '';
  return Array.from({ length: shape.height }, (_, line) =>
    Array.from({ length: size }, (_, x): StyledCharacter => {
      const char = line === shape.height - 2 ? label.charAt(x - 1).trim() : '';
      if (char && heated) return { char, ...heated };
      const [foreground, background] = [colorAt(x, line * 2), colorAt(x, line * 2 + 1)];
      return { char: foreground === background ? ' ' : '▀', foreground, background };
    }),
  );
}
