/* global window */
// The size of the game as one HTML file, and its first frame beside a terminal's.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { findBrowser, launchBrowser } from '../page/browser.js';
import { reportRatio, reportValue } from './report.js';
import { game, HOME, launchTime, medians, runPiped } from './rig.js';
import { newFolder } from './scratch.js';

const ROUNDS = 7;

/** Runs in the page, before the game. */
function timeFirstFrame() {
  window.firstFrame = new Promise((resolve) => {
    Object.defineProperty(window, 'xterm', {
      set(xterm) {
        const lastLine = () => xterm.buffer.active.getLine(xterm.rows - 1).translateToString();
        xterm.onRender(() => lastLine().trim() && resolve(performance.now()));
      },
    });
  });
}

async function pageTime(browser, file) {
  const page = await browser.newPage();
  await page.setViewport({ width: 1280, height: 720 });
  await page.evaluateOnNewDocument(timeFirstFrame);
  await page.goto(pathToFileURL(file).href);
  const time = await page.evaluate(() => window.firstFrame);
  await page.close();
  return time;
}

const file = join(newFolder(), 'page.html');
runPiped(game(newFolder(), 'page', file));
reportValue('The page (MB)', statSync(file).size / 1e6, 2);

if (findBrowser()) {
  const browser = await launchBrowser();
  const { page, launch } = await medians(ROUNDS, {
    page: () => pageTime(browser, file),
    launch: () => launchTime(game(newFolder()), HOME),
  }).finally(() => browser.close());
  reportRatio("The page's first frame (ms), to a launch", page, launch, 5);
} else console.log("The page's first frame is skipped: there is no Chromium on the PATH.");
