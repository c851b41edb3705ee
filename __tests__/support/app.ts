import { afterEach, beforeEach, jest } from '@jest/globals';
import { Library, type Opening } from '../../src/library/library.js';
import type { SavedGame } from '../../src/record/record.js';
import type { Settings } from '../../src/settings/settings.js';
import { GameFolder } from '../../src/storage/game-folder.js';
import { SettingsFile } from '../../src/storage/settings-file.js';
import type { ColorDepth } from '../../src/terminal/color-depth.js';
import type { Frame } from '../../src/terminal/glyphs.js';
import { InputDecoder } from '../../src/terminal/input.js';
import { thinkInline } from './think-inline.js';
import type { Think } from '../../src/thinking/jobs.js';
import { mount, type Mounted } from '../../src/ui/mount.js';
import { screenFor } from '../../src/ui/screens/opening.js';
import { unwrap } from './games.js';
import { scratchFolder } from './program.js';

const running: Screens[] = [];

beforeEach(() => void jest.useFakeTimers({ doNotFake: ['nextTick', 'queueMicrotask'] }));
afterEach(async () => {
  for (const screens of running.splice(0)) await screens.quit();
  jest.useRealTimers();
});

interface Options {
  think?: Think;
  folder?: string;
  width?: number;
  height?: number;
  /** With 16 colours, large cells are characters too, which a test can read. */
  depth?: ColorDepth;
  settings?: Partial<Settings>;
}

/** The whole application in this process, on real files and a clock that the test turns. */
export class Screens {
  frame: Frame = [];
  caret: { x: number; y: number } | null = null;
  bells = 0;
  copied: string[] = [];
  readonly library: Library;
  readonly folder: string;
  private readonly app: Mounted;
  private readonly display;

  constructor(open: (library: Library, store: GameFolder) => Opening, options: Options = {}) {
    const { folder = scratchFolder(), width = 80, height = 24, depth = '16', settings } = options;
    this.folder = folder;
    const store = new GameFolder(folder);
    const noNetwork = () => Promise.reject(new Error('This test has no network.'));
    const file = new SettingsFile(folder, { animation: false, ...settings });
    this.library = new Library(store, file, noNetwork, options.think ?? thinkInline);
    this.display = {
      size: { width, height },
      depth,
      show: (frame, caret) => Object.assign(this, { frame, caret }),
      ring: () => this.bells++,
      copy: (text) => this.copied.push(text),
    };
    this.app = mount(this.library, this.display, screenFor(open(this.library, store)));
    running.push(this);
  }

  get lines() {
    return this.frame.map((row) => row.map((glyph) => glyph.char).join(''));
  }

  get text() {
    return this.lines.join('\n');
  }

  /** Keys that arrive together. Returns what the screen then shows. */
  press(keys: string) {
    const decoder = new InputDecoder();
    this.app.handle([...decoder.feed(keys), ...decoder.flush()]);
    return this.text;
  }

  /** Each in turn, as when there is a pause between them. */
  type(...keys: string[]) {
    for (const key of keys) this.press(key);
    return this.text;
  }

  clickAt(x: number, y: number, button: 'left' | 'right' = 'left') {
    this.app.handle([{ kind: 'pointer', button, x, y }]);
    return this.text;
  }

  /** Where the text first stands. */
  find(text: string) {
    const y = this.lines.findIndex((line) => line.includes(text));
    if (y < 0) throw new Error(`No "${text}" on the screen:\n${this.text}`);
    return { x: this.lines[y]!.indexOf(text), y };
  }

  click(text: string) {
    const { x, y } = this.find(text);
    return this.clickAt(x, y);
  }

  /** Turns the clock, and lets what was being thought about arrive. */
  async wait(ms = 0) {
    this.app.draw();
    await jest.advanceTimersByTimeAsync(ms);
    this.app.draw();
    return this.text;
  }

  resize(width: number, height: number) {
    this.display.size = { width, height };
    this.app.draw();
    return this.text;
  }

  quit() {
    this.press('\x03');
    return this.app.ended;
  }
}

export function atHome(games: SavedGame[] = [], options: Options = {}) {
  return new Screens((_, store) => {
    for (const { record } of games) store.save(record, null);
    return { screen: 'home' };
  }, options);
}

/** As `battleship resume` opens it. */
export function inGame({ record }: SavedGame, options: Options = {}) {
  return new Screens((library, store) => {
    store.save(record, null);
    const opened = library.open(record.id);
    if (opened instanceof Promise) throw new Error('This is a network game.');
    return { screen: 'game', match: unwrap(opened) };
  }, options);
}
