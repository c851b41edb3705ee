import type { Games, Opening } from '../session/games.js';
import type { Match } from '../session/match/match.js';
import type { Settings } from '../session/settings.js';
import { capYoungObjects, keepHeapSmall } from './heap.js';
import { colorDepthOf } from './host/color-depth.js';
import type { Input } from './host/input.js';
import { Painter, type Palette } from './host/painter.js';
import { Terminal } from './host/terminal.js';
import { mount, type Display, type Mounted } from './mount.js';
import { screenFor } from './screens/opening.js';
import { paletteFor } from './theme/palette.js';

/** Runs until the player quits. Returns the game that was open then. */
export async function runFullScreen(games: Games, opening: Opening): Promise<Match | null> {
  keepHeapSmall();
  const painter = new Painter();
  const depth = colorDepthOf(process.env, process.platform);
  let painted: { settings: Settings; isWide: boolean; palette: Palette } | undefined;
  let app: Mounted | undefined;

  const repaint = (): void => {
    painter.forget();
    app?.draw();
  };
  const onInput = (inputs: readonly Input[]): void => {
    const pressed = (name: string): boolean =>
      inputs.some((input) => input.kind === 'key' && input.name === name);
    app?.handle(inputs);
    if (pressed('ctrl-l')) repaint();
    if (pressed('ctrl-z')) terminal.suspend();
  };
  const terminal = new Terminal({ onInput, onDisturbed: repaint });
  const display: Display = {
    depth,
    get size() {
      return terminal.size;
    },
    get ambiguousIsWide() {
      return terminal.ambiguousIsWide;
    },
    show(frame, caret, wantsMouse) {
      const settings = games.settings.current();
      const isWide = terminal.ambiguousIsWide;
      if (painted?.settings !== settings || painted.isWide !== isWide) {
        // A new palette paints the whole frame, over what the measuring leaves.
        if (!settings.ascii && (painted?.settings.ascii ?? true)) terminal.measureWidths();
        painted = { settings, isWide, palette: paletteFor(settings, depth, isWide) };
      }
      capYoungObjects();
      terminal.captureMouse(wantsMouse);
      terminal.write(painter.paint(frame, painted.palette, caret));
    },
    ring: () => terminal.write('\x07'),
    // OSC 52 reaches the player's own clipboard, over SSH too.
    copy: (text) => terminal.write(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`),
  };
  terminal.open();
  try {
    app = mount(games, display, screenFor(opening));
    return await app.ended;
  } finally {
    terminal.close();
  }
}
