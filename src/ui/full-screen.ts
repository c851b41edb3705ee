import { setFlagsFromString } from 'node:v8';
import type { Library, Opening } from '../library/library.js';
import type { Match } from '../match/match.js';
import { colorDepthOf } from '../terminal/color-depth.js';
import type { Input } from '../terminal/input.js';
import { Painter } from '../terminal/painter.js';
import { Terminal } from '../terminal/terminal.js';
import { App, type Display } from './app.js';
import { finishFor } from './look/finish.js';

/** Runs until the player quits. Returns the game that was open then. */
export function runFullScreen(library: Library, opening: Opening): Promise<Match | null> {
  // Little outlives a frame, yet over a long game V8 would let its heap grow by 40 to 70 MB.
  setFlagsFromString('--optimize-for-size');
  const painter = new Painter();
  const depth = colorDepthOf(process.env, process.platform);
  let settings = library.settings.current();
  let finish = finishFor(settings, depth);

  return new Promise((resolve) => {
    const repaint = (): void => {
      painter.forget();
      app.refresh();
    };
    const onInput = (inputs: readonly Input[]): void => {
      const pressed = (name: string): boolean =>
        inputs.some((input) => input.kind === 'key' && input.name === name);
      app.handle(inputs);
      if (pressed('ctrl-l')) repaint();
      if (pressed('ctrl-z')) terminal.suspend();
    };
    const terminal = new Terminal({ onInput, onDisturbed: repaint });
    const display: Display = {
      get size() {
        return terminal.size;
      },
      show(frame, wantsMouse) {
        if (settings !== library.settings.current()) {
          settings = library.settings.current();
          finish = finishFor(settings, depth);
        }
        terminal.captureMouse(wantsMouse);
        terminal.write(painter.paint(frame, finish));
      },
      ring: () => terminal.write('\x07'),
      done(match) {
        terminal.close();
        resolve(match);
      },
    };
    const app = new App(library, display, opening);
    terminal.open();
    try {
      app.draw();
    } catch (error) {
      terminal.close();
      throw error;
    }
  });
}
