/* global document, window, localStorage, MutationObserver */
// A host's shot, until its guest shows it: a browser beside a terminal. And a host under a flood.
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { findBrowser, launchBrowser, phone } from '../page/browser.js';
import { reportRatio, reportValue } from './report.js';
import { CTRL_C, game, peakOf, percentile, Timed } from './rig.js';
import { newFolder } from './scratch.js';

const GAMES = 3;
const PAUSE_MS = 100;
const HOST = 'host --listen 127.0.0.1 --port 0 --placement random'.split(' ');

async function startHost(args = game(newFolder(), ...HOST, '--plain'), env = {}) {
  const host = new Timed(args, env);
  const [, address, code] = await host.sees(/battleship join (\S+) (\S+)/);
  return { host, address, code };
}

const shownAt = (cell) => new RegExp(`\\b${cell}: (hit|sunk)`, 'i');

async function terminalGuest({ address, code }) {
  const folder = newFolder();
  const guest = new Timed(game(folder, '--no-animation', 'join', address, code));
  await guest.sees('Waiting for');
  const save = readdirSync(folder).find((name) => /^\d.*json$/.test(name));
  return {
    save: readFileSync(join(folder, save), 'utf8'),
    watch: (cell) => ({ shown: guest.timeOf(shownAt(cell)) }),
    leave: () => guest.kill(),
  };
}

/** Runs in the page. Reading `innerText` lays it out. */
function reportWhenShown(pattern) {
  const watcher = new MutationObserver(() => {
    if (!new RegExp(pattern, 'i').test(document.body.innerText)) return;
    watcher.disconnect();
    window.shown();
  });
  watcher.observe(document, { childList: true, subtree: true, characterData: true });
}

async function browserGuest(browser, { address, code }) {
  const page = await browser.newPage();
  let report;
  await page.setViewport(phone(390, 844));
  await page.exposeFunction('shown', () => report(performance.now()));
  await page.evaluateOnNewDocument(() => {
    localStorage['battleship/settings'] = JSON.stringify({ name: 'Ben', animation: false });
  });
  await page.goto(`http://${address}/#${code}`);
  await page.waitForFunction(() => document.body.innerText.includes('Waiting for'));
  return {
    save: await page.evaluate(
      () => Object.entries(localStorage).find(([key]) => key.includes('games/'))[1],
    ),
    async watch(cell) {
      const shown = new Promise((resolve) => (report = resolve));
      await page.evaluate(reportWhenShown, shownAt(cell).source);
      return { shown };
    },
    leave: () => page.close(),
  };
}

/** A hit fires again, so with the guest's fleet in hand the host keeps the turn. */
function cellsOf(save) {
  return JSON.parse(save).fleets[1].flatMap((ship) => {
    const [[left, top], [right, bottom]] = ship
      .split('-')
      .map((cell) => [cell.charCodeAt(0), Number(cell.slice(1))]);
    return Array.from({ length: right - left + bottom - top + 1 }, (_, at) =>
      left === right ? ship[0] + (top + at) : String.fromCharCode(left + at) + top,
    );
  });
}

async function shotTimes(seat) {
  const { host, ...invitation } = await startHost();
  const guest = await seat(invitation);
  const times = [];
  for (const cell of cellsOf(guest.save).slice(1)) {
    const { shown } = await guest.watch(cell);
    await sleep(PAUSE_MS);
    const sent = performance.now();
    host.send(`${cell}\r`);
    times.push((await shown) - sent);
  }
  await Promise.all([guest.leave(), host.kill()]);
  return times;
}

const STRANGERS = 200;
// Silent, halfway through its headers, not reading the page, halfway through TLS, and a mute WebSocket.
const JUNK = [
  '',
  `GET / HTTP/1.1\r\nHost: a\r\nCookie: ${'x'.repeat(16_000)}`,
  'GET / HTTP/1.1\r\nHost: a\r\n\r\n',
  '\x16\x03\x01\x20\x00',
  'GET / HTTP/1.1\r\nHost: a\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n' +
    `Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: ${'A'.repeat(22)}==\r\n\r\n`,
];

async function joinThroughFlood(args, env) {
  const { host, ...invitation } = await startHost(args, env);
  const strangers = await Promise.all(
    Array.from({ length: STRANGERS }, async (_, at) => {
      const socket = connect(invitation.address.split(':')[1], '127.0.0.1').on('error', () => {});
      await once(socket, 'connect');
      socket.write(JUNK[at % JUNK.length]);
      return socket;
    }),
  );
  const guest = await terminalGuest(invitation);
  await host.sees('to fire');
  host.send(CTRL_C);
  await Promise.all([host.exited, guest.leave()]);
  for (const socket of strangers) socket.destroy();
}

const flooded = await peakOf(game(newFolder(), ...HOST), joinThroughFlood);
reportValue(`A host that a guest joins past ${STRANGERS} junk connections (MB)`, flooded, 200);

if (findBrowser()) {
  const browser = await launchBrowser();
  try {
    const [toBrowser, toTerminal] = [[], []];
    for (let round = 0; round < GAMES; round++) {
      toBrowser.push(...(await shotTimes((invitation) => browserGuest(browser, invitation))));
      toTerminal.push(...(await shotTimes(terminalGuest)));
    }
    const [ours, base] = [toBrowser, toTerminal].map((times) => percentile(times, 0.5));
    reportRatio('A shot to a browser, p50 (ms), to one to a terminal', ours, base, 2);
  } finally {
    await browser.close();
  }
} else console.log('The live game is skipped: there is no Chromium on the PATH.');
