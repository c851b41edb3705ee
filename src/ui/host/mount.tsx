import { render, renderToString, type RenderOptions } from 'ink';
import { useSyncExternalStore, type ReactElement } from 'react';
import type { Size } from '../../game/cell.js';
import type { Settings } from '../../session/settings.js';
import type { Display, DisplayListener } from './display.js';
import { placeOf } from './geometry.js';
import { parseGlyphs, type Frame } from './glyphs.js';
import type { Input } from './input.js';
import { KeyRouter } from './key-router.js';
import { RuntimeContext, type Runtime } from './runtime.js';
import type { ColorDepth } from './terminal.js';
import { pasteTiles } from './tiles.js';

/** What the host tells the root of the tree, anew before each key. */
export interface RootProps extends Size {
  readonly depth: ColorDepth;
  /** Ink draws nothing of a root with no height, yet the tree below it is laid out and alive. */
  readonly isHidden: boolean;
  readonly settings: Settings;
  /** By the setting, or because the terminal leaves no choice. */
  readonly ascii: boolean;
  readonly strayLetter: string | null;
}

interface Application<Ending> {
  readonly settings: () => Settings;
  readonly root: (props: RootProps) => ReactElement;
  /** Asked as the player quits, while the tree still stands. */
  readonly onQuit: () => Ending;
}

export interface Mounted<Ending> extends DisplayListener {
  readonly ended: Promise<Ending>;
}

/**
 * Stands in for React's `flushSync`, which Ink does not export. Any synchronous render also does
 * the urgent work of every other root, so rendering nothing is enough.
 */
function flushUpdates(): void {
  renderToString(null);
}

/** Mounts the one live tree, and draws it. */
export function mount<Ending>(display: Display, app: Application<Ending>): Mounted<Ending> {
  const waiting: Input[] = [];
  let state: 'shown' | 'hidden' | 'waiting' | 'ended' = 'shown';
  let text = '';
  let isPainted = false;
  let rows = new Map<string, Frame[number]>();
  let quit = (): void => {};
  const runtime: Runtime = {
    display,
    keyboard: new KeyRouter(),
    quit: () => quit(),
    pressNext: (name) => waiting.unshift({ kind: 'key', name }),
    tiles: new Set(),
    carets: new Set(),
    textToSelect: new Set(),
  };

  // In debug mode Ink hands over each frame whole, with no clearing and no throttle.
  const stdout = {
    columns: 0,
    write(frame: string): void {
      [text, isPainted] = [frame, false];
      // After the commit, whose effects say where the tiles and the caret are.
      queueMicrotask(paint);
    },
    on(): void {},
    off(): void {},
  };

  function paint(): void {
    if (isPainted || state === 'hidden' || state === 'ended') return;
    isPainted = true;
    const { width, height } = display.size;
    const lines = text.split('\n');
    const known = rows;
    rows = new Map();
    const frame = Array.from({ length: height }, (_, y) => {
      const line = lines[y] ?? '';
      const row = known.get(line);
      return rows.set(line, row?.length === width ? row : parseGlyphs(line, width)).get(line)!;
    });
    const place = placeOf([...runtime.carets].at(-1)?.current);
    const caret = place && { x: place.x, y: place.y };
    const settings = app.settings();
    const wantsMouse = settings.mouse && runtime.textToSelect.size === 0;
    display.show(pasteTiles(frame, runtime.tiles), caret, wantsMouse, settings);
  }

  function readProps(): RootProps {
    const { width, height } = display.size;
    stdout.columns = width;
    const { strayLetter } = runtime.keyboard;
    const settings = app.settings();
    const ascii = settings.ascii || display.ambiguousIsWide === true;
    return {
      width,
      height,
      depth: display.depth,
      settings,
      ascii,
      strayLetter,
      isHidden: state === 'hidden',
    };
  }

  let props = readProps();
  let onProps = (): void => {};
  const subscribe = (listener: () => void) => {
    onProps = listener;
    return () => {};
  };
  const Root = (): ReactElement => (
    <RuntimeContext value={runtime}>
      {app.root(useSyncExternalStore(subscribe, () => props))}
    </RuntimeContext>
  );
  const options = { debug: true, patchConsole: false, exitOnCtrlC: false };
  const ink = render(<Root />, {
    stdout: stdout as unknown as RenderOptions['stdout'],
    isScreenReaderEnabled: false,
    ...options,
  });

  /** Commits all that is pending, now. Ink's `rerender` would renew a context that every box reads. */
  function commit(): void {
    props = readProps();
    onProps();
    flushUpdates();
  }

  function draw(): void {
    if (state === 'ended') return;
    commit();
    isPainted = false;
    paint();
  }

  /** Each input meets the tree as the one before left it, but only the last is drawn. */
  function work(): void {
    while (waiting.length > 0 && (state === 'shown' || state === 'hidden')) {
      // Also commits what a timer or the network has changed, for the key to act on.
      commit();
      state = waiting.length > 1 ? 'hidden' : 'shown';
      const input = waiting.shift()!;
      const taken = runtime.keyboard.press(input);
      if (taken === true && input.kind === 'paste' && input.ending) waiting.unshift(input.ending);
      if (taken instanceof Promise) {
        waiting.unshift(input);
        state = 'waiting';
        void taken.then(() => {
          if (state === 'waiting') state = 'shown';
          work();
        });
      }
    }
    if (state === 'hidden') state = 'shown';
    draw();
  }

  const ended = new Promise<Ending>((resolve, reject) => {
    ink.waitUntilExit().catch(reject);
    quit = () => {
      state = 'ended';
      runtime.keyboard.cells.drop();
      resolve(app.onQuit());
    };
  }).finally(() => ink.unmount());

  function handle(inputs: readonly Input[]): void {
    const quitting = inputs.findIndex((input) => input.kind === 'key' && input.name === 'ctrl-c');
    waiting.push(...(quitting < 0 ? inputs : inputs.slice(0, quitting)));
    // Ctrl+C alone needs no frame.
    if (quitting !== 0) work();
    if (quitting >= 0) quit();
  }

  paint();
  return { handle, draw, ended };
}
