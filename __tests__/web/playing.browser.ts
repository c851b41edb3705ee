import { beforeAll, expect, test } from '@jest/globals';
import { phone } from '../../scripts/page/browser.js';
import { allCells, formatCell, sameCell } from '../../src/game/cell.js';
import type { Draft } from '../../src/game/fleet.js';
import { cellsOf } from '../../src/game/ship.js';
import { codeOf } from '../../src/session/modes/challenge/messages.js';
import { PRESETS } from '../../src/game/presets.js';
import { served, until, useBrowser, writePage, type Tab } from '../support/browser.js';
import { CLASSIC_FLEETS, fleet } from '../support/games.js';
import { run, scratchFolder } from '../support/program.js';
import { fixture } from '../support/saves.js';

// Without a graphics card WebGL is slow, so only the test of the picture uses it.
const open = useBrowser('chrome', ['--disable-webgl', '--disable-webgl2']);
const FROZEN = JSON.parse(fixture('challenge-1'));
// On a smaller grid the computer too often wins in its first turn.
const settings = { setup: { rules: 'custom', size: '9x9', fleet: '3,2', vs: 'medium' } };
let file: string;
beforeAll(async () => void (file = await writePage()));

const shipCells = (ships: Draft) => ships.flatMap((ship) => cellsOf(ship!));

/** One miss, so that the computer has to think, and then every ship. */
async function winningShots(tab: Tab) {
  const { record } = await tab.onlyGame();
  const ships = shipCells(record.fleets[1]);
  const water = allCells(record.rules).filter((cell) => !ships.some((one) => sameCell(one, cell)));
  return [water.at(-1)!, ...ships];
}

const computerHasMoved = (tab: Tab) =>
  until(
    async () => {
      const { game } = await tab.onlyGame();
      return game.turn === 0 && game.turnsTaken[1] > 0;
    },
    async () => `the computer's turn to end on:\n${await tab.text()}`,
  );

test('a whole game by keys, from a file, with a reload while placing and in battle', async () => {
  const tab = await open(file, { settings });
  await tab.sees('play the computer');
  await tab.press('p');
  await tab.sees('0 of 2 placed');
  await tab.press('ArrowDown', 'Enter');
  await tab.sees('1 of 2 placed');
  await tab.page.reload();
  await tab.sees('1 of 2 placed');
  await tab.press('x', 'Enter');
  const [miss, ...hits] = await winningShots(tab);
  await tab.fireAt(miss);
  await tab.page.reload();
  await computerHasMoved(tab);
  expect(tab.page.workers()).toHaveLength(1);
  for (const cell of hits) await tab.fireAt(cell);
  await tab.sees('You beat');
  await tab.sees('Next time:');
  await tab.press('4');
  await tab.page.waitForSelector('#farewell', { visible: true });
  await tab.press('Enter');
  await tab.sees('Load previous game');
});

test('a whole game by taps on a phone, from a server', () =>
  served(file, async (address) => {
    const tab = await open(address, { viewport: phone(390, 844), settings });
    const hasTextField = () => tab.page.$eval('#line', (form) => !form.hidden);
    await tab.tap('play the computer');
    await tab.tap('shuffle');
    await tab.tap('Enter begin');
    await tab.sees('Aim: A1');
    expect(await tab.page.$eval('textarea', (area) => area.inputMode)).toBe('none');

    // xterm.js's unseen text area wanders, and the browser draws a nearby tap towards it.
    const grid = await tab.grid();
    const [left, top] = [grid.x + 3 * grid.width, grid.y + 2.3 * grid.height];
    const place = `position: fixed; left: ${left + 2}px; top: ${top}px; width: 8px; height: 16px`;
    await tab.page.$eval('textarea', (area, style) => (area.style.cssText = style), place);
    await tab.page.touchscreen.tap(left - 4, top + 8);
    await tab.sees('Aim: C3');
    await tab.tapCell({ col: 0, row: 0 });

    for (const [at, target] of (await winningShots(tab)).entries()) {
      await tab.fireAt(target, async () => {
        await tab.tapCell(target);
        // One tap is one click, and so only aims.
        await tab.sees(`Aim: ${formatCell(target)}`);
        expect((await tab.onlyGame()).game.charts[0].shots).toHaveLength(at);
        await tab.tapCell(target);
      });
      if (at === 0) await computerHasMoved(tab);
    }
    await tab.sees('You beat');

    await tab.page.setViewport(phone(844, 390));
    await until(async () => (await tab.text()).indexOf('\n') >= 96);
    await tab.tapKey('Esc');
    await tab.tap('Home');
    expect(await hasTextField()).toBe(false);
    await tab.tap('Play a friend');
    await tab.sees('terminal');
    await tab.tap('Paste it here');
    expect(await hasTextField()).toBe(true);
    await tab.type('helo');
    await tab.press('Backspace', 'l', 'o');
    await tab.sees('hello');
  }));

