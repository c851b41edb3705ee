import { setImmediate as nextTurn } from 'node:timers/promises';
import { afterEach, beforeEach, jest } from '@jest/globals';
import { fileTransfer } from '../../src/io/storage/file-transfer.js';
import { GameFolder } from '../../src/io/storage/game-folder.js';
import { SettingsFile } from '../../src/io/storage/settings-file.js';
import { GameLibrary, type Opening } from '../../src/session/game-library.js';
import type { RunJob } from '../../src/session/jobs.js';
import type { GameWithRecord } from '../../src/session/record.js';
import type { Settings } from '../../src/session/settings.js';
import { mountApp } from '../../src/ui/full-screen.js';
import { InputDecoder } from '../../src/ui/host/decoder.js';
import type { Frame } from '../../src/ui/host/glyphs.js';
import type { ColorDepth } from '../../src/ui/theme/colors.js';
import { unwrap } from './games.js';
import { scratchFolder } from './program.js';
import { runJobInline } from './run-job-inline.js';
import { NO_NETWORK } from './saves.js';

const GIVE_UP_MS = 20_000;

const running: Screens[] = [];

beforeEach(() => void jest.useFakeTimers({ doNotFake: ['nextTick', 'queueMicrotask'] }));
afterEach(async () => {
  for (const screens of running.splice(0)) await screens.quit();
  jest.useRealTimers();
});

interface Options {
  runJob?: RunJob;
  folder?: string;
  width?: number;
  height?: number;
  /** With 16 colours, every cell is drawn in characters, which a test can read. */
  depth?: ColorDepth;
  settings?: Partial<Settings>;
}

/** The whole application in this process, on real files and a clock that the test turns. */
export class Screens {
  frame: Frame = [];
  caret: { x: number; y: number } | null = null;
  bells = 0;
  copied: string[] = [];
  hasClipboard = true;
  readonly games: GameLibrary;
  readonly folder: string;
  private readonly store: GameFolder;
  private readonly app;
  private readonly display;

  constructor(open: (games: GameLibrary, store: GameFolder) => Opening, options: Options = {}) {
    const { folder = scratchFolder(), width = 80, height = 24, depth = 'true', settings } = options;
    this.folder = folder;
    const store = (this.store = new GameFolder(folder));
    const file = new SettingsFile(folder, settings ?? {});
    this.games = new GameLibrary(
      store,
      file,
      { ...NO_NETWORK },
      options.runJob ?? runJobInline,
      fileTransfer({ store, settings: file }),
    );
    this.display = {
      size: { width, height },
      depth,
      show: (frame, caret) => Object.assign(this, { frame, caret }),
      ring: () => this.bells++,
      copy: (text) => (this.copied.push(text), Promise.resolve(this.hasClipboard)),
    };
    this.app = mountApp(this.display, this.games, open(this.games, store));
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
    return this.handle([...decoder.feed(keys), ...decoder.flush()]);
  }

  handle(inputs) {
    this.app.handle(inputs);
    return this.text;
  }

  /** Each in turn, as when there is a pause between them. */
  type(...keys: string[]) {
    for (const key of keys) this.press(key);
    return this.text;
  }

  /** Each in turn, for keys that lead to something that is read from the saves. */
  async go(...keys: string[]) {
    for (const key of keys) {
      this.press(key);
      await this.wait();
    }
    return this.text;
  }

  clickAt(x: number, y: number, button: 'left' | 'right' = 'left') {
    return this.handle([{ kind: 'pointer', button, x, y }]);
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

  /** A click that leads to something that is read from the saves. */
  choose(text: string) {
    this.click(text);
    return this.wait();
  }

  /** For work that takes turns of the real event loop, as a stream or a slow reading does. */
  async sees(wanted: string | RegExp) {
    const deadline = jest.getRealSystemTime() + GIVE_UP_MS;
    while (typeof wanted === 'string' ? !this.text.includes(wanted) : !wanted.test(this.text)) {
      if (jest.getRealSystemTime() > deadline)
        throw new Error(`Gave up waiting for ${wanted} on:\n${this.text}`);
      await nextTurn();
      this.app.draw();
    }
    return this.text;
  }

  /** From now on a save takes a third of a second to read, and so `sees` finds each step. */
  slowDown() {
    const { json } = this.store;
    const read = json.read.bind(json);
    return jest.spyOn(json, 'read').mockImplementation((id) => {
      jest.advanceTimersByTime(333);
      return read(id);
    });
  }

  /** Turns the clock, and lets the index arrive, and then the results of jobs that needed it. */
  async wait(ms = 0) {
    this.app.draw();
    for (const step of [0, ms]) {
      await jest.advanceTimersByTimeAsync(step);
      this.app.draw();
    }
    return this.text;
  }

  resize(width: number, height: number) {
    this.display.size = { width, height };
    this.app.draw();
    return this.text;
  }

  get ended() {
    return this.app.ended;
  }

  quit() {
    this.press('\x03');
    return this.ended;
  }
}

export function atHome(games: GameWithRecord[] = [], options: Options = {}) {
  return new Screens((_, store) => {
    for (const { record } of games) store.save(record, null);
    return { screen: 'home' };
  }, options);
}

/** As `battleship resume` opens it. */
export function inGame({ record }: GameWithRecord, options: Options = {}) {
  return new Screens((games, store) => {
    store.save(record, null);
    const opened = games.open(record.id, []);
    if (opened instanceof Promise) throw new Error('This is a network game.');
    return { screen: 'game', match: unwrap(opened) };
  }, options);
}
