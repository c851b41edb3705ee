import { beforeAll, expect, test } from '@jest/globals';
import { phone } from '../../scripts/page/browser.js';
import { allCells, formatCell } from '../../src/game/cell.js';
import type { Draft } from '../../src/game/fleet.js';
import { cellsOf, formatShip } from '../../src/game/ship.js';
import { codeOf } from '../../src/session/modes/challenge/messages.js';
import { PRESETS } from '../../src/game/presets.js';
import { served, until, useBrowser, writePage, type Tab } from '../support/browser.js';
import { CLASSIC_FLEETS, fleet } from '../support/games.js';
import { run, scratchFolder } from '../support/program.js';
import { fixture } from '../support/saves.js';

const open = useBrowser('chrome');
const FROZEN = JSON.parse(fixture('challenge-1'));
// On a smaller grid the computer too often wins in its first turn.
const settings = { setup: { rules: 'custom', size: '9x9', fleet: '3,2', vs: 'medium' } };
let file: string;
beforeAll(async () => void (file = await writePage()));

const shipCells = (ships: Draft) => ships.flatMap((ship) => cellsOf(ship!)).map(formatCell);
const PHONE = { viewport: phone(360, 640), settings };

/** One miss, so that the computer has to think, and then every ship. */
async function winningShots(tab: Tab) {
  const { record } = await tab.onlyGame();
  const ships = shipCells(record.fleets[1]);
  return [
    allCells(record.rules)
      .map(formatCell)
      .findLast((one) => !ships.includes(one))!,
    ...ships,
  ];
}

const computerHasMoved = (tab: Tab) =>
  until(
    async () => {
      const { game } = await tab.onlyGame();
      return game.turn === 0 && game.turnsTaken[1] > 0;
    },
    async () => `the computer's turn to end on:\n${await tab.text()}`,
  );

const ownFleet = async (tab: Tab) =>
  (await tab.onlyGame()).record.fleets[0].map((ship) => ship && formatShip(ship));

test('a whole game by keys, from a file, with a reload while placing, in battle and after it', async () => {
  const tab = await open(file, { settings });
  await tab.sees('Play the computer');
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
  // With a keyboard, the buttons show their keys.
  await tab.press('ArrowRight');
  await tab.sees(/Scores ?2/);
  for (const cell of hits) await tab.fireAt(cell);
  await tab.sees('You beat');
  await tab.page.reload();
  await tab.sees('You beat');
  await tab.press('0');
  await tab.sees('Load previous game');
  expect(await tab.text()).not.toMatch(/quit/i);
});

test('a whole game by taps on a phone, with a fleet that is dragged into place', () =>
  served(file, async (address) => {
    const tab = await open(address, PHONE);
    await tab.tap('Play the computer');
    await tab.drag('B1', 'E4');
    expect(await ownFleet(tab)).toEqual(['D4-F4', null]);
    await tab.tapCell('E4');
    await until(async () => (await ownFleet(tab))[0] === 'E3-E5');
    await tab.tap('Place the Patrol Boat');
    await tab.sees('2 of 2 placed');
    // A ship stays on the grid however far it is dragged, and goes back from where it cannot lie.
    await tab.drag('E3', 'I9');
    await tab.sees('2 of 2 placed');
    const [, boat] = await ownFleet(tab);
    await tab.drag('I7', boat!.split('-')[0]);
    await tab.sees('would');
    expect(await ownFleet(tab)).toEqual(['I7-I9', boat]);
    await tab.tap('Use this fleet');

    const [miss, second, ...rest] = await winningShots(tab);
    await tab.fireAt(miss);
    await computerHasMoved(tab);
    // A second tap on the cell fires too.
    await tab.tapCell(second);
    await tab.find('button', `Fire at ${second}`);
    expect(await tab.shots()).toEqual([miss]);
    await tab.tapCell(second);
    await tab.sees(`fires at ${second}: hit`);
    // As a screen reader has it.
    expect(await tab.page.$(`::-p-aria([name="${second}, hit"][role="gridcell"])`)).not.toBeNull();
    expect(await tab.page.$eval('#game [role=log]', (log) => log.textContent)).toContain(
      `${second}: hit`,
    );
    await tab.page.setViewport(phone(844, 390));
    for (const cell of rest) await tab.fireAt(cell);
    await tab.sees('You beat');
    await tab.tap('Review');
    await tab.sees('Watch the game again');
  }));

