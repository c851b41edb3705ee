/* global document, window, MutationObserver, requestAnimationFrame, addEventListener, queueMicrotask, setTimeout */
// The size of the game as one HTML file, and its first frame and its taps beside a terminal's.
import { statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { findBrowser, findControl, launchBrowser, phone } from '../page/browser.js';
import { reportRatio, reportValue } from './report.js';
import {
  game,
  HOME,
  lap,
  launchTime,
  medians,
  percentile,
  runPiped,
  SCATTERED_CELLS,
  Timed,
} from './rig.js';
import { newFolder } from './scratch.js';

const ROUNDS = 7;
const PAUSE_MS = 50;

/** Runs in the page, before the game. It gives the time of the frame that first has home. */
function timeFirstFrame() {
  window.firstFrame = new Promise((resolve) => {
    const watcher = new MutationObserver(() => {
      if (!document.querySelector('.menu')) return;
      watcher.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
    });
    watcher.observe(document, { childList: true, subtree: true });
  });
}

/**
 * Runs in the page. A tap is timed to the end of its layout, both from the touch and from when the
 * browser hands it over, which is a frame of the display later even on an empty page.
 */
function timeTaps() {
  window.taps = [];
  let handedOver;
  addEventListener('click', () => (handedOver = performance.now()), { capture: true });
  addEventListener('click', ({ timeStamp }) => {
    queueMicrotask(() => {
      if (document.body.offsetHeight > 0)
        window.taps.push([handedOver, timeStamp].map((from) => performance.now() - from));
    });
  });
}

async function openPage(browser, file) {
  const page = await browser.newPage();
  await page.setViewport(phone(390, 844));
  await page.evaluateOnNewDocument(timeFirstFrame);
  await page.goto(pathToFileURL(file).href);
  return page;
}

async function firstFrameTime(browser, file) {
  const page = await openPage(browser, file);
  return page.evaluate(() => window.firstFrame).finally(() => page.close());
}

/** The medians of taps that aim, and of arrows that aim, taken by turns. */
async function aimingTimes(browser, file) {
  const page = await openPage(browser, file);
  const control = (role, name) => page.waitForFunction(findControl, {}, role, name);
  for (const name of ['Play the computer', 'Shuffle', 'Use this'])
    await (await control('button', name)).evaluate((button) => button.click());
  await page.evaluate(timeTaps);
  const program = new Timed(game(newFolder(), 'new', '--placement', 'random', '--vs', 'easy'));
  await program.sees('Aim: A1');
  const keys = [];
  for (const [at, { key, shows }] of [...lap(10), ...lap(10)].entries()) {
    await (await control('gridcell', `${SCATTERED_CELLS[at]},`)).tap();
    await control('button', `Fire at ${SCATTERED_CELLS[at]}`);
    await sleep(PAUSE_MS);
    const sent = performance.now();
    program.send(key);
    keys.push((await program.timeOf(shows)) - sent);
    await sleep(PAUSE_MS);
  }
  await program.kill();
  const taps = await page.evaluate(() => window.taps);
  const lists = [taps.map(([own]) => own), taps.map(([, whole]) => whole), keys];
  return lists.map((times) => percentile(times, 0.5));
}

const file = join(newFolder(), 'page.html');
runPiped(game(newFolder(), 'page', file));
reportValue('The page (MB)', statSync(file).size / 1e6, 1.2);

if (findBrowser()) {
  const browser = await launchBrowser();
  try {
    const { page, launch } = await medians(ROUNDS, {
      page: () => firstFrameTime(browser, file),
      launch: () => launchTime(game(newFolder()), HOME),
    });
    reportRatio("The page's first frame (ms), to a launch", page, launch, 2);
    const [own, whole, key] = await aimingTimes(browser, file);
    reportRatio("The page's work for a tap, p50 (ms), to a key", own, key, 2);
    reportRatio("The same with the browser's wait for a frame", whole, key, 2);
  } finally {
    await browser.close();
  }
} else console.log("The page's times are skipped: there is no Chromium on the PATH.");
