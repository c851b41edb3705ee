import chalk from 'chalk';
import { createContext, useContext } from 'react';
import type { Settings } from '../../session/settings.js';
import {
  codeFor,
  rgbOf,
  THEME_SHADES,
  type Color,
  type Shade,
  type ColorDepth,
} from '../theme/colors.js';

/** Each colour as Ink's `color` and `backgroundColor` take it, fit for this terminal. */
export type Theme = Readonly<Record<Color, string>> & {
  readonly hasColor: boolean;
  /** Whether half blocks come out as they are. */
  readonly hasBlocks: boolean;
  /** Whether there are colours and characters enough for pixel art. */
  readonly hasSprites: boolean;
  /** The terminal's own code for a colour, for what is drawn without Ink. */
  readonly codeOf: (color: Color, layer: 30 | 40) => string;
};

// Ink would go by the environment, though a theme names only colours that the terminal has.
chalk.level = 3;

const BASIC = ['black', 'red', 'green', 'yellow', 'blue', 'magenta', 'cyan', 'white'];
const FADED_SHARE = 0.3;

/** Most of the way to the colour of the page; among the 256, to a grey as bright. */
function fade([hex, , of16]: Shade, [page, of256]: Shade): Shade {
  const behind = rgbOf(page);
  const rgb = rgbOf(hex).map((part, at) => behind[at]! + (part - behind[at]!) * FADED_SHARE);
  const grey = 232 + Math.round(((rgb[0]! + rgb[1]! + rgb[2]!) / 3 - 8) / 10);
  const faded = rgb.map((part) => Math.trunc(part).toString(16).padStart(2, '0')).join('');
  return [faded, hex === page ? of256 : Math.min(255, grey), of16];
}

/** With no colour, the painter drops these; they still make a dialog cover what is behind it. */
function inkColor([hex, of256, of16 = 0]: Shade, depth: ColorDepth): string {
  if (depth === 'true') return `#${hex}`;
  return depth === '256' ? `ansi256(${of256})` : `${BASIC[of16 % 8]}${of16 < 8 ? '' : 'Bright'}`;
}

/** A `faded` theme is for what lies behind a dialog. */
export function themeFor(
  { theme, color, ascii }: Pick<Settings, 'theme' | 'color' | 'ascii'>,
  depth: ColorDepth,
  faded = false,
): Theme {
  const shades = THEME_SHADES[theme];
  const shadeOf = (name: Color): Shade => (faded ? fade(shades[name], shades.page) : shades[name]);
  const colors = (Object.keys(shades) as Color[]).map((name) => [
    name,
    inkColor(shadeOf(name), depth),
  ]);
  const hasSprites = color && !ascii && (depth === 'true' || depth === '256');
  return {
    ...(Object.fromEntries(colors) as Record<Color, string>),
    hasColor: color && depth !== 'none',
    hasBlocks: !ascii,
    hasSprites,
    codeOf: (name, layer) => codeFor(shadeOf(name), depth, layer),
  };
}

export const ThemeContext = createContext<Theme>(null!);

export function useTheme(): Theme {
  return useContext(ThemeContext);
}