test('nothing is fired without aiming, and a double tap acts once', async () => {
  const tab = await open(file, PHONE);
  const doubleTap = async (name: string) => {
    const { x, y } = await tab.middleOf(name, 'button');
    // Both are sent at once, so that no slow machine can part them.
    await Promise.all([tab.page.mouse.click(x, y), tab.page.touchscreen.tap(x, y)]);
  };
  await tab.tap('Daily challenge');
  await tab.tapCell('A1');
  await tab.find('button', 'Fire at A1');
  expect(await tab.shots()).toEqual([]);
  await tab.page.goBack();
  await tab.tap('Adviser');
  await tab.tap('Start');
  await tab.sees('Fire at');
  await tab.tap('Help');
  await tab.press('Escape');
  await doubleTap('Miss');
  await tab.sees(/Shot 2.*Fire at/);
  await tab.tap('Undo');
  await tab.sees('Shot 1');
});

test('a double click that begins a battle fires nothing, text can be selected, and home carries on', async () => {
  const tab = await open(file, { settings });
  await tab.tap('Play the computer');
  await tab.tap('Shuffle');
  const begin = await tab.middleOf('Use this fleet', 'button');
  await tab.page.mouse.click(begin.x, begin.y, { count: 2 });
  await tab.sees('to fire');
  const title = (await (await tab.page.$('.layer:not([hidden]) h1'))!.boundingBox())!;
  await tab.page.keyboard.down('Shift');
  await tab.page.mouse.move(title.x + 1, title.y + 5);
  await tab.page.mouse.down();
  await tab.page.mouse.move(title.x + 150, title.y + 5, { steps: 3 });
  await tab.page.mouse.up();
  await tab.page.keyboard.up('Shift');
  expect(await tab.page.evaluate(() => getSelection()!.toString())).not.toBe('');
  await tab.page.goBack();
  await tab.tap('Carry on');
  await tab.sees('to fire');
  expect(await tab.shots()).toEqual([]);
});

test("Back closes one screen at a time, a reload keeps them, and the browser's keys are its own", async () => {
  const saves = { older: fixture('save-3-weapons'), newer: fixture('save-3-campaign') };
  const tab = await open(file, { saves });
  await tab.tap('Records');
  await tab.tap('Stats');
  await tab.page.reload();
  await tab.sees('No stats yet');
  await tab.tap('Games');
  await tab.tap('Won');
  await tab.tap('Playing');
  await tab.tap('Open');
  await tab.sees('to fire');
  await tab.page.reload();
  await tab.sees(/Ann vs Ben.*to fire/);

  const before = await tab.games();
  await tab.page.evaluate(() => {
    window.kept = [];
    addEventListener(
      'keydown',
      ({ key, defaultPrevented }) => defaultPrevented && window.kept.push(key),
    );
  });
  await tab.page.keyboard.down('Control');
  await tab.press('j', 'm', 'f');
  await tab.page.keyboard.up('Control');
  await tab.press('Tab', 'Tab', 'Tab');
  expect(await tab.page.evaluate(() => window.kept)).toEqual([]);
  expect(await tab.games()).toEqual(before);
  // A click beside the game leaves the keys alive.
  await tab.page.mouse.click(2, 2);
  await tab.press('Escape');
  await tab.sees('Resign');

  const back = () => tab.page.evaluate(() => history.back());
  await back();
  await until(async () => !(await tab.text()).includes('Resign'));
  await tab.sees('to fire');
  await back();
  await tab.sees('Load previous game');
  await tab.page.goBack();
  expect(tab.page.url()).toBe('about:blank');
});

test('a field is what it shows, also in the strip that a keyboard leaves', async () => {
  const tab = await open(file, { viewport: phone(844, 150), settings: { name: 'Ann' } });
  await tab.tap('Play a friend');
  await tab.tap('What a friend sent', 'textbox');
  await tab.type('helo\n');
  await tab.sees('There is no invitation or challenge in that.');
  const box = await tab.find('textbox', 'What a friend sent');
  await box.evaluate((field) => field.select());
  await tab.page.keyboard.sendCharacter(FROZEN.challenge);
  await tab.sees('This is a challenge from');
  expect(await tab.text()).not.toContain('There is no');
  await tab.tap('Your name', 'textbox');
  await tab.press('End');
  await tab.type('a');
  expect(await (await tab.find('textbox', 'Your name')).evaluate((field) => field.value)).toBe(
    'Anna',
  );
});

