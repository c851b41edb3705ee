/* global document */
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
      // Unlike 127.0.0.1, that name is no secure context, just as an address on a Wi-Fi is not.
      '--host-resolver-rules=MAP laptop.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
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

export function findProgram(command) {
  const paths = process.env.PATH.split(delimiter).map((folder) => join(folder, command));
  return paths.find((path) => existsSync(path));
}

export function findBrowser(browser = 'chrome') {
  return BROWSERS[browser].commands.map(findProgram).find(Boolean);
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
  isMobile: true,
  hasTouch: true,
  isLandscape: width > height,
});

/** Runs in the page: the control with that role whose name starts so, as a person would find it. */
export function findControl(role, name) {
  const selectors = {
    button: 'button:enabled, summary',
    gridcell: '.grid:not(.small) [role=grid] tbody td',
    radio: '[type=radio]',
    textbox: 'input:not([type])',
    link: 'a',
  };
  const top = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  const nameOf = (one) => one.getAttribute('aria-label') ?? (one.labels?.[0] ?? one).innerText;
  return [...top.querySelectorAll(selectors[role])].find(
    (one) => one.checkVisibility() && nameOf(one).trim().startsWith(name),
  );
}
