import type { Size } from '../../game/cell.js';
import type { Settings } from '../../session/settings.js';
import type { ColorDepth } from '../theme/colors.js';
import { InputDecoder, type CursorReport } from './decoder.js';
import type { Point } from './geometry.js';
import type { Frame } from './glyphs.js';
import type { Input } from './input.js';
import { Painter } from './painter.js';
import { paletteFor, type Palette } from './palette.js';
import type { Terminal } from './terminal.js';

// East Asian terminals may draw these two columns wide. We write them, ask where the cursor went
// and erase them. On the first row, the answer could not be told from Shift+F3.
const AMBIGUOUS = '·■▀─←';
const MEASURE = `\x1b[2;1H${AMBIGUOUS}\x1b[6n\x1b[2K`;

/** A terminal as the mounted tree sees it: it shows whole frames. */
export interface Display extends Pick<Terminal, 'size' | 'depth' | 'ring' | 'copy'> {
  /** Lines and blocks would take two columns, so ASCII is drawn in their place. */
  readonly ambiguousIsWide?: boolean;
  show(frame: Frame, caret: Point | null, wantsMouse: boolean, settings: Settings): void;
}

export interface DisplayListener {
  /** All the inputs that arrived together, in order. */
  handle(inputs: readonly Input[]): void;
  /** Shows the tree as it stands, at the display's present size. */
  draw(): void;
}

/** Decodes what a terminal sends into inputs, and paints frames on it. */
export class TerminalDisplay implements Display {
  ambiguousIsWide = false;
  listener: DisplayListener | undefined;
  private readonly painter = new Painter();
  private readonly decoder: InputDecoder;
  private flushTimer: ReturnType<typeof setTimeout> | undefined;
  private painted: { settings: Settings; isWide: boolean; palette: Palette } | undefined;

  constructor(private readonly terminal: Terminal) {
    this.decoder = new InputDecoder(terminal, (report) => this.measured(report));
  }

  get size(): Size {
    return this.terminal.size;
  }

  get depth(): ColorDepth {
    return this.terminal.depth;
  }

  open(): void {
    this.terminal.open({
      onData: (text) => this.receive(this.decoder.feed(text)),
      onInterrupt: () => this.listener?.handle([{ kind: 'key', name: 'ctrl-c' }]),
      onDisturbed: () => this.repaint(),
    });
  }

  close(): void {
    clearTimeout(this.flushTimer);
    this.terminal.close();
  }

  show(frame: Frame, caret: Point | null, wantsMouse: boolean, settings: Settings): void {
    const { terminal, ambiguousIsWide: isWide } = this;
    if (this.painted?.settings !== settings || this.painted.isWide !== isWide) {
      // A new palette paints the whole frame, over what the measuring leaves.
      if (!settings.ascii && (this.painted?.settings.ascii ?? true)) terminal.write(MEASURE);
      this.painted = { settings, isWide, palette: paletteFor(settings, terminal.depth, isWide) };
    }
    terminal.captureMouse(wantsMouse);
    terminal.write(this.painter.paint(frame, this.painted.palette, caret));
  }

  ring(): void {
    this.terminal.ring();
  }

  copy(text: string): Promise<boolean> {
    return this.terminal.copy(text);
  }

  private repaint(): void {
    this.painter.forget();
    this.listener?.draw();
  }

  private measured({ x, y }: CursorReport): void {
    if (y !== 1 || x <= AMBIGUOUS.length) return;
    this.ambiguousIsWide = true;
    this.repaint();
  }

  private receive(inputs: readonly Input[]): void {
    clearTimeout(this.flushTimer);
    const { patienceMs } = this.decoder;
    if (patienceMs !== null) {
      this.flushTimer = setTimeout(() => this.receive(this.decoder.flush()), patienceMs);
    }
    if (inputs.length === 0) return;
    const pressed = (name: string): boolean =>
      inputs.some((input) => input.kind === 'key' && input.name === name);
    this.listener?.handle(inputs);
    if (pressed('ctrl-l')) this.repaint();
    if (pressed('ctrl-z')) this.terminal.suspend?.();
  }
}
