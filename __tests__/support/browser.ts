import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { basename, extname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { afterAll, afterEach, beforeAll, expect, jest } from '@jest/globals';
import type {
  Browser,
  BrowserContext,
  ElementHandle,
  KeyInput,
  Page,
  Viewport,
} from 'puppeteer-core';
import { findControl, launchBrowser } from '../../scripts/page/browser.js';
import { formatCell } from '../../src/game/cell.js';
import { decodeSave } from '../../src/io/storage/save-format.js';
import { unwrap } from './games.js';
import { run, scratchFolder } from './program.js';

const GIVE_UP_MS = 30_000;

jest.setTimeout(240_000);

/** A browser cannot tell us when its state changes, so this looks again and again. */
export async function until<T>(
  condition: () => T | Promise<T>,
  describe = async () => `${condition}`,
) {
  for (const deadline = Date.now() + GIVE_UP_MS; Date.now() < deadline; await setTimeout(20)) {
    const value = await condition();
    if (value) return value;
  }
  throw new Error(`Gave up waiting for ${await describe()}`);
}

/** The address of a file that `battleship page` has just written. */
export async function writePage(...code: string[]) {
  const file = join(scratchFolder(), 'battleship.html');
  expect(await run(['page', file, ...code])).toMatchObject({ status: 0 });
  return pathToFileURL(file).href;
}

/** Serves the file and whatever lies beside it on loopback, while the work lasts. */
export async function served(
  file: string,
  work: (address: string, stop: () => void) => Promise<void>,
) {
  const types = { '.js': 'text/javascript', '.json': 'application/json', '.png': 'image/png' };
  const server = createServer(({ url }, response) => {
    const path = new URL(basename(new URL(url, 'http://site').pathname) || file, file);
    if (!existsSync(path)) return response.writeHead(404).end();
    response.setHeader('Content-Type', types[extname(path.pathname)] ?? 'text/html');
    response.end(readFileSync(path));
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const stop = () => server.close().closeAllConnections();
  try {
    await work(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`, stop);
  } finally {
    stop();
  }
}

/** One tab, played as a person would play it. */
export class Tab {
  constructor(readonly page: Page) {}

  /** The words on show. */
  text() {
    return this.page.evaluate(() => document.body.innerText);
  }

  async sees(wanted: string | RegExp) {
    const isThere = (text: string) =>
      typeof wanted === 'string' ? text.includes(wanted) : wanted.test(text);
    await until(
      async () => isThere((await this.text()).replace(/\s+/g, ' ')),
      async () => `"${wanted}" on:\n${await this.text()}`,
    );
  }

  async press(...keys: KeyInput[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  async find(role: string, name: string) {
    return (await until(
      async () => (await this.page.evaluateHandle(findControl, role, name)).asElement(),
      async () => `the ${role} "${name}" on:\n${await this.text()}`,
    )) as ElementHandle;
  }

  /** Where it is, once it has been scrolled to. */
  async boxOf(role: string, name: string) {
    return (await this.find(role, name)).evaluate((one) => {
      one.scrollIntoView({ block: 'nearest', inline: 'nearest' });
      return one.getBoundingClientRect().toJSON();
    });
  }

  private lastTap = { x: 0, y: 0 };

  /** With no touch screen, it clicks. */
  async tapAt({ x, y }: { x: number; y: number }) {
    this.lastTap = { x, y };
    if (this.page.viewport()?.hasTouch) await this.page.touchscreen.tap(x, y);
    else await this.page.mouse.click(x, y);
  }

  /** In the corner furthest from the last tap, since a test is quick enough to pass for a double tap. */
  async tap(name: string, role = 'button') {
    const { left, right, top, bottom } = await this.boxOf(role, name);
    const further = (from: number, low: number, high: number) =>
      from > (low + high) / 2 ? low + 7 : high - 7;
    await this.tapAt({
      x: further(this.lastTap.x, left, right),
      y: further(this.lastTap.y, top, bottom),
    });
  }

  async middleOf(name: string, role = 'gridcell') {
    const { x, y, width, height } = await this.boxOf(role, role === 'gridcell' ? `${name},` : name);
    return { x: x + width / 2, y: y + height / 2 };
  }

  async tapCell(name: string) {
    await this.tapAt(await this.middleOf(name));
  }

  async drag(from: string, to: string) {
    const [start, end] = [await this.middleOf(from), await this.middleOf(to)];
    const session = await this.page.createCDPSession();
    // The finger rests before it lifts, or the next tap would only stop a fling.
    const touch = (type, touchPoints, secondsAgo: number) =>
      session.send('Input.dispatchTouchEvent', {
        type,
        touchPoints,
        timestamp: Date.now() / 1000 - secondsAgo,
      });
    await touch('touchStart', [start], 0.4);
    await touch('touchMove', [{ x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 }], 0.35);
    await touch('touchMove', [end], 0.3);
    await touch('touchEnd', [], 0);
  }

  /** The player's shots in the only game. */
  async shots() {
    const { game, record } = await this.onlyGame();
    const seat = record.players.findIndex(({ kind }) => kind === 'human');
    return game.charts[seat].shots.map(({ cell }) => formatCell(cell));
  }

  /** Aims and fires, by taps where there is a touch screen, and waits for the shot to be saved. */
  async fireAt(name: string) {
    await this.sees(/ to fire|Shot \d/);
    if (this.page.viewport()?.hasTouch) {
      await this.tapCell(name);
      await this.tap(`Fire at ${name}`);
    } else await this.type(`${name.toLowerCase()}\n`);
    await until(
      async () => (await this.shots()).includes(name),
      async () => `a shot at ${name} on:\n${await this.text()}`,
    );
  }

  type(text: string) {
    return this.page.keyboard.type(text);
  }

  /** Sends lines to plain mode, and gives the first match in its log. */
  async tell(lines: string[], answer: RegExp) {
    const submit = (input: HTMLInputElement, typed: string[]) => {
      for (const line of typed) {
        input.value = line;
        input.form!.requestSubmit();
      }
    };
    await this.page.$eval('#plain input', submit, lines);
    const log = () => this.page.$eval('#log', (element) => element.innerText);
    return (await until(async () => answer.exec(await log()), log))[0];
  }

  /** What the browser holds, as the terminal would read it. */
  async games() {
    const entries = await this.page.evaluate(() => Object.entries({ ...localStorage }));
    return entries
      .filter(([key]) => key.startsWith('battleship/games/'))
      .map(([key, text]) => unwrap(decodeSave(key.split('/').at(-1)!, JSON.parse(text))));
  }

  async onlyGame() {
    const games = await this.games();
    expect(games).toHaveLength(1);
    return games[0]!;
  }

  notice() {
    return this.page.$eval('#notice', (notice) => notice.textContent);
  }
}

interface TabOptions {
  viewport?: Viewport;
  /** Another tab, whose storage this one shares. */
  beside?: Tab;
  settings?: object;
  /** The text of saves that are there from the start, by ID. */
  saves?: Record<string, string>;
  /** Whether the page may yet offer to keep the games. */
  offersToKeep?: boolean;
  /** The files that it may ask for, beside the page. */
  ownFiles?: RegExp;
  /** Runs in the page before the game does. */
  prepare?: () => void;
}

/**
 * Starts a browser for the test file, and gives the way to open a tab in a fresh profile. A test
 * fails if one of its tabs throws an error or requests anything but the page.
 */
export function useBrowser(name: 'chrome' | 'firefox', args: string[] = []) {
  let browser: Browser;
  const contexts: BrowserContext[] = [];
  const faults: string[] = [];
  beforeAll(async () => void (browser = await launchBrowser(name, args)), 150_000);
  afterAll(() => browser?.close());
  afterEach(async () => {
    for (const context of contexts.splice(0)) await context.close();
    expect(faults.splice(0)).toEqual([]);
  });
  return async (
    address: string,
    { viewport, beside, settings, saves, prepare, offersToKeep, ownFiles }: TabOptions = {},
  ) => {
    if (!beside) contexts.push(await browser.createBrowserContext());
    const page = await (beside?.page.browserContext() ?? contexts.at(-1)!).newPage();
    page.setDefaultTimeout(GIVE_UP_MS);
    page.on('pageerror', (error) => faults.push(String(error)));
    page.on('request', (request) => {
      const isLocal = request.isNavigationRequest() || /^(blob|data):/.test(request.url());
      if (!isLocal && !ownFiles?.test(request.url())) faults.push(`A request for ${request.url()}`);
    });
    await page.setViewport(viewport ?? { width: 1280, height: 720 });
    const stored = [
      ['battleship/settings', JSON.stringify({ animation: false, ...settings })],
      ...(offersToKeep ? [] : [['battleship/offered', 'yes']]),
      ...Object.entries(saves ?? {}).map(([id, text]) => [`battleship/games/${id}`, text]),
    ];
    await page.evaluateOnNewDocument((entries) => {
      if (!/^(file|http):/.test(document.URL)) return;
      // Not before the game asks: Chromium may lose the storage of a file that uses it before it loads.
      const { get } = Object.getOwnPropertyDescriptor(window, 'localStorage')!;
      const seeded = () => {
        const storage = get!.call(window);
        for (const [key, text] of entries.splice(0)) storage[key] ??= text;
        return storage;
      };
      Object.defineProperty(window, 'localStorage', { configurable: true, get: seeded });
    }, stored);
    if (prepare) await page.evaluateOnNewDocument(prepare);
    await page.goto(address);
    return new Tab(page);
  };
}