test("on a phone the daily's result goes to the share sheet, with the link", () =>
  served(file, async (address) => {
    const prepare = () => void (navigator.share = async ({ text }) => void (window.shared = text));
    const tab = await open(address, { ...PHONE, prepare });
    for (const name of ['Daily challenge', 'Menu', 'Resign', 'Yes', 'Share']) await tab.tap(name);
    const shared = await until(() => tab.page.evaluate(() => window.shared));
    expect(shared).toMatch(new RegExp(`^Battleship daily [^]*\n${address}$`));
  }));

test.each([
  ['is too old', () => delete Intl.Segmenter, 'Safari 17.4'],
  [
    'fails',
    () => void (Array.prototype.findLastIndex = () => JSON.parse('oops')),
    'unexpected error',
  ],
])('a browser that %s gets a sentence', async (_, prepare, words) => {
  await (await open(file, { prepare })).sees(words);
});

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
    await tab.page
      .browserContext()
      .overridePermissions(address, ['clipboard-read', 'clipboard-sanitized-write']);
    await tab.sees('This is a challenge from Ann.');
    await tab.type('Ben\n');
    await tab.sees('0 of 1 placed');
    // There is no save yet, and the line is the way back.
    await tab.page.reload();
    await tab.sees('0 of 1 placed');
    await tab.press('x', 'Enter');
    const [bens, anns] = (await tab.onlyGame()).record.fleets;
    for (const cell of ['E5', ...shipCells(anns)]) await tab.fireAt(cell);
    // By a click: an Enter so soon after the last shot's would be taken for a held key.
    await tab.tap('Send your reply');
    await tab.sees('Send Ann this line');
    await tab.tap('Copy');
    await tab.sees('Copied.');
    const reply = await tab.page.evaluate(() => navigator.clipboard.readText());
    expect(reply).toMatch(new RegExp(`^${address}#BS0\\w+$`));

    await tab.press('Escape');
    await tab.sees('New game');
    await tab.page.keyboard.down('Control');
    await tab.press('v');
    await tab.page.keyboard.up('Control');
    await tab.sees('That is your own reply. It is for Ann');

    const battle = await run([...ann, 'accept', reply], shipCells(bens));
    expect(battle.stdout).toContain("Ann wins: Ben's fleet is sunk.");

    // Only the # changes, so `goto` is back before the page has reloaded itself.
    const reloaded = new Promise((resolve) => tab.page.once('load', resolve));
    await tab.page.goto(`${address}#${lineIn(battle.stdout).split(' ').at(-1)}`);
    await reloaded;
    await tab.sees('Skip to the result');
    const { game, record } = await tab.onlyGame();
    expect(record.players[game.outcome!.winner!].name).toBe('Ann');
  });
});

test('a bad link gets a message, and changes nothing', async () => {
  const tab = await open('about:blank');
  for (const [code, message] of [
    [FROZEN.challenge.slice(0, -9), 'That line is cut short.'],
    [FROZEN.result, 'opens only where their hunt is saved'],
    ['%E0%A4<img src=x onerror=alert(1)>', 'There is no invitation or challenge in that.'],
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

test('the second half of a double click aims at nothing on a grid that the first has opened', async () => {
  const tab = await open(file, {});
  const point = await tab.middleOf('Daily challenge', 'button');
  const session = await tab.page.createCDPSession();
  const began = Date.now() / 1000 - 1;
  // Each bears its own time, so that no slow machine can part them.
  const click = async (seconds: number) => {
    const mouse = { ...point, button: 'left', clickCount: 1, timestamp: began + seconds } as const;
    for (const type of ['mousePressed', 'mouseReleased'] as const)
      await session.send('Input.dispatchMouseEvent', { type, ...mouse });
  };
  await click(0);
  await tab.find('gridcell', 'A1,');
  const under = await tab.page.evaluate(
    ({ x, y }) => document.elementFromPoint(x, y)!.closest('td')?.ariaLabel,
    point,
  );
  expect(under).toMatch(/^[A-J]\d+,/);
  await click(0.1);
  // This would fire at a cell that was already aimed at.
  await click(1);
  const other = under!.startsWith('A1,') ? 'B1' : 'A1';
  await tab.fireAt(other);
  expect(await tab.shots()).toEqual([other]);
});
