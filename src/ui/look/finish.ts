import type { Settings } from '../../settings/settings.js';
import type { ColorDepth } from '../../terminal/color-depth.js';
import type { Finish } from '../../terminal/painter.js';
import { HULL_ENDS } from './paint.js';
import { COLORS, THEME_SHADES, type Shade } from './themes.js';

/** Each ASCII character, and the characters that it stands in for. */
const STAND_INS: Readonly<Record<string, string>> = {
  '-': '─–',
  '|': '│┃',
  '+': '╭╮╰╯┏┓┗┛',
  '%': '▒',
  '=': '━▅',
  '@': '■',
  '.': '·…▂',
  '<': '←◀',
  '>': '→▶',
  '^': '↑▲',
  v: '↓▼',
  '#': '█▇',
  '"': '▀',
  m: '▄▆',
  _: '▁',
  ':': '▃',
  '\\': '╲',
  '/': '╱',
  x: '×╳',
  '*': '●◆',
  o: '○',
  ' ': HULL_ENDS,
};

const ASCII_FOR = new Map(
  Object.entries(STAND_INS).flatMap(([ascii, chars]) => [...chars].map((char) => [char, ascii])),
);

/** A letter of a name loses its accent; what has no ASCII form becomes a question mark. */
function toAscii(char: string): string {
  const plain = ASCII_FOR.get(char) ?? char.normalize('NFD').charAt(0);
  return plain <= '~' ? plain : '?';
}

/** They round off a band of colour, and without one are only clutter. */
function withoutHullEnds(char: string): string | undefined {
  return HULL_ENDS.includes(char) ? ' ' : undefined;
}

/** `layer` is 30 for the text and 40 for what is behind it. */
function codeFor([hex, of256, of16]: Shade, depth: ColorDepth, layer: 30 | 40): string {
  switch (depth) {
    case 'true':
      return `${layer + 8};2;${Buffer.from(hex, 'hex').join(';')}`;
    case '256':
      return `${layer + 8};5;${of256}`;
    case '16':
      return String(of16 < 8 ? layer + of16 : layer + 52 + of16);
    case 'none':
      return '';
  }
}

export function finishFor({ theme, color, ascii }: Settings, terminalDepth: ColorDepth): Finish {
  const shades = COLORS.map((name) => THEME_SHADES[theme][name]);
  const depth = color ? terminalDepth : 'none';
  return {
    inks: shades.map((shade) => codeFor(shade, depth, 30)),
    surfaces: shades.map((shade) => codeFor(shade, depth, 40)),
    standIn: ascii ? toAscii : depth === 'none' ? withoutHullEnds : () => undefined,
  };
}
