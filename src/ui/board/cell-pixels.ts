import { drawnHeading } from '../../game/weapons.js';
import type { Color } from '../theme/colors.js';
import { heatColors, isDrawnAcross, type CellStyle, type HullPart } from './cell-style.js';
import {
  hullArt,
  SPRITE_COLORS,
  SPRITE_SIZES,
  SPRITES,
  type SpriteName,
  type SpriteSize,
} from './sprites.js';

/** The letter of a sprite's pixel, by column and row. */
type Layer = (x: number, y: number) => string;

const FILLS = { cursor: 'accent', advice: 'good', warning: 'bad', clue: 'text' } as const;
const BURNT: Readonly<Record<string, string>> = { h: 'R', w: 'R', o: 'R', p: 'D', t: 'D', u: '.' };
const GILDED: Readonly<Record<string, string>> = { h: 'y', w: 'y', o: 'y', p: 'y', t: 'y', d: 'f' };

/** The same hull burnt out, in gold, or as the ship in hand. `along` and `across` are the ship's own way. */
function repainted(pixel: string, { state }: HullPart, along: number, across: number): string {
  if (state === 'afloat' || pixel === '.') return pixel;
  if (state === 'wreck') {
    const scar = (along * 5 + across * 7) % 17;
    const isInboard = across > 0 && across < 4 && pixel !== 'u';
    if (scar === 3 && isInboard) return 'f';
    if (scar < 2) return isInboard ? 'K' : '.';
    return BURNT[pixel] ?? (pixel === 'd' ? 'D' : 'K');
  }
  if (state === 'gilded') return GILDED[pixel] ?? pixel;
  if (pixel === 'u') return '.';
  if (state === 'clash') return (along + across) % 3 === 0 ? '.' : '!';
  return 'hwod'.includes(pixel) ? 'G' : pixel;
}

/** A ship drawn down has its bow at the top. */
function hullLayer(hull: HullPart, turned: boolean, size: SpriteSize): Layer {
  const art = hullArt(hull.kind, hull.length, size);
  const isAcross = isDrawnAcross(hull, turned);
  return (x, y) => {
    const along = isAcross ? hull.step * size + x : (hull.length - hull.step) * size - 1 - y;
    const across = isAcross ? y : x;
    return repainted(art[across]!.charAt(along), hull, along, across);
  };
}

interface CellPixels {
  /** `page` where nothing is drawn. */
  readonly colorAt: (x: number, y: number) => Color;
  /** The colours for a figure on it, if it is shaded or filled. */
  readonly heated: ReturnType<typeof heatColors> | undefined;
}

/** A cell as a square of so many pixels a side. `turned` if letters run down the side. */
export function cellPixels(style: CellStyle, size: SpriteSize, turned: boolean): CellPixels {
  const { wave, dry, calm, heat, hull, mark, effect, sight } = style;
  const sprite = (name: string): Layer => {
    const rows = SPRITES[name as SpriteName][SPRITE_SIZES.indexOf(size)]!.split(' ');
    if (name === 'path' || name === 'missile0') {
      const heading = drawnHeading(style.heading ?? 'down', turned);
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
    hull && hullLayer(hull, turned, size),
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
  return { colorAt, heated };
}
