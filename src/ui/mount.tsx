import { Writable } from 'node:stream';
import { render, renderToString } from 'ink';
import { useSyncExternalStore, type ReactElement, type ReactNode } from 'react';
import type { Size } from '../game/cell.js';
import type { Games } from '../session/games.js';
import type { Match } from '../session/match/match.js';
import { App, type AppProps } from './app.js';
import { pasteSeas } from './board/sea.js';
import { placeOf } from './geometry.js';
import type { Runtime } from './hooks/use-runtime.js';
import type { ColorDepth } from './host/color-depth.js';
import { parseGlyphs, type Frame } from './host/glyphs.js';
import type { Input } from './host/input.js';
import type { Point } from './host/painter.js';
import { KeyRouter } from './keyboard.js';

/** Where the application is shown. */
export interface Display {
  readonly size: Size;
  readonly depth: ColorDepth;
  /** Lines and blocks would take two columns, so ASCII is drawn in their place. */
  readonly ambiguousIsWide?: boolean;
  show(frame: Frame, caret: Point | null, wantsMouse: boolean): void;
  ring(): void;
  copy(text: string): void;
}

export interface Mounted {
  handle(inputs: readonly Input[]): void;
  /** Shows the tree as it stands, at the display's present size. */
  draw(): void;
  /** Resolves once the player has quit, with the game that was open then. */
  readonly ended: Promise<Match | null>;
}

/** Mounts the one live tree, with this screen open above home, and draws it. */
export function mount(games: Games, display: Display, opened: ReactNode): Mounted {
  const waiting: Input[] = [];
  let state: 'shown' | 'hidden' | 'waiting' | 'ended' = 'shown';
  let text = '';
  let isPainted = false;
  let rows = new Map<string, Frame[number]>();
  let quit = (): void => {};
  const runtime: Runtime = {
    ...{ games, display, keyboard: new KeyRouter(), quit: () => quit() },
    ...{ seas: new Set(), carets: new Set(), textToSelect: new Set(), matches: new Set() },
  };

  // In debug mode Ink hands over each frame whole, with no clearing and no throttle.
  const stdout = new Writable({
    decodeStrings: false,
    write(frame: string, _, done) {
      [text, isPainted] = [frame, false];
      // Not within the commit, where the seas could not be rendered.
      queueMicrotask(paint);
      done();
    },
  }) as NodeJS.WriteStream;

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
    const wantsMouse = games.settings.current().mouse && runtime.textToSelect.size === 0;
    display.show(pasteSeas(frame, runtime.seas), caret, wantsMouse);
  }

  function readProps(): AppProps {
    const { width, height } = display.size;
    stdout.columns = width;
    const { strayLetter } = runtime.keyboard;
    const settings = games.settings.current();
    const ascii = settings.ascii || display.ambiguousIsWide === true;
    return {
      runtime,
      width,
      height,
      opened,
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
  const Root = (): ReactElement => <App {...useSyncExternalStore(subscribe, () => props)} />;
  const options = { debug: true, patchConsole: false, exitOnCtrlC: false };
  const ink = render(<Root />, { stdout, isScreenReaderEnabled: false, ...options });

  /**
   * Commits all that is pending, now. Ink has no `flushSync`, and its `rerender` renews a context that
   * every box reads. But a change in a store is urgent, and any render does the urgent work of all roots.
   */
  function commit(): void {
    props = readProps();
    onProps();
    renderToString(null);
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

  const ended = new Promise<Match | null>((resolve, reject) => {
    ink.waitUntilExit().catch(reject);
    quit = () => {
      state = 'ended';
      resolve([...runtime.matches].at(-1) ?? null);
    };
  }).finally(() => ink.unmount());

  function handle(inputs: readonly Input[]): void {
    const quitting = inputs.findIndex((input) => input.kind === 'key' && input.name === 'ctrl-c');
    waiting.push(...(quitting < 0 ? inputs : inputs.slice(0, quitting)));
    work();
    if (quitting >= 0) quit();
  }

  paint();
  return { handle, draw, ended };
}
