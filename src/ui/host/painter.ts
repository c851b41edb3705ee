import type { Point } from './geometry.js';
import { endOf, type Frame, type Glyph, type Style } from './glyphs.js';
import type { Palette } from './palette.js';
import { isSimple } from './simple-text.js';

/** Changed columns that follow each other in one style. */
interface Run extends Point {
  readonly style: Style;
  text: string;
  /** The column after it; -1 where the terminal may disagree. */
  end: number;
}

// A terminal that knows these shows all of a frame at once; others ignore them.
const BEGIN_UPDATE = '\x1b[?2026h';
const END_UPDATE = '\x1b[?2026l';

const moveTo = ({ x, y }: Point): string => `\x1b[${y + 1};${x + 1}H`;

const isBlank = ({ char, effects }: Glyph): boolean => char === ' ' && !/[^12]/.test(effects);

function sameStyle(a: Style, b: Style): boolean {
  return a.background === b.background && a.foreground === b.foreground && a.effects === b.effects;
}

function looksSame(a: Glyph, b: Glyph | undefined): boolean {
  if (a === b) return true;
  if (a.char !== b?.char || a.background !== b.background) return false;
  return sameStyle(a, b) || (isBlank(a) && isBlank(b));
}

function changesIn(row: Frame[number], y: number, before: Frame[number], palette: Palette): Run[] {
  const runs: Run[] = [];
  // A terminal may draw a foreign character wider than we think, over what follows it.
  let spoiled = false;
  for (let x = 0; x < row.length; x++) {
    const glyph = row[x]!;
    if (glyph.char === '' || (!spoiled && looksSame(glyph, before[x]))) continue;
    let width = 1;
    while (row[x + width]?.char === '') width++;
    const standIn = palette.standIn(glyph.char)?.repeat(width);
    const isForeign = !standIn && !isSimple(glyph.char);
    // Or narrower: blank its columns first, and trust the cursor no further.
    const text = standIn ?? (isForeign ? ' '.repeat(width) + moveTo({ x, y }) : '') + glyph.char;
    const end = isForeign ? -1 : x + width;
    const last = runs.at(-1);
    if (last?.end === x && sameStyle(last.style, glyph)) Object.assign(last, { end }).text += text;
    else runs.push({ x, y, style: glyph, text, end });
    spoiled ||= isForeign;
  }
  return runs;
}

/** Writes only the columns that changed, at absolute positions. It never clears or scrolls. */
export class Painter {
  private shown: Frame = [];
  private palette: Palette | null = null;
  private style: Style = { foreground: '', background: '', effects: '' };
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
      this.style = { foreground: '', background: '', effects: '' };
      this.palette = palette;
    }
    const rows = frame.map((row, y) =>
      row === this.shown[y] ? [] : changesIn(row, y, this.shown[y] ?? [], palette),
    );
    this.shown = frame;
    let last: Run | undefined;
    for (const run of this.inCheapestOrder(rows)) {
      const isNext = last?.y === run.y && last.end === run.x;
      output += (isNext ? '' : moveTo(run)) + this.switchTo(run, palette) + run.text;
      last = run;
    }
    const shownCaret = caret ? `${moveTo(caret)}\x1b[?25h` : '';
    if (output || shownCaret !== this.caret) output += shownCaret || (this.caret && '\x1b[?25l');
    this.caret = shownCaret;
    return output && BEGIN_UPDATE + output + END_UPDATE;
  }

  /** A colour takes more bytes than a move, so like colours go together, the one in use first. */
  private inCheapestOrder(rows: readonly Run[][]): Run[] {
    const groups = new Map<string, Run[]>([[this.style.background, []]]);
    const inOrder: Run[] = [];
    for (const runs of rows) {
      if (runs.some((run) => run.end < 0)) inOrder.push(...runs);
      else {
        for (const run of runs) {
          const { background } = run.style;
          if (!groups.get(background)?.push(run)) groups.set(background, [run]);
        }
      }
    }
    const byForeground = (a: Run, b: Run): number =>
      Number(a.style.foreground > b.style.foreground) -
      Number(a.style.foreground < b.style.foreground);
    return [...inOrder, ...[...groups.values()].flatMap((runs) => runs.sort(byForeground))];
  }

  /** The least that must be said to draw in this run's style. */
  private switchTo({ style: wanted, text }: Run, { page }: Palette): string {
    const was = this.style;
    const isUnseen = text.trim() === '' && !/[^12]/.test(wanted.effects + was.effects);
    const background = page ? wanted.background || page.background : '';
    const foreground = page && !isUnseen ? wanted.foreground || page.foreground : was.foreground;
    const effects = isUnseen ? was.effects : wanted.effects;
    this.style = { foreground, background, effects };
    const codes = [
      ...(background === was.background ? [] : [background]),
      ...(foreground === was.foreground ? [] : [foreground]),
      ...(effects === was.effects ? [] : [...[...was.effects].map(endOf), ...effects]),
    ];
    return codes.length > 0 ? `\x1b[${codes.join(';')}m` : '';
  }
}