test('a challenge goes terminal, page, terminal, page', async () => {
  const ann = ['--saves', scratchFolder()];
  const lineIn = (text: string) => /(battleship accept |http\S+#)BS0\w+/.exec(text)![0];
  const sent = lineIn(
    (
      await run(
        [...ann, 'challenge', '--name', 'Ann', '--size', '5x5', '--fleet', '2'],
        ['A1 down'],
      )
    ).stdout,
  );

  await served(await writePage(sent), async (address) => {
    const tab = await open(address);
    await tab.page.browserContext().overridePermissions(address, ['clipboard-read']);
    await tab.sees('This is a challenge from Ann.');
    await tab.type('Ben\n');
    await tab.sees('0 of 1 placed');
    await tab.press('x', 'Enter');
    const [bens, anns] = (await tab.onlyGame()).record.fleets;
    for (const cell of [{ col: 4, row: 4 }, ...shipCells(anns)]) await tab.fireAt(cell);
    // By a click: an Enter so soon after the last shot's would be taken for a held key.
    await tab.tap('send your reply');
    await tab.sees('Send Ann this line');
    await tab.press('c');
    const reply = await tab.page.evaluate(() => navigator.clipboard.readText());
    expect(reply).toMatch(new RegExp(`^${address}#BS0\\w+$`));

    await tab.press('Escape');
    await tab.sees('New game');
    await tab.page.keyboard.down('Control');
    await tab.press('v');
    await tab.page.keyboard.up('Control');
    await tab.sees('That is your own reply. It is for Ann');

    const battle = await run([...ann, 'accept', reply], shipCells(bens).map(formatCell));
    expect(battle.stdout).toContain("Ann wins: Ben's fleet is sunk.");

    // Only the # changes, so `goto` is back before the page has reloaded itself.
    const reloaded = new Promise((resolve) => tab.page.once('load', resolve));
    await tab.page.goto(`${address}#${lineIn(battle.stdout).split(' ').at(-1)}`);
    await reloaded;
    await tab.sees('skip to the result');
    const { game, record } = await tab.onlyGame();
    expect(record.players[game.outcome!.winner!].name).toBe('Ann');
  });
});

test('a bad link gets a message, and changes nothing', async () => {
  const tab = await open('about:blank');
  for (const [code, message] of [
    [FROZEN.challenge.slice(0, -9), 'That line is cut short.'],
    [FROZEN.result, 'opens only where their hunt is saved'],
    ['%E0%A4<img src=x onerror=alert(1)>', 'There is no challenge in that.'],
    ['A'.repeat(20_000), 'no challenge is so long'],
  ]) {
    await tab.page.goto('about:blank');
    await tab.page.goto(`${file}#${code}`);
    await tab.sees('New game');
    expect(await tab.notice()).toContain(message);
    expect(await tab.games()).toEqual([]);
  }
});

test('markup in a name stays text, and the policy stops any request', async () => {
  const name = '<img src=x>';
  const code = codeOf({
    id: 1,
    name,
    rules: PRESETS.classic,
    fleet: fleet(CLASSIC_FLEETS[0]),
  });
  const tab = await open(`${file}?plain#${code}`);
  await tab.tell([], /<img src=x> has challenged you/);
  expect(await tab.page.$('img')).toBeNull();
  await served(file, async (address) => {
    const stoppedBy = await tab.page.evaluate((url) => {
      fetch(url).catch(() => {});
      return new Promise((resolve) =>
        addEventListener('securitypolicyviolation', (event) => resolve(event.effectiveDirective)),
      );
    }, address);
    expect(stoppedBy).toBe('connect-src');
  });
});
