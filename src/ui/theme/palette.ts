import stringWidth from 'string-width';
import type { Settings } from '../../session/settings.js';
import type { ColorDepth } from '../host/color-depth.js';
import type { Palette } from '../host/painter.js';
import { THEME_SHADES, type Shade } from './colors.js';
import { rgbOf } from './theme.js';

/** These round off a band of colour, and without one are only clutter. */
const HULL_ENDS = '▐▌';

/** Each ASCII character, and the characters that it stands in for. */
const STAND_INS: Readonly<Record<string, string>> = {
  '-': '─–',
  '|': '│┃',
  '+': '╭╮╰╯┏┓┗┛┼',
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

/** For a terminal that draws lines, blocks and accented letters two columns wide. Other scripts stay. */
function toUnambiguous(char: string): string | undefined {
  if (char <= '~') return undefined;
  const isAmbiguous = stringWidth(char, { ambiguousIsNarrow: false }) > stringWidth(char);
  return isAmbiguous || ASCII_FOR.has(char) ? toAscii(char) : undefined;
}

/** `layer` is 30 for the text and 40 for what is behind it. */
function codeFor([hex, of256, of16 = 0]: Shade, depth: ColorDepth, layer: 30 | 40): string {
  if (depth === 'true') return `${layer + 8};2;${rgbOf(hex).join(';')}`;
  if (depth === '256') return `${layer + 8};5;${of256}`;
  return String(of16 < 8 ? layer + of16 : layer + 52 + of16);
}

export function paletteFor(
  { theme, color, ascii }: Settings,
  depth: ColorDepth,
  ambiguousIsWide = false,
): Palette {
  const { text, page } = THEME_SHADES[theme];
  const hasColor = color && depth !== 'none';
  const withoutHullEnds = (char: string): string | undefined =>
    !hasColor && HULL_ENDS.includes(char) ? ' ' : undefined;
  return {
    page: hasColor
      ? { foreground: codeFor(text, depth, 30), background: codeFor(page, depth, 40) }
      : null,
    standIn: ascii ? toAscii : ambiguousIsWide ? toUnambiguous : withoutHullEnds,
  };
}
