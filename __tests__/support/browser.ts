import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { afterAll, afterEach, beforeAll, expect, jest } from '@jest/globals';
import type { Browser, BrowserContext, KeyInput, Page, Viewport } from 'puppeteer-core';
import { launchBrowser, readScreen } from '../../scripts/page/browser.js';
import { formatCell, sameCell, type Cell } from '../../src/game/cell.js';
import { decodeSave } from '../../src/io/storage/save-format.js';
import { unwrap } from './games.js';
import { run, scratchFolder } from './program.js';

const GIVE_UP_MS = 45_000;

jest.setTimeout(240_000);

/** A browser cannot tell us when its state changes, so this looks again and again. */
export async function until<T>(
  condition: () => T | Promise<T>,
  describe = async () => `${condition}`,
) {
  for (const deadline = Date.now() + GIVE_UP_MS; Date.now() < deadline; await setTimeout(25)) {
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

/** Serves the file on loopback, while the work lasts. */
export async function served(file: string, work: (address: string) => Promise<void>) {
  const server = createServer((_, response) =>
    response.setHeader('Content-Type', 'text/html').end(readFileSync(new URL(file))),
  );
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  try {
    await work(`http://127.0.0.1:${(server.address() as AddressInfo).port}/battleship.html`);
  } finally {
    server.close().closeAllConnections();
  }
}

/** One tab, played as a person would play it. */
export class Tab {
  constructor(readonly page: Page) {}

  async text() {
    return (await this.page.evaluate(readScreen)).lines.join('\n');
  }

  /** Lines may wrap anywhere between the words, inside a frame too. */
  async sees(wanted: string) {
    const words = async () => (await this.text()).replace(/[\s│┃]+/g, ' ');
    await until(
      async () => (await words()).includes(wanted),
      async () => `"${wanted}" on:\n${await this.text()}`,
    );
  }

  async press(...keys: KeyInput[]) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Taps where the text last stands on the screen, or with no touch screen clicks there. */
  async tap(text: string) {
    await this.sees(text);
    const { lines, left, top, cell } = await this.page.evaluate(readScreen);
    const row = lines.findLastIndex((line) => line.includes(text));
    const x = left + (lines[row].indexOf(text) + 0.5) * cell.width;
    const y = top + (row + 0.5) * cell.height;
    if (this.page.viewport()?.hasTouch) await this.page.touchscreen.tap(x, y);
    else await this.page.mouse.click(x, y);
  }

  /** In the bar under the game. */
  tapKey(label: string) {
    return this.page.tap(`#keys ::-p-text(${label})`);
  }

  /** Where the topmost grid's first cell is, and its size, by its labels. A cell in pixel art is square. */
  async grid() {
    const { lines, left, top, cell } = await this.page.evaluate(readScreen);
    const row = lines.findIndex((line) => /A {3,}B {3,}C/.test(line));
    const { 0: label, index } = /A +(?=B)/.exec(lines[row])!;
    const [width, height] = [label.length * cell.width, (label.length / 2) * cell.height];
    return {
      x: left + (index + 1) * cell.width - width / 2,
      y: top + (row + 1) * cell.height,
      width,
      height,
    };
  }

  async tapCell({ col, row }: Cell) {
    const { x, y, width, height } = await this.grid();
    await this.page.touchscreen.tap(x + (col + 0.5) * width, y + (row + 0.5) * height);
  }

  /** Waits for the player's turn, fires as `shoot` does, and waits for the shot to be saved. */
  async fireAt(cell: Cell, shoot = () => this.type(`${formatCell(cell).toLowerCase()}\n`)) {
    const isFired = async () => {
      const { game, record } = await this.onlyGame();
      const seat = record.players.findIndex(({ kind }) => kind === 'human');
      return game.charts[seat].shots.some((shot) => sameCell(shot.cell, cell));
    };
    await this.sees('Aim:');
    await shoot();
    await until(isFired, async () => `a shot at ${formatCell(cell)} on:\n${await this.text()}`);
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
    await this.page.$eval('#line input', submit, lines);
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
    { viewport, beside, settings, saves, prepare }: TabOptions = {},
  ) => {
    if (!beside) contexts.push(await browser.createBrowserContext());
    const page = await (beside?.page.browserContext() ?? contexts.at(-1)!).newPage();
    page.setDefaultTimeout(GIVE_UP_MS);
    page.on('pageerror', (error) => faults.push(String(error)));
    page.on('request', (request) => {
      const isLocal = request.isNavigationRequest() || /^(blob|data):/.test(request.url());
      if (!isLocal) faults.push(`A request for ${request.url()}`);
    });
    await page.setViewport(viewport ?? { width: 900, height: 480 });
    const stored = [
      ['battleship/settings', JSON.stringify({ animation: false, ...settings })],
      ...Object.entries(saves ?? {}).map(([id, text]) => [`battleship/games/${id}`, text]),
    ];
    await page.evaluateOnNewDocument((entries) => {
      if (!location.pathname.endsWith('.html') || !/^(file|http):/.test(document.URL)) return;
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
