import { afterEach, beforeEach, jest } from '@jest/globals';
import { Library, type Opening } from '../../src/library/library.js';
import type { SavedGame } from '../../src/record/record.js';
import type { Settings } from '../../src/settings/settings.js';
import { GameFolder } from '../../src/storage/game-folder.js';
import { SettingsFile } from '../../src/storage/settings-file.js';
import { InputDecoder } from '../../src/terminal/input.js';
import type { Frame } from '../../src/terminal/painter.js';
import { App } from '../../src/ui/app.js';
import { thinkInline } from '../../src/thinking/inline.js';
import { unwrap } from './games.js';
import { scratchFolder } from './program.js';

const running: Screens[] = [];

beforeEach(() => void jest.useFakeTimers({ doNotFake: ['nextTick', 'queueMicrotask'] }));
afterEach(() => {
  for (const screens of running.splice(0)) screens.app.quit();
  jest.useRealTimers();
});

interface Options {
  folder?: string;
  width?: number;
  height?: number;
  settings?: Partial<Settings>;
}

/** The whole application in this process, on real files and a clock that the test turns. */
class Screens {
  frame: Frame = [];
  bells = 0;
  done = false;
  readonly app: App;
  readonly folder: string;
  private size: { width: number; height: number };

  constructor(open: (library: Library, store: GameFolder) => Opening, options: Options = {}) {
    const {
      folder = scratchFolder(),
      width = 80,
      height = 24,
      settings = { animation: false },
    } = options;
    this.folder = folder;
    this.size = { width, height };
    const store = new GameFolder(folder);
    const noNetwork = () => Promise.reject(new Error('This test has no network.'));
    const library = new Library(store, new SettingsFile(folder, settings), noNetwork, thinkInline);
    const size = () => this.size;
    const display = {
      get size() {
        return size();
      },
      show: (frame: Frame) => (this.frame = frame),
      ring: () => this.bells++,
      done: () => (this.done = true),
    };
    this.app = new App(library, display, open(library, store));
    running.push(this);
    this.app.draw();
  }

  get lines() {
    return this.frame.map((row) => row.map((glyph) => glyph.char).join(''));
  }

  get text() {
    return this.lines.join('\n');
  }

  /** Returns what the screen then shows. */
  press(keys: string) {
    const decoder = new InputDecoder();
    this.app.handle([...decoder.feed(keys), ...decoder.flush()]);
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

  wait(ms: number) {
    jest.advanceTimersByTime(ms);
    this.app.draw();
    return this.text;
  }

  resize(width: number, height: number) {
    this.size = { width, height };
    this.app.draw();
    return this.text;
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
