import stringWidth from 'string-width';
import { isSimple, STYLE_CODE } from './simple-text.js';

/** Each part is written as SGR parameters, and is empty where nothing is said. */
export interface Style {
  readonly foreground: string;
  readonly background: string;
  /** Bold, inverse and the like, a digit each. */
  readonly effects: string;
}

/** One column of the screen. */
export interface Glyph extends Style {
  /** Empty in the columns that a wide character spills into. */
  readonly char: string;
}

export type Frame = readonly (readonly Glyph[])[];

export const UNSTYLED: Style = { foreground: '', background: '', effects: '' };

const BLANK: Glyph = { char: ' ', ...UNSTYLED };

let segmenter: Intl.Segmenter | undefined;

function columnsOf(text: string): string[] {
  if (isSimple(text)) return text.split('');
  return [...(segmenter ??= new Intl.Segmenter()).segment(text)].flatMap(({ segment }) => {
    // Ink gives every character a column at least. A control character must not get through.
    const width = /\p{Cc}/u.test(segment) ? 0 : stringWidth(segment);
    return width === 0 ? [' '] : [segment, ...new Array<string>(width - 1).fill('')];
  });
}

/** The code that ends an effect. Bold and dim share theirs. */
export function endOf(effect: string): string {
  return effect === '1' ? '22' : `2${effect}`;
}

function restyled(style: Style, code: string): Style {
  if (/^[39]\d/.test(code)) return { ...style, foreground: code === '39' ? '' : code };
  if (/^(4|10)\d/.test(code)) return { ...style, background: code === '49' ? '' : code };
  if (/^0?$/.test(code)) return UNSTYLED;
  const kept = [...style.effects].filter((effect) => endOf(effect) !== code && effect !== code);
  return { ...style, effects: [...kept, code.length === 1 ? code : ''].sort().join('') };
}

/** Reads a line as Ink writes it into so many columns. */
function parseGlyphs(line: string, width: number): Glyph[] {
  const glyphs: Glyph[] = [];
  let style = UNSTYLED;
  for (const [at, part] of line.split(STYLE_CODE).entries()) {
    if (at % 2 === 1) style = restyled(style, part);
    else {
      for (const char of columnsOf(part)) {
        glyphs.push(char === ' ' && style === UNSTYLED ? BLANK : { char, ...style });
      }
    }
  }
  while (glyphs.length < width) glyphs.push(BLANK);
  glyphs.length = width;
  return glyphs;
}

const MOST_LINES = 200;
const parsed = new Map<string, readonly Glyph[]>();

/** Most lines of a frame were in the one before. */
export function glyphsOf(line: string, width: number): readonly Glyph[] {
  if (parsed.size >= MOST_LINES) parsed.clear();
  if (parsed.get(line)?.length !== width) parsed.set(line, parseGlyphs(line, width));
  return parsed.get(line)!;
}
