import fs from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { formatCell } from '../../src/game/cell.js';
import { until, useBrowser, writePage, type Tab } from '../support/browser.js';
import { cell } from '../support/games.js';
import { run, scratchFolder } from '../support/program.js';
import { fixture } from '../support/saves.js';

const open = useBrowser('chrome', ['--disable-webgl', '--disable-webgl2']);
let file: string;
beforeAll(async () => void (file = await writePage()));

async function openDaily(options = {}) {
  const tab = await open(file, options);
  await tab.tap('Daily challenge');
  return tab;
}

const shotsIn = async (tab: Tab) =>
  (await tab.onlyGame()).game.charts[0].shots.map((shot) => formatCell(shot.cell));

test('a second tab drops its move and catches up, rather than overwrite', async () => {
  const first = await openDaily();
  await first.fireAt(cell('B2'));
  const second = await openDaily({ beside: first });
  await second.fireAt(cell('E5'));
  await first.page.bringToFront();
  await until(async () => (await shotsIn(first)).length === 2);
  await first.type('h2\n');
  await first.sees('E5');
  await first.fireAt(cell('H8'));
  expect(await shotsIn(first)).toEqual(['B2', 'E5', 'H8']);
});

test('in a full store the move waits, and is saved once there is room', async () => {
  const tab = await openDaily();
  await tab.fireAt(cell('B2'));
  await tab.page.evaluate(() => {
    for (let size = 2 ** 22, at = 0; size >= 1; at++) {
      try {
        localStorage.setItem(`filler ${at}`, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  await tab.type('e5\n');
  await tab.sees('its storage is full');
  expect(await shotsIn(tab)).toEqual(['B2']);
  await tab.page.evaluate(() => localStorage.removeItem('filler 0'));
  await tab.press('r');
  await until(async () => (await shotsIn(tab)).length === 2);
});

test('a forbidden store is named, and no game begins that could not be saved', async () => {
  const prepare = () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied.', 'SecurityError');
      },
    });
  const tab = await open(file, { prepare });
  await tab.sees('play the computer');
  expect(await tab.notice()).toContain('allow site data');
  await tab.press('p');
  await tab.sees('The saves in this browser cannot be read');
  await tab.sees('allow site data');
  await tab.press('Enter');
  await tab.sees('play the computer');
});

test('games go from a terminal to the page and back, and a damaged one is left alone', async () => {
  const [downloads, saves] = [scratchFolder(), scratchFolder()];
  const tab = await open(file, { saves: { broken: '{"version":' } });
  const session = await tab.page.browser().target().createCDPSession();
  await session.send('Browser.setDownloadBehavior', {
    behavior: 'allow',
    downloadPath: downloads,
    browserContextId: tab.page.browserContext().id,
  });
  const sent = join(scratchFolder(), 'sent.json');
  fs.writeFileSync(sent, fixture('export-1'));
  await tab.sees('The save broken is damaged');
  await tab.tap('Records');
  const [picker] = await Promise.all([tab.page.waitForFileChooser(), tab.tap('i import')]);
  await picker.accept([sent]);
  await tab.sees('Imported 5 games: 5 new.');
  await tab.press('Enter');
  await tab.sees('1 of 6');
  await tab.press('e');
  await tab.sees('Exported 5 games');

  const exported = join(downloads, 'battleship-games.json');
  await until(() => fs.existsSync(exported));
  await run(['--saves', saves, 'import', sent]);
  const { stdout } = await run(['--saves', saves, 'import', exported]);
  expect(stdout).toBe(
    'Imported 5 games: 5 already here.\nSettings that came with it: animation.\n',
  );
  expect(await tab.page.evaluate(() => localStorage['battleship/games/broken'])).toBe(
    '{"version":',
  );
});

test.each([
  ['campaign', 'Stage 1', 'Forty Winks'],
  ['weapons', 'Ann vs Ben', 'to fire'],
  ['challenge-offer', "Ann's challenge", 'BS0'],
  ['challenge-hunt', "Ann's challenge", 'Send Ann this line'],
  ['challenge-battle', 'Ann vs Ben', 'Ann wins'],
  ['challenge-result', 'Ann vs Ben', 'Ann fires at'],
])("a save that version 3's page stored is listed, and opens: %s", async (id, title, words) => {
  // That page stored a file's JSON without its layout.
  const tab = await open(file, {
    saves: { [id]: JSON.stringify(JSON.parse(fixture(`save-3-${id}`))) },
  });
  await tab.tap('Records');
  await tab.sees('1 of 1');
  expect(await tab.text()).toMatch(new RegExp(`${id}: .*${title}`));
  await tab.press('o');
  await until(async () => !(await tab.text()).includes('[Games]'));
  await tab.sees(words);
  expect(await tab.games()).toHaveLength(1);
});
