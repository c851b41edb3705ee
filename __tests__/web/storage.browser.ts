import fs from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { until, useBrowser, writePage } from '../support/browser.js';
import { run, scratchFolder } from '../support/program.js';
import { fixture } from '../support/saves.js';

const open = useBrowser('chrome');
let file: string;
beforeAll(async () => void (file = await writePage()));

async function openDaily(options = {}) {
  const tab = await open(file, options);
  await tab.tap('Daily challenge');
  return tab;
}

test('a game is played in one tab at a time, and either can take it over', async () => {
  const first = await openDaily();
  await first.fireAt('B2');
  const second = await openDaily({ beside: first });
  await second.fireAt('E5');
  await first.page.bringToFront();
  await first.sees('being played in another tab');
  await first.type('h2');
  await first.tap('Play here');
  await first.sees('Shot 3');
  await first.fireAt('H8');
  expect(await first.shots()).toEqual(['B2', 'E5', 'H8']);
  await second.sees('being played in another tab');
});

test('in a full store the move waits, and Records is the way to make room for it', async () => {
  const tab = await openDaily({ saves: { old: fixture('save-1-finished') } });
  await tab.sees('Shot 1');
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
  for (const name of ['Make room', 'Lost', 'Delete', 'Yes']) await tab.tap(name);
  await tab.sees('1 of 1');
  await tab.tap('Back');
  await tab.tap('Retry');
  await tab.sees('Shot 2');
  expect(await tab.shots()).toEqual(['E5']);
});

test('where storage is not lasting, it offers once to export', async () => {
  const prepare = () => void (navigator.storage.persist = () => Promise.resolve(false));
  const saves = { one: fixture('save-1-finished'), two: fixture('save-2-daily') };
  const tab = await open(file, { saves, prepare, offersToKeep: true });
  await tab.find('button', 'Export my games');
  await tab.tap('Close');
  await tab.page.reload();
  await tab.tap('Records');
  await tab.sees('1 of 2');
  expect(await tab.text()).not.toContain('Keep your games');
});

test("version 3's settings hold, and one tap mutes the sound for good", async () => {
  const prepare = () => {
    const { start } = AudioScheduledSourceNode.prototype;
    AudioScheduledSourceNode.prototype.start = function (when) {
      window.notes = (window.notes ?? 0) + 1;
      start.call(this, when);
    };
  };
  const tab = await openDaily({
    prepare,
    settings: { ...JSON.parse(fixture('settings-1')), theme: 'light', keys: 'columns' },
  });
  const notes = () => tab.page.evaluate(() => window.notes ?? 0);
  expect(await tab.page.$eval('html', (html) => html.style.colorScheme)).toBe('light');
  await tab.fireAt('B2');
  await until(notes);
  await tab.tap('Sound');
  await tab.page.reload();
  await tab.fireAt('E5');
  await tab.sees('Shot 3');
  expect(await notes()).toBe(0);
});

test('a forbidden store is named, and no game begins that could not be saved', async () => {
  const prepare = () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Access is denied.', 'SecurityError');
      },
    });
  const tab = await open(file, { prepare });
  await tab.sees('Play the computer');
  expect(await tab.notice()).toContain('allow site data');
  await tab.press('p');
  await tab.sees('The saves in this browser cannot be read');
  await tab.sees('allow site data');
  await tab.press('Enter');
  await tab.sees('Play the computer');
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
  const [picker] = await Promise.all([tab.page.waitForFileChooser(), tab.tap('Import')]);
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
  ['challenge-result', 'Ann vs Ben', 'Ann wins'],
])("a save that version 3's page stored is listed, and opens: %s", async (id, title, words) => {
  // That page stored a file's JSON without its layout.
  const tab = await open(file, {
    saves: { [id]: JSON.stringify(JSON.parse(fixture(`save-3-${id}`))) },
  });
  await tab.tap('Records');
  await tab.sees('1 of 1');
  expect(await tab.text()).toMatch(new RegExp(`${id}: .*${title}`));
  await tab.press('o');
  await until(async () => !(await tab.text()).includes('Rivals'));
  await tab.sees(words);
  expect(await tab.games()).toHaveLength(1);
});
