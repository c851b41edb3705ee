import type { Point } from './geometry.js';
import { endOf, UNSTYLED, type Frame, type Glyph, type Style } from './glyphs.js';
import type { Palette } from './palette.js';
import { isSimple } from './simple-text.js';

/** A character to write. */
interface Change extends Point {
  readonly style: Style;
  readonly text: string;
  /** The column after it; -1 where the terminal may disagree. */
  readonly end: number;
  /** A colour takes more bytes than a move, so like colours go together. Empty keeps its turn. */
  readonly group: string;
}

// A terminal that knows these shows all of a frame at once; others ignore them.
const BEGIN_UPDATE = '\x1b[?2026h';
const END_UPDATE = '\x1b[?2026l';

const moveTo = ({ x, y }: Point): string => `\x1b[${y + 1};${x + 1}H`;

function isSame(a: Glyph, b: Glyph | undefined): boolean {
  if (a.char !== b?.char) return false;
  return a.background === b.background && a.foreground === b.foreground && a.effects === b.effects;
}

function changesIn(
  row: Frame[number],
  y: number,
  before: Frame[number],
  palette: Palette,
): Change[] {
  const changes: Change[] = [];
  // A terminal may draw a foreign character wider than we think, over what follows it.
  let spoiled = false;
  for (const [x, glyph] of row.entries()) {
    if (glyph.char === '' || (!spoiled && isSame(glyph, before[x]))) continue;
    let width = 1;
    while (row[x + width]?.char === '') width++;
    const standIn = palette.standIn(glyph.char)?.repeat(width);
    const isForeign = !standIn && !isSimple(glyph.char);
    spoiled ||= isForeign;
    // Or narrower: blank its columns first, and trust the cursor no further.
    const text = standIn ?? (isForeign ? ' '.repeat(width) + moveTo({ x, y }) : '') + glyph.char;
    const group = spoiled ? '' : `${glyph.background} ${glyph.foreground}`;
    changes.push({ x, y, style: glyph, text, end: isForeign ? -1 : x + width, group });
  }
  return changes;
}

const byGroup = (a: Change, b: Change): number =>
  Number(a.group > b.group) - Number(a.group < b.group);

/** Writes only the columns that changed, at absolute positions. It never clears or scrolls. */
export class Painter {
  private shown: Frame = [];
  private palette: Palette | null = null;
  private style = UNSTYLED;
  private caret = '';

  /** Makes the next frame be painted whole, after something else has drawn on the screen. */
  forget(): void {
    this.palette = null;
  }

  /** What to write to the terminal: nothing, if nothing changed. Its own cursor shows at `caret`. */
  paint(frame: Frame, palette: Palette, caret: Point | null = null): string {
    let output = '';
    if (palette !== this.palette) {
      output = '\x1b[0m';
      this.shown = [];
      this.style = UNSTYLED;
      this.palette = palette;
    }
    const changes = frame.flatMap((row, y) => changesIn(row, y, this.shown[y] ?? [], palette));
    this.shown = frame;
    let last: Change | undefined;
    for (const change of changes.sort(byGroup)) {
      const isNext = last?.y === change.y && last.end === change.x;
      output += (isNext ? '' : moveTo(change)) + this.switchTo(change.style, palette) + change.text;
      last = change;
    }
    const shownCaret = caret ? `${moveTo(caret)}\x1b[?25h` : '';
    if (output || shownCaret !== this.caret) output += shownCaret || (this.caret && '\x1b[?25l');
    this.caret = shownCaret;
    return output && BEGIN_UPDATE + output + END_UPDATE;
  }

  /** The least that must be said to draw in this style. */
  private switchTo({ effects, ...colors }: Style, { page }: Palette): string {
    const was = this.style;
    const background = page ? colors.background || page.background : '';
    const foreground = page ? colors.foreground || page.foreground : '';
    this.style = { foreground, background, effects };
    const codes = [
      ...(background === was.background ? [] : [background]),
      ...(foreground === was.foreground ? [] : [foreground]),
      ...(effects === was.effects ? [] : [...[...was.effects].map(endOf), ...effects]),
    ];
    return codes.length > 0 ? `\x1b[${codes.join(';')}m` : '';
  }
}
