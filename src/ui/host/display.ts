import type { Settings } from '../../session/settings.js';
import { InputDecoder, type CursorReport } from './decoder.js';
import type { Point } from './geometry.js';
import type { Frame } from './glyphs.js';
import { isKey, type Input } from './input.js';
import { NodeTerminal } from './node-terminal.js';
import { Painter } from './painter.js';
import { paletteFor, type Palette } from './palette.js';

// East Asian terminals may draw these two columns wide. We write them, ask where the cursor went
// and erase them. On the first row, the answer could not be told from Shift+F3.
const AMBIGUOUS = '·■▀─←';
const MEASURE = `\x1b[2;1H${AMBIGUOUS}\x1b[6n\x1b[2K`;

/** A terminal as the mounted tree sees it: it shows whole frames. */
export interface Display extends Pick<NodeTerminal, 'size' | 'depth' | 'ring' | 'copy'> {
  /** Lines and blocks would take two columns, so ASCII is drawn in their place. */
  readonly ambiguousIsWide?: boolean;
  show(frame: Frame, caret: Point | null, wantsMouse: boolean, settings: Settings): void;
}

/** The tree as a display sees it. */
export interface Mounted<Ending> {
  /** All the inputs that arrived together, in order. */
  handle(inputs: readonly Input[]): void;
  /** Shows the tree as it stands, at the display's present size. */
  draw(): void;
  readonly ended: Promise<Ending>;
}

/** Decodes what the terminal sends into inputs, and paints frames on it. */
export class TerminalDisplay extends NodeTerminal implements Display {
  ambiguousIsWide = false;
  private tree: Mounted<unknown> | undefined;
  private readonly painter = new Painter();
  private readonly decoder = new InputDecoder(this, (report) => this.measured(report));
  private flushTimer: NodeJS.Timeout | undefined;
  private painted: { settings: Settings; isWide: boolean; palette: Palette } | undefined;

  /** Has the terminal from before the tree is mounted until it has ended. */
  async run<Ending>(mount: (display: Display) => Mounted<Ending>): Promise<Ending> {
    this.open({
      onData: (text) => this.receive(this.decoder.feed(text)),
      onInterrupt: () => this.receive([{ kind: 'key', name: 'ctrl-c' }]),
      onDisturbed: () => this.repaint(),
    });
    try {
      const tree = mount(this);
      this.tree = tree;
      return await tree.ended;
    } finally {
      clearTimeout(this.flushTimer);
      this.close();
    }
  }

  show(frame: Frame, caret: Point | null, wantsMouse: boolean, settings: Settings): void {
    const isWide = this.ambiguousIsWide;
    if (this.painted?.settings !== settings || this.painted.isWide !== isWide) {
      // A new palette paints the whole frame, over what the measuring leaves.
      if (!settings.ascii && (this.painted?.settings.ascii ?? true)) this.write(MEASURE);
      this.painted = { settings, isWide, palette: paletteFor(settings, this.depth, isWide) };
    }
    this.captureMouse(wantsMouse);
    this.write(this.painter.paint(frame, this.painted.palette, caret));
  }

  private repaint(): void {
    this.painter.forget();
    this.tree?.draw();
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
    this.tree?.handle(inputs);
    if (inputs.some((input) => isKey(input, 'ctrl-l'))) this.repaint();
    if (inputs.some((input) => isKey(input, 'ctrl-z'))) this.suspend();
  }
}
