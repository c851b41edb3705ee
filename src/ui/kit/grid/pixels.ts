import { drawnHeading } from '../../../game/weapons.js';
import type { Color } from '../../theme/colors.js';
import { heatColors, type CellStyle, type HullPart } from '../../board/cell-style.js';
import { isDrawnAcross, percentLabel, type StyledCharacter, type TileShape } from './tile.js';
import {
  hullArt,
  SPRITE_COLORS,
  SPRITES,
  SPRITE_SIZES,
  type SpriteName,
  type SpriteSize,
} from '../../board/sprites.js';

/** The letter of a sprite's pixel, by column and row. */
type Layer = (x: number, y: number) => string;

const FILLS = { cursor: 'accent', advice: 'good', warning: 'bad', clue: 'text' } as const;
const BURNT: Readonly<Record<string, string>> = { h: 'R', w: 'R', o: 'R', p: 'D', t: 'D', u: '.' };

/** The same hull burnt out, or as the ship in hand. `along` and `across` are the ship's own way. */
function repainted(pixel: string, { state }: HullPart, along: number, across: number): string {
  if (state === 'afloat' || pixel === '.') return pixel;
  if (state === 'wreck') {
    const scar = (along * 5 + across * 7) % 17;
    const isInboard = across > 0 && across < 4 && pixel !== 'u';
    if (scar === 3 && isInboard) return 'f';
    if (scar < 2) return isInboard ? 'K' : '.';
    return BURNT[pixel] ?? (pixel === 'd' ? 'D' : 'K');
  }
  if (pixel === 'u') return '.';
  if (state === 'clash') return (along + across) % 3 === 0 ? '.' : '!';
  return 'hwod'.includes(pixel) ? 'G' : pixel;
}

/** A ship drawn down has its bow at the top. */
function hullLayer(hull: HullPart, shape: TileShape, size: SpriteSize): Layer {
  const art = hullArt(hull.kind, hull.length, size);
  const isAcross = isDrawnAcross(hull, shape);
  return (x, y) => {
    const along = isAcross ? hull.step * size + x : (hull.length - hull.step) * size - 1 - y;
    const across = isAcross ? y : x;
    return repainted(art[across]!.charAt(along), hull, along, across);
  };
}

/** A cell in half blocks: two pixels to a character, and so square. */
export function drawPixels(style: CellStyle, shape: TileShape): StyledCharacter[][] {
  const { wave, dry, calm, heat, hull, mark, effect, sight } = style;
  const size = shape.width as SpriteSize;
  const sprite = (name: string): Layer => {
    const rows = SPRITES[name as SpriteName][SPRITE_SIZES.indexOf(size)]!.split(' ');
    if (name === 'path' || name === 'missile0') {
      const heading = drawnHeading(style.heading ?? 'down', shape.turned);
      return (x, y) => {
        const [along, across] = heading === 'down' || heading === 'up' ? [y, x] : [x, y];
        return rows[heading === 'up' || heading === 'left' ? size - 1 - along : along]!.charAt(
          across,
        );
      };
    }
    // Flames lean either way, by the cell alone.
    return (x, y) => rows[y]!.charAt(name === 'hit' && wave % 2 ? size - 1 - x : x);
  };
  // A thin sight would be lost among the shades, so on open water it fills its cell.
  const isFilled = sight && (heat || (sight !== 'cursor' && !mark && !hull));
  const layers = [
    sight && sprite(sight),
    effect ? sprite(effect.name + effect.frame) : mark && sprite(mark),
    hull && hullLayer(hull, shape, size),
    !calm &&
      !heat &&
      !mark &&
      !hull &&
      !isFilled &&
      size > (sight ? 4 : 2) &&
      sprite(`wave${wave}`),
  ].filter((layer) => typeof layer === 'function');
  const heated = isFilled
    ? ({ foreground: 'onAccent', background: FILLS[sight] } as const)
    : heat && heatColors(heat.level);
  const open = sight === 'cursor' ? 'underSight' : calm ? 'calm' : wave % 2 ? 'swell' : 'water';
  const colorAt = (x: number, y: number): Color => {
    const pixel = layers.map((layer) => layer(x, y)).find((letter) => letter !== '.');
    if (dry && (!pixel || pixel === 'u')) return 'page';
    return SPRITE_COLORS[pixel ?? ''] ?? heated?.background ?? open;
  };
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
