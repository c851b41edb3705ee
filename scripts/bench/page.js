/* global window */
import { execFileSync } from 'node:child_process';
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { PROGRAM } from '../bundle.js';
import { findBrowser, launchBrowser } from '../page/browser.js';
import { KEY } from '../pseudo-terminal.js';
import { launchTime } from './launch.js';
import { game, lap, medians, newFolder, Timed } from './rig.js';

const LAUNCHES = 11;
const KEYS = 200;
const KEY_EVERY_MS = 1000 / 30;

const KEY_NAMES = {
  [KEY.right]: 'ArrowRight',
  [KEY.down]: 'ArrowDown',
  [KEY.left]: 'ArrowLeft',
  [KEY.up]: 'ArrowUp',
};

/** Runs in the page, before the game. A key's time ends, as a terminal's does, when xterm.js has its frame. */
function keepTimes() {
  let [pressedAt, onFrame, onDrawn] = [0, null, null];
  window.firstFrame = new Promise((resolve) => (onDrawn = resolve));
  window.expectKey = () => void (window.keyTime = new Promise((resolve) => (onFrame = resolve)));
  window.addEventListener('keydown', (event) => (pressedAt = event.timeStamp), true);
  Object.defineProperty(window, 'xterm', {
    set(xterm) {
      const lastLine = () => xterm.buffer.active.getLine(xterm.rows - 1).translateToString();
      window.isAiming = () => lastLine().includes('aim');
      xterm.onRender(() => lastLine().trim() && onDrawn(performance.now()));
      xterm.onWriteParsed(() => onFrame?.(performance.now() - pressedAt));
    },
  });
}

async function openPage(browser, address) {
  const page = await browser.newPage();
  await page.setViewport({ width: 1280, height: 720 });
  await page.evaluateOnNewDocument(keepTimes);
  await page.goto(address);
  return { page, firstFrame: await page.evaluate(() => window.firstFrame) };
}

/** The daily, which needs no set-up, on screens of one size. */
async function keyTimes(browser, address) {
  const { page } = await openPage(browser, address);
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowDown', 'Enter'])
    await page.keyboard.press(key);
  await page.waitForFunction(() => window.isAiming());
  const program = new Timed(game(newFolder(), 'daily'), {}, { cols: 142, rows: 38 });
  await program.next();
  const steps = lap(10);
  let pressed = 0;
  const times = await medians(KEYS, {
    terminal: () =>
      sleep(KEY_EVERY_MS).then(() => program.press(steps[pressed % steps.length].key)),
    async page() {
      await sleep(KEY_EVERY_MS);
      await page.evaluate(() => window.expectKey());
      await page.keyboard.press(KEY_NAMES[steps[pressed++ % steps.length].key]);
      return page.evaluate(() => window.keyTime);
    },
  });
  await program.stop();
  return times;
}

export async function benchPage(report) {
  const file = join(newFolder(), 'page.html');
  execFileSync(process.execPath, [PROGRAM, 'page', file]);
  report.value('The page (MB)', statSync(file).size / 1e6, 2);
  if (!findBrowser()) return console.log("The page's times need Chromium on the PATH.");
  const address = pathToFileURL(file).href;
  const browser = await launchBrowser();
  try {
    const launch = await medians(LAUNCHES, {
      terminal: () => launchTime(game(newFolder())),
      async page() {
        const { page, firstFrame } = await openPage(browser, address);
        await page.close();
        return firstFrame;
      },
    });
    report.ratio("The page's first frame (ms), to a launch", launch.page, launch.terminal, 5);
    const key = await keyTimes(browser, address);
    report.ratio('A key on the page, p50 (ms), to a terminal', key.page, key.terminal, 3);
  } finally {
    await browser.close();
  }
}
