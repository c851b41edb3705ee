import { createServer } from 'node:http';
import { expect, test } from '@jest/globals';
import { createProxyServer } from 'httpxy';
import { WebSocketServer } from 'ws';
import { phone } from '../../scripts/page/browser.js';
import { WebWire } from '../io/network/support/noise.js';
import { hostProgram, SMALL_GAME } from '../io/network/support/programs.js';
import { call, LOOPBACK, serve } from '../io/network/support/wire.js';
import { until, useBrowser, type Tab } from '../support/browser.js';
import { launch, savesIn } from '../support/full-screen.js';
import { Piped, scratchFolder } from '../support/program.js';
import { scanTerminal } from '../support/qr.js';

const open = useBrowser('chrome');
const PHONE = { viewport: phone(390, 844) };
const BEN = { ...PHONE, settings: { name: 'Ben' } };
const ANNS_FLEET = ['A1-B1', 'E5'];

/** The browser takes this name to loopback, and withholds from it all that it does on a Wi-Fi. */
const onWiFi = (port: number) => `http://laptop.test:${port}/`;

async function placeAnyhow(tab: Tab) {
  await tab.tap('Shuffle');
  await tab.tap('Use this fleet');
}

/** Ann is at a plain terminal, and Ben is to fire from his phone. */
async function begin(host: Piped, link: string) {
  const tab = await open(link, BEN);
  await placeAnyhow(tab);
  host.send(...ANNS_FLEET);
  await tab.sees('Ben to fire');
  return tab;
}

async function shoot(tab: Tab, ...cells: string[]) {
  for (const cell of cells) {
    await tab.sees('Ben to fire');
    await tab.tapCell(cell);
    await tab.tap(`Fire at ${cell}`);
    await tab.find('gridcell', `${cell}, `);
    await tab.sees(new RegExp(`${cell}:? (hit|sunk)`, 'i'));
  }
}

const BEN_FIRST = [...SMALL_GAME, '--first', '2'];

test('a phone scans the code, and plays to Verified and a rematch', async () => {
  const folder = scratchFolder();
  const words = `host --listen ${LOOPBACK} --port 0 --size 5x5 --fleet 2,1 --names Ann --first 2`;
  const host = await launch(folder, words, { env: { COLORTERM: 'truecolor' } });
  const [, printed] = await host.sees(/Or open: (\S+)/);
  expect(scanTerminal(host)).toBe(printed);

  const link = printed.replace(LOOPBACK, 'laptop.test');
  const tab = await open(link, PHONE);
  expect(await tab.page.evaluate(() => isSecureContext)).toBe(false);
  await tab.sees('This is an invitation to a live game.');
  await tab.type('Ben');
  await tab.tap('Join');
  await placeAnyhow(tab);
  await host.sees('Ann vs Ben');
  await host.press('3', '2 of 2 placed');
  await host.press('5', /Waiting for Ben|Ben to fire/);

  await host.press('/', 'Say:');
  host.send('Good luck\r');
  await tab.sees('Good luck');
  await tab.tap('Chat');
  await tab.type('<b>Thanks</b>\n');
  await host.sees('<b>Thanks</b>');

  const [long, short] = savesIn(folder)[0].fleets[0];
  await shoot(tab, ...long.split('-'));
  await tab.tapCell(short);
  await tab.tap(`Fire at ${short}`);
  await tab.sees("Verified: Ann's fleet was legal");
  await host.sees('Verified');
  await tab.sees('Ben leads Ann 1-0');

  await tab.tap('Rematch');
  await host.sees('offers a rematch');
  await host.press('r', '0 of 2 placed');
  await placeAnyhow(tab);
  await tab.sees('Waiting for Ann to place');
  // Scanning again leads to the same seat, in the latest game.
  const again = await open(link, { ...PHONE, beside: tab });
  await again.sees('Waiting for Ann to place');
  await tab.page.bringToFront();
  await tab.sees('Open in another tab');
  expect(await tab.games()).toHaveLength(2);
});

