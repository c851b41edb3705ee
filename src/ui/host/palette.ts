import stringWidth from 'string-width';
import type { Settings } from '../../session/settings.js';
import { codeFor, THEME_SHADES, type ColorDepth } from '../theme/colors.js';
import type { Style } from './glyphs.js';

/** How a frame's colours and characters come out on this terminal. */
export interface Palette {
  /** For whatever has no colour of its own. Null paints without any colour. */
  readonly page: Omit<Style, 'effects'> | null;
  /** What to write in each column of a character that is not to be written itself. */
  readonly standIn: (char: string) => string | undefined;
}

/** These round off a band of colour, and without one are only clutter. */
const HULL_ENDS = '▐▌';

/** Each ASCII character, and the characters that it stands in for. */
const STAND_INS: Readonly<Record<string, string>> = {
  '-': '─–',
  '|': '│┃',
  '+': '╭╮╰╯┏┓┗┛┼',
  '%': '▒',
  '=': '━▅',
  '@': '■▪',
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
  '*': '●◆★',
  o: '○☆',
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
