import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { afterAll, afterEach, beforeAll, expect } from '@jest/globals';
import type { Browser, BrowserContext, KeyInput, Page, Viewport } from 'puppeteer-core';
import { launchBrowser, readScreen } from '../../scripts/page/browser.js';
import { formatCell, type Cell } from '../../src/game/cell.js';
import { decodeSave } from '../../src/io/storage/save-format.js';
import { unwrap } from './games.js';
import { run, scratchFolder } from './program.js';

const GIVE_UP_MS = 45_000;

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

  /** Taps so many columns and rows from where the text last stands on the screen. */
  async tap(text: string, across = 0, down = 0) {
    await this.sees(text.replace(/ +/g, ' '));
    const { lines, left, top, cell } = await this.page.evaluate(readScreen);
    const row = lines.findLastIndex((line) => line.includes(text));
    const [x, y] = [lines[row].indexOf(text) + across + 0.5, row + down + 0.5];
    await this.page.touchscreen.tap(left + x * cell.width, top + y * cell.height);
  }

  /** In the bar under the game. */
  tapKey(label: string) {
    return this.page.tap(`#keys ::-p-text(${label})`);
  }

  /** By the labels of the topmost grid, in pixel art: four columns and two rows to a cell. */
  async tapCell({ col, row }: Cell) {
    const { lines, left, top, cell } = await this.page.evaluate(readScreen);
    const labels = lines.findIndex((line) => /A {3}B {3}C/.test(line));
    const x = lines[labels].search(/A {3}B/) + 4 * col + 0.5;
    await this.page.touchscreen.tap(
      left + x * cell.width,
      top + (labels + 2 + 2 * row) * cell.height,
    );
  }

  /** Types its name and fires, then waits for the shot to be saved. */
  async fireAt(cell: Cell) {
    await this.page.keyboard.type(formatCell(cell).toLowerCase());
    await this.press('Enter');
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
  return async (address: string, { viewport, beside, settings, prepare }: TabOptions = {}) => {
    if (!beside) contexts.push(await browser.createBrowserContext());
    const page = await (beside?.page.browserContext() ?? contexts.at(-1)!).newPage();
    page.setDefaultTimeout(GIVE_UP_MS);
    page.on('pageerror', (error) => faults.push(String(error)));
    page.on('request', (request) => {
      const isLocal = request.isNavigationRequest() || /^(blob|data):/.test(request.url());
      if (!isLocal) faults.push(`A request for ${request.url()}`);
    });
    await page.setViewport(viewport ?? { width: 900, height: 480 });
    const stored = JSON.stringify({ animation: false, ...settings });
    await page.evaluateOnNewDocument(
      (text) => void (localStorage['battleship/settings'] ??= text),
      stored,
    );
    if (prepare) await page.evaluateOnNewDocument(prepare);
    await page.goto(address);
    return new Tab(page);
  };
}