test('a reload, a locked phone and a killed host lose nothing', async () => {
  const { host, folder, invitation } = await hostProgram(BEN_FIRST);
  const tab = await begin(host, `${onWiFi(invitation.address.port)}#${invitation.code}`);
  await shoot(tab, 'A1');
  await tab.page.reload();
  await host.sees(/The link dropped[^]*Ben is connected/);

  await host.kill();
  await tab.sees('Reconnecting');
  await tab.tapCell('B1');
  await tab.tap('Fire at B1');
  const session = await tab.page.createCDPSession();
  // A locked phone runs no script.
  await session.send('Debugger.enable');
  await session.send('Debugger.pause');
  const resumed = new Piped(['resume', '--saves', folder]);
  await resumed.sees(/Listening on.*\nFrom a browser, they come back by: http/);
  await session.send('Debugger.disable');
  await resumed.sees(/Ben fires at B1/);

  await tab.page.reload();
  await tab.sees('Ben to fire');
  await tab.tapCell('E5');
  await tab.tap('Fire at E5');
  await tab.sees('Verified');
  await resumed.sees(/Verified: Ben's fleet/);
});

test('a wrong code, a second visitor and a visitor with no code', async () => {
  const { host, invitation } = await hostProgram(BEN_FIRST);
  const page = onWiFi(invitation.address.port);
  await (await open(`${page}#ACDE-ACDE-ACDE-ACDE-ACDE`, BEN)).sees('That code is wrong');
  await (await open(`${page}#ACDE-ACDE-AC`, BEN)).sees('A code has 20 characters, not 10.');
  await begin(host, `${page}#${invitation.code}`);
  const second = await open(`${page}#${invitation.code}`, BEN);
  await second.sees('the seat is taken.');
  expect(await second.notice()).not.toContain('resume');
  expect(await second.games()).toEqual([]);

  // A challenge that was a link to this page would die with the host.
  const visitor = await open(page, BEN);
  for (const name of ['Play a friend', 'Send a challenge', 'Start']) await visitor.tap(name);
  await placeAnyhow(visitor);
  await visitor.sees('battleship accept');
  await visitor.tap('Copy');
  await visitor.sees('Copied.');
  expect(await visitor.text()).not.toMatch(/Ann|laptop\.test/);
});

test('through a reverse proxy, under a path, with a dropped connection', async () => {
  const proxy = createProxyServer({});
  const upgraded = [];
  const server = createServer((request, response) => proxy.web(request, response, { target }));
  server.on('upgrade', (request, socket, head) => {
    upgraded.push(socket);
    proxy.ws(request, socket, { target }, head).catch(() => {});
  });
  const url = `${onWiFi((await serve(server)).port)}games/sea`;
  const { host, invitation } = await hostProgram([...BEN_FIRST, '--link', url]);
  const target = `http://${LOOPBACK}:${invitation.address.port}`;
  const [, link] = await host.sees(/Or open: (.*)\n/);
  expect(link).toBe(`${url}#${invitation.code}`);

  const tab = await begin(host, link);
  await shoot(tab, 'A1');
  upgraded[0].destroy();
  await until(() => upgraded.length === 2);
  await shoot(tab, 'B1');
  await tab.tapCell('E5');
  await tab.tap('Fire at E5');
  await tab.sees('Verified');
  await host.sees(/Verified: Ben's fleet/);
});

test.each([
  ['host', 'Cheating caught: Ann revealed a fleet other than'],
  ['guest', 'Cheating caught: Ben revealed a fleet other than'],
])('a %s who reveals another fleet is caught', async (cheat, verdict) => {
  const { host, invitation } = await hostProgram(BEN_FIRST);
  const told = (side: string, message) =>
    side === cheat && message.type === 'reveal' ? { ...message, salt: '0'.repeat(64) } : message;
  // It has the code, and passes on all but that.
  const proxy = createProxyServer({ target: `http://${LOOPBACK}:${invitation.address.port}` });
  const server = createServer((request, response) => proxy.web(request, response));
  new WebSocketServer({ server }).on('connection', async (socket) => {
    const toGuest = await new WebWire(socket).asHost(invitation.code);
    const toHost = call(invitation);
    toHost.onLine = (line) => toGuest.send(told('host', JSON.parse(line)));
    for (;;) toHost.send(told('guest', await toGuest.hears()));
  });
  const tab = await begin(host, `${onWiFi((await serve(server)).port)}#${invitation.code}`);
  await shoot(tab, 'A1', 'B1');
  await tab.tapCell('E5');
  await tab.tap('Fire at E5');
  if (cheat === 'host') await tab.sees(verdict);
  else await host.sees(new RegExp(verdict));
});
