import stringWidth from 'string-width';
import { isSimple, STYLE_CODE } from './simple-text.js';

/** One column of the screen. Colours are places in a palette, which the painter resolves. */
export interface Glyph {
  /** Empty in the columns that a wide character spills into. */
  readonly char: string;
  readonly ink: number;
  readonly surface: number;
  readonly bold: boolean;
}

export type Style = Omit<Glyph, 'char'>;

const segmenter = new Intl.Segmenter();

function columnsOf(text: string): string[] {
  if (isSimple(text)) return text.split('');
  return [...segmenter.segment(text)].flatMap(({ segment }) => {
    // Ink gives every character a column at least. A control character must not get through.
    const width = /\p{Cc}/u.test(segment) ? 0 : stringWidth(segment);
    return width === 0 ? [' '] : [segment, ...new Array<string>(width - 1).fill('')];
  });
}

function restyled(style: Style, code: string, base: Style): Style {
  const [kind, , place] = code.split(';');
  switch (kind) {
    case '38':
    case '39':
      return { ...style, ink: place ? Number(place) : base.ink };
    case '48':
    case '49':
      return { ...style, surface: place ? Number(place) : base.surface };
    case '1':
    case '22':
      return { ...style, bold: kind === '1' };
    default:
      return base;
  }
}

/** Reads a line as Ink writes it, with indexed colours and bold, into its columns. */
export function parseLine(line: string, base: Style): Glyph[] {
  const glyphs: Glyph[] = [];
  let style = base;
  for (const [at, part] of line.split(STYLE_CODE).entries()) {
    if (at % 2 === 1) style = restyled(style, part, base);
    else for (const char of columnsOf(part)) glyphs.push({ char, ...style });
  }
  return glyphs;
}
