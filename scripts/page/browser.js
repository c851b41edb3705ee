/* global document, window */
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import puppeteer from 'puppeteer-core';

// Drives the page in a browser that is already installed, for its tests and its benchmark.

const BROWSERS = {
  chrome: {
    commands: ['chromium', 'chromium-browser', 'google-chrome'],
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-quic',
      '--disable-sync',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
      // WebGL without a graphics card.
      '--enable-unsafe-swiftshader',
      ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
    ],
  },
  firefox: {
    commands: ['firefox-esr', 'firefox'],
    extraPrefsFirefox: {
      'network.dns.disabled': true,
      'network.captive-portal-service.enabled': false,
      'network.connectivity-service.enabled': false,
    },
  },
};

export function findBrowser(browser = 'chrome') {
  const folders = process.env.PATH.split(delimiter);
  return BROWSERS[browser].commands
    .flatMap((command) => folders.map((folder) => join(folder, command)))
    .find((path) => existsSync(path));
}

export function launchBrowser(browser = 'chrome', moreArgs = []) {
  const { commands, args = [], ...options } = BROWSERS[browser];
  const executablePath = findBrowser(browser);
  if (!executablePath) throw new Error(`None of these is on the PATH: ${commands.join(', ')}.`);
  return puppeteer.launch({
    browser,
    executablePath,
    args: [...args, ...moreArgs],
    timeout: 120_000,
    ...options,
  });
}

export const phone = (width, height) => ({
  width,
  height,
  deviceScaleFactor: 3,
  isMobile: true,
  hasTouch: true,
  isLandscape: width > height,
});

/** Runs in the page: the terminal's lines, and where it is drawn. */
export function readScreen() {
  const { xterm } = window;
  const drawn = document.querySelector('.xterm-screen')?.getBoundingClientRect();
  if (!xterm || !drawn) return { lines: [] };
  const lines = Array.from({ length: xterm.rows }, (_, y) =>
    xterm.buffer.active.getLine(y).translateToString(),
  );
  const cell = { width: drawn.width / xterm.cols, height: drawn.height / xterm.rows };
  return { lines, left: drawn.left, top: drawn.top, cell };
}
