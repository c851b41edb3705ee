import { Box, render, renderToString, type DOMElement, type RenderOptions } from 'ink';
import { useSyncExternalStore, type ComponentType, type ReactElement } from 'react';
import type { Size } from '../../game/cell.js';
import type { Match } from '../../session/match/match.js';
import type { Settings } from '../../session/settings.js';
import type { App } from '../app.js';
import { KeyboardContext } from '../kit/shared/keys.js';
import type { ColorDepth } from '../theme/colors.js';
import type { Display, Mounted } from './display.js';
import { contains, placeOf } from './geometry.js';
import { glyphsOf } from './glyphs.js';
import { RuntimeContext, type Runtime } from './hooks.js';
import { isKey, type Input, type PointerInput } from './input.js';
import { KeyRouter } from './key-router.js';
import { pasteTiles } from './tiles.js';

/** What the host tells the root of the tree, anew before each key. */
export interface RootProps extends Size {
  readonly depth: ColorDepth;
  readonly settings: Settings;
  /** By the setting, or because the terminal leaves no choice. */
  readonly ascii: boolean;
  readonly strayLetter: string | null;
}

/**
 * Stands in for React's `flushSync`, which Ink does not export. Any synchronous render also does
 * the urgent work of every other root, so rendering nothing is enough.
 */
function flushUpdates(): void {
  renderToString(null);
}

// What one part is given may change the room of a part within it, but not for ever.
const MOST_LAYOUTS = 6;

/** Mounts the one live tree, and draws it. It ends when the player quits, with the game that was open then. */
export function mount(
  display: Display,
  app: App,
  Root: ComponentType<RootProps & { app: App }>,
): Mounted<Match | null> {
  const { games, openMatches } = app.services;
  const waiting: Input[] = [];
  let state: 'shown' | 'waiting' | 'ended' = 'shown';
  let text = '';
  let isTextStale = false;
  let renderText = (): void => {};
  let quit = (): void => {};
  const keyboard = new KeyRouter();
  const runtime: Runtime = {
    display,
    quit: () => quit(),
    pressNext: (name) => waiting.unshift({ kind: 'key', name }),
    clickTargets: new Set(),
    tiles: new Set(),
    measures: new Set(),
    carets: new Set(),
    textToSelect: new Set(),
  };

  // In debug mode Ink hands over each frame whole, with no clearing and no throttle.
  const stdout = {
    columns: display.size.width,
    write: (frame: string) => (text = frame),
    on(): void {},
    off(): void {},
  };

  /** Ink would draw the whole tree at each commit, and a frame may take several. It is asked once. */
  function drawOnDemand(box: DOMElement | null): void {
    const root = box?.parentNode;
    if (!root) return;
    renderText = root.onRender!;
    root.onRender = () => {
      isTextStale = true;
      // After the commit, whose effects say where the tiles and the caret are.
      queueMicrotask(() => isTextStale && paint());
    };
  }

  /** Lays the tree out again until each part has the room that it is due. Only the last is shown. */
  function settle(): void {
    for (let layouts = 1; layouts < MOST_LAYOUTS; layouts++) {
      if (![...runtime.measures].map((measure) => measure.current()).includes(true)) return;
      commit();
    }
  }

  function paint(): void {
    if (state === 'ended') return;
    settle();
    if (isTextStale) renderText();
    isTextStale = false;
    const { width, height } = display.size;
    const lines = text.split('\n');
    const frame = Array.from({ length: height }, (_, y) => [...glyphsOf(lines[y] ?? '', width)]);
    pasteTiles(frame, runtime.tiles);
    const place = placeOf([...runtime.carets].at(-1)?.current);
    const caret = place && { x: place.x, y: place.y };
    const settings = games.settings.current();
    const wantsMouse = settings.mouse && runtime.textToSelect.size === 0;
    display.show(frame, caret, wantsMouse, settings);
  }

  // The first commit is empty, as Ink draws that one unasked.
  let props: RootProps | null = null;
  let onProps = (): void => {};
  const subscribe = (listener: () => void) => {
    onProps = listener;
    return () => {};
  };
  function Host(): ReactElement {
    const given = useSyncExternalStore(subscribe, () => props);
    return (
      <Box ref={drawOnDemand}>
        <RuntimeContext value={runtime}>
          <KeyboardContext value={keyboard}>
            {given && <Root {...given} app={app} />}
          </KeyboardContext>
        </RuntimeContext>
      </Box>
    );
  }
  const ink = render(<Host />, {
    stdout: stdout as unknown as RenderOptions['stdout'],
    debug: true,
    patchConsole: false,
    exitOnCtrlC: false,
    isScreenReaderEnabled: false,
  });

  /** Commits all that is pending, now. Ink's `rerender` would renew a context that every box reads. */
  function commit(): void {
    const { size, depth, ambiguousIsWide = false } = display;
    const settings = games.settings.current();
    const ascii = settings.ascii || ambiguousIsWide;
    props = { ...size, depth, settings, ascii, strayLetter: keyboard.strayLetter };
    stdout.columns = size.width;
    onProps();
    flushUpdates();
  }

  function draw(): void {
    if (state === 'ended') return;
    commit();
    paint();
  }

  /** What is mounted later is drawn on top. */
  function click(pointer: PointerInput): void {
    for (const { current: target } of [...runtime.clickTargets].reverse()) {
      const place = placeOf(target.box.current);
      if (!place || !contains(place, pointer)) continue;
      return target.onClick({ ...pointer, x: pointer.x - place.x, y: pointer.y - place.y });
    }
  }

  /** Each input meets the tree as the one before left it, but only the last is drawn. */
  function work(): void {
    while (waiting.length > 0 && state === 'shown') {
      // Also commits what a timer or the network has changed, for the key to act on.
      commit();
      const input = waiting.shift()!;
      const taken = keyboard.press(input, click);
      if (taken === true && input.kind === 'paste' && input.ending) {
        commit();
        if (runtime.carets.size > 0) waiting.unshift(input.ending);
      }
      if (taken instanceof Promise) {
        waiting.unshift(input);
        state = 'waiting';
        void taken.then(() => {
          if (state === 'waiting') state = 'shown';
          work();
        });
      }
    }
    draw();
  }

  const ended = new Promise<Match | null>((resolve, reject) => {
    ink.waitUntilExit().catch(reject);
    quit = () => {
      state = 'ended';
      resolve([...openMatches].at(-1) ?? null);
    };
  }).finally(() => ink.unmount());

  function handle(inputs: readonly Input[]): void {
    const quitting = inputs.findIndex((input) => isKey(input, 'ctrl-c'));
    waiting.push(...(quitting < 0 ? inputs : inputs.slice(0, quitting)));
    // Ctrl+C alone needs no frame.
    if (quitting !== 0) work();
    if (quitting >= 0) quit();
  }

  draw();
  return { handle, draw, ended };
}
