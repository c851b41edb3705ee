import type { Glyph, Style } from './glyphs.js';
import { isSimple } from './simple-text.js';

export type Frame = readonly (readonly Glyph[])[];

/** How a frame's palette and characters come out on this terminal. */
export interface Finish {
  /** SGR parameters for each place in the palette; empty without colour. */
  readonly inks: readonly string[];
  readonly surfaces: readonly string[];
  /** What to write in each column of a character that is not to be written itself. */
  readonly standIn: (char: string) => string | undefined;
}

// A terminal that knows these shows all of a frame at once; others ignore them.
const BEGIN_UPDATE = '\x1b[?2026h';
const END_UPDATE = '\x1b[?2026l';

function looksSame(a: Glyph, b: Glyph | undefined): boolean {
  if (a === b) return true;
  if (a.char !== b?.char || a.surface !== b.surface) return false;
  return a.char === ' ' || (a.ink === b.ink && a.bold === b.bold);
}

/** Writes only the columns that changed, at absolute positions. It never clears or scrolls. */
export class Painter {
  private shown: Frame = [];
  private finish: Finish | null = null;
  private pen: Partial<Style> = {};

  /** Makes the next frame be painted whole, after something else has drawn on the screen. */
  forget(): void {
    this.shown = [];
    this.pen = {};
  }

  /** What to write to the terminal: nothing, if nothing changed. */
  paint(frame: Frame, finish: Finish): string {
    if (finish !== this.finish) this.forget();
    this.finish = finish;
    const reset = this.shown.length === 0 ? '\x1b[0m' : '';
    const changes = frame.map((row, y) => this.paintRow(row, y, finish)).join('');
    this.shown = frame;
    return changes && `${BEGIN_UPDATE}${reset}${changes}${END_UPDATE}`;
  }

  private paintRow(row: readonly Glyph[], y: number, finish: Finish): string {
    const before = this.shown[y];
    const moveTo = (x: number): string => `\x1b[${y + 1};${x + 1}H`;
    let output = '';
    let cursor = -1;
    // A terminal may draw a foreign character wider than we think, over what follows it.
    let spoiled = false;
    for (let x = 0; x < row.length; x++) {
      const glyph = row[x]!;
      if (glyph.char === '' || (!spoiled && looksSame(glyph, before?.[x]))) continue;
      let width = 1;
      while (row[x + width]?.char === '') width++;
      output += (cursor === x ? '' : moveTo(x)) + this.dip(glyph, finish);
      const standIn = finish.standIn(glyph.char);
      if (standIn || isSimple(glyph.char)) {
        output += standIn?.repeat(width) ?? glyph.char;
        cursor = x + width;
      } else {
        // Or narrower: blank its columns first, and trust the cursor no further.
        output += `${' '.repeat(width)}${moveTo(x)}${glyph.char}`;
        cursor = -1;
        spoiled = true;
      }
    }
    return output;
  }

  /** The least that must be said to draw in this style. */
  private dip({ char, ink, surface, bold }: Glyph, finish: Finish): string {
    const { pen } = this;
    const codes: (string | undefined)[] = [];
    if (pen.surface !== surface) codes.push(finish.surfaces[surface]);
    if (char !== ' ' && pen.ink !== ink) codes.push(finish.inks[ink]);
    if (char !== ' ' && (pen.bold ?? false) !== bold) codes.push(bold ? '1' : '22');
    this.pen = char === ' ' ? { ...pen, surface } : { ink, surface, bold };
    const said = codes.filter(Boolean).join(';');
    return said && `\x1b[${said}m`;
  }
}
