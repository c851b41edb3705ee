import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { beforeAll, expect, test } from '@jest/globals';
import { phone } from '../../scripts/page/browser.js';
import { useBrowser, writePage, type Tab } from '../support/browser.js';
import { fixture } from '../support/saves.js';

const open = useBrowser('chrome');
const AXE = readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
let file: string;
beforeAll(async () => void (file = await writePage()));

const saves = Object.fromEntries(
  ['save-3-campaign', 'save-1-finished', 'save-3-challenge-offer'].map((id) => [id, fixture(id)]),
);

/** Runs in the page: what a thumb, an eye or a screen reader would stumble on. */
async function faultsOnShow() {
  const { violations } = await window.axe.run({ resultTypes: ['violations'] });
  const serious = violations.filter(({ impact }) => impact === 'serious' || impact === 'critical');
  const top = [...document.querySelectorAll('dialog[open]')].at(-1) ?? document;
  const smallerThan = (least: number, selector: string) =>
    [...top.querySelectorAll(selector)]
      .filter((one) => one.checkVisibility())
      .filter(({ offsetWidth, offsetHeight }) => Math.min(offsetWidth, offsetHeight) < least)
      .map((one) => `Too small: ${one.ariaLabel ?? one.textContent}`);
  const isWider = (one: Element) => one.scrollWidth > one.clientWidth + 1;
  return [
    ...serious.map(({ id, nodes }) => `${id}: ${nodes[0].html.slice(0, 160)}`),
    ...smallerThan(44, 'button:not(.calendar *)'),
    ...smallerThan(30, '.grid:not(.small, .small-grids *) tbody td').slice(0, 1),
    ...[...document.querySelectorAll('html, .body, .bar')]
      .filter(isWider)
      .map((one) => `Too wide: ${one.className}`),
    ...(document.body.innerText.match(/\b(terminal|command|folder|relay|quit)\w*/gi) ?? []),
  ];
}

/** Each step is the buttons that lead to a screen, and then words that are on it. */
async function tour(tab: Tab, steps: string[]) {
  await tab.page.evaluate(AXE);
  for (const step of steps) {
    const [way, words] = step.split(': ');
    for (const name of way.split(', ').filter(Boolean)) await tab.tap(name);
    await tab.sees(words);
    expect([step, await tab.page.evaluate(faultsOnShow)]).toEqual([step, []]);
  }
}

test('the screens of a battle suit a small phone', async () => {
  const settings = { setup: { rules: 'arsenal', vs: 'easy' } };
  await tour(await open(file, { viewport: phone(360, 640), settings }), [
    'Load: no saved game yet.',
    'OK, New game: Opponent',
    'Start: 0 of 5 placed',
    'Shuffle, Use this, Hint: Likeliest',
    'Boards, 1: Boards',
    'Scores: No shots yet',
    'Back, Help: Cells',
    'Back, Menu, Resign: Are you sure',
    'Yes: You gave up',
  ]);
});

test('Records, the review and the drill suit a phone, in the light theme', async () => {
  await tour(await open(file, { viewport: phone(390, 844), saves, settings: { theme: 'light' } }), [
    ': Play the computer',
    'Records, Lost: 2 of 3',
    'Review: Watch the game again',
    'Watch: Move 1 of',
    'Back, Back, Stats: Games won',
    'By rules, Hiding places: Where you hide',
    'Back, Back, Dailies: Streak',
    'Drill, Show the answer: The shot in the game',
    'Back, Back, Settings, More: Letters label',
  ]);
});

test("a friend's link to a voyage suits a small phone, and a reload keeps its charts", async () => {
  const tab = await open(`${file}#voyage-7`, { viewport: phone(360, 640) });
  await tab.sees('Admiral Grey Walrus');
  await tab.page.reload();
  await tour(tab, [
    ': Chart 4',
    'Overlay: Short ships',
    'Place your fleet, Shuffle, Use this, Charts: Chart 4',
    'Back, Menu, Resign, Yes: Every ship lies upright',
    'Next enemy: Enemy 2 · 2 lives',
  ]);
});

test('the other modes suit a phone on its side, in the colour-blind theme', async () => {
  const settings = { theme: 'colorblind' };
  await tour(await open(file, { viewport: phone(844, 390), saves, settings }), [
    'Load: Send your friend',
    'Home, Campaign: Barnacle Bess',
    'Set sail: Rumour',
    'Map, Home, Play a friend: What a friend sent',
    'Back, Daily: Ships to find',
    'Menu, Home, Adviser, Start: to hit',
    'My fleet: Patrol Boat',
  ]);
});

test.each([phone(360, 640), phone(390, 844), phone(844, 390), { width: 1280, height: 720 }])(
  "at $width by $height, home's news moves none of its entries",
  async (viewport) => {
    const playing = { playing: fixture('save-3-weapons') };
    const places = [];
    for (const [some, news] of [
      [{}, 'No saved game yet'],
      [playing, 'Play under your own name'],
    ]) {
      const tab = await open(file, { viewport, saves: some });
      await tab.sees(news);
      places.push([await tab.boxOf('button', 'New game'), await tab.boxOf('button', 'Records')]);
    }
    expect(places[1]).toEqual(places[0]);
  },
);

test('a grid that is too large for the phone pans to the aim', async () => {
  const settings = { setup: { rules: 'torpedo', vs: 'easy' } };
  const tab = await open(file, { viewport: phone(360, 640), settings });
  await tab.tap('Play the computer');
  await tab.sees('to fire');
  await tab.type('t20');
  const corner = await tab.find('gridcell', 'T20,');
  const isOnShow = await corner.evaluate((cell) => {
    const { x, y, width } = cell.getBoundingClientRect();
    return width >= 30 && document.elementFromPoint(x + width / 2, y + width / 2) === cell;
  });
  expect(isOnShow).toBe(true);
});
