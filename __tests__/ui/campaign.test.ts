import { expect, test } from '@jest/globals';
import { formatCell } from '../../src/game/cell.js';
import { PRESETS } from '../../src/game/presets.js';
import { cellsOf } from '../../src/game/ship.js';
import { STAGES } from '../../src/session/modes/campaign/stages.js';
import { SCRIPTS } from '../../src/text/modes/campaign-cast.js';
import { describeRumour } from '../../src/text/modes/campaign-help.js';
import { PORTRAITS } from '../../src/ui/modes/campaign/portraits.js';
import { atHome, inGame, Screens } from '../support/app.js';
import { folderOf, peekingVolley, stageGame } from '../support/campaign.js';
import { KEY, onlyGameIn, savesIn } from '../support/full-screen.js';
import { CLASSIC_FLEETS, playGame } from '../support/games.js';
import { reopen } from '../support/saves.js';

const atChart = (folder: string, options = {}) =>
  new Screens(() => ({ screen: 'campaign' }), { folder, ...options });

/** The words on the screen, without the pictures and frames that stand between them. */
const wordsOf = (text: string) => text.replace(/[\s─-▟~]+/g, ' ');

test('every portrait has the size that the screens allow for', () => {
  for (const art of Object.values(PORTRAITS)) {
    expect(art.map((row) => row.length)).toEqual(Array(16).fill(28));
  }
});

/** Every row of a story's pages, once each, without their frames. */
function readThrough(screens: Screens, turn = () => screens.press('\r')) {
  const rows = new Set(screens.lines);
  while (screens.text.includes('Enter next'))
    turn()
      .split('\n')
      .forEach((row) => rows.add(row));
  return [...rows]
    .filter((row) => !/[↑↓] more|Enter |q quit|╰─|╭─ (?!Defeat)/.test(row))
    .join('\n');
}

test('the first stage teaches its keys, and leads back to a chart with its stars', async () => {
  const folder = folderOf();
  const screens = atChart(folder);
  expect(await screens.go('\x1b[C')).toContain('Stage 2 is not open yet');
  screens.type('\r', '\x1b[D', '\r');
  expect(await screens.wait()).toContain('The Stolen Lamp');
  expect(screens.type('\r', '\r')).toContain('Arrows move the ship');
  expect(screens.type('\r', '\r', '\r', '\r')).toContain('Arrows aim, Enter fires');
  const { fleets } = onlyGameIn(folder).record;
  const [first, ...rest] = fleets[1].flatMap((ship) => cellsOf(ship!)).map(formatCell);
  expect(screens.type(first!, '\r')).toMatch(/Five more minutes[^]*Try a cell right next to it/);
  for (const cell of rest) screens.type(cell, '\r');
  expect(await screens.wait(1000)).toMatch(
    /★ Sink every ship in 11 turns \(took 1\)[^]*promoted to Sailor/,
  );
  expect(screens.press('\t')).toContain("Forty Winks's fleet");
  screens.press('\r');
  await screens.wait(1000);
  expect(await screens.go('\r')).toMatch(/Sailor · ★ 3 of 36[^]*★★★[^]*▶2◀/);
});

test('a stage has no save until its first ship, so its story leaves Load to the real game', async () => {
  const screens = atHome([playGame(PRESETS.classic, CLASSIC_FLEETS, 'B7')]);
  const before = savesIn(screens.folder);
  await screens.choose('Campaign');
  expect(await screens.go('\r')).toContain('The Stolen Lamp');
  expect(await screens.go(KEY.escape, KEY.escape)).toMatch(
    /Load previous game +Player 1 vs Player 2, Classic/,
  );
  expect(savesIn(screens.folder)).toEqual(before);
  expect(await screens.go('l')).toContain('Player 2 to fire');

  screens.press(KEY.escape);
  await screens.choose('Home');
  await screens.choose('Campaign');
  expect(await screens.go('\r', '\r', '\r')).toMatch(/Placing\s*\n[^]*0 of 3 placed/);
  expect(savesIn(screens.folder)).toEqual(before);
  expect(await screens.go('\r')).toMatch(/ saved\b[^]*1 of 3 placed/);
  expect(savesIn(screens.folder)).toHaveLength(2);
  expect(await atHome([], { folder: screens.folder }).go('l')).toContain('The Stolen Lamp');
});

test.each([
  [46, 40],
  [80, 24],
])('at %ix%i, a remark gives way to the rumour', (width, height) => {
  const begun = stageGame(2, { end: 'begun' });
  const screens = inGame(begun, { width, height });
  const [first, second, ...rest] = cellsOf(begun.record.fleets[1][0]!).map(formatCell);
  expect(screens.type(first!, '\r')).toMatch(/Bess: "Oi! I had just[^]*that\."/);
  expect(screens.type(second!, '\r')).toMatch(/Rumour: .*claw on the shore/);
  expect(screens.text).not.toContain('Oi!');
  for (const cell of rest) {
    expect(screens.type(cell, '\r')).toContain(`Player 1 fires at ${cell}: `);
  }
});

test('the latest miss has none of the edges of a ship', () => {
  const begun = stageGame(4, { end: 'begun' });
  const shown = inGame(begun).type(formatCell(peekingVolley(begun, 'water')[0]!), '\r');
  expect(shown).toContain('miss.');
  expect(shown).not.toMatch(/▐[o*~]▌/);
});

test('a hint asks first, as it costs stars', async () => {
  const screens = inGame(stageGame(2, { end: 'begun' }));
  expect(screens.press('5')).toContain('earns only the first star');
  expect(screens.press('n')).toContain('by turn 11');
  screens.type('5', 'y');
  expect(await screens.wait()).toContain('hinted');
});

test.each([
  [40, 16],
  [46, 40],
  [80, 24],
])('at %ix%i, clicks alone lead through all the words of a stage', async (width, height) => {
  const screens = atChart(folderOf(stageGame(12)), { width, height, settings: { color: false } });
  const { character, lesson, habit } = SCRIPTS.penguins;
  await screens.wait();
  screens.click(' 6 ');
  screens.click('▶6◀');
  await screens.wait();
  const read = readThrough(screens, () => screens.click('Enter next'));
  for (const words of [character, lesson, habit!.rumour, 'Win with 2 ships afloat']) {
    expect(wordsOf(read)).toContain(words);
  }
  expect(screens.click('hide your fleet')).toContain('shuffle');
});

test('a position that is being typed as the game ends is no command', async () => {
  const begun = stageGame(2, { end: 'begun' });
  const match = reopen(folderOf(begun), begun.record.id);
  const screens = new Screens(() => ({ screen: 'game', match }));
  screens.press('c');
  match.person(0).resign();
  await screens.wait(1000);
  screens.type('7', '\r');
  expect(await screens.wait()).toContain('Defeat');
});

test.each([
  [2, /Bess's fleet.*along the edges/],
  [12, /none of your own ships along an edge/],
])('each loss at stage %i brings more help', async (number, plainWords) => {
  const lost = [1, 2, 3].map(() => stageGame(number, { end: 'lost', misses: 14 }));
  const cards = [];
  for (const at of [0, 1, 2]) {
    const screens = inGame(lost[at], {
      folder: folderOf(...lost.slice(0, at)),
      width: 46,
      height: 40,
    });
    await screens.wait(1000);
    await screens.wait();
    cards.push(wordsOf(readThrough(screens)));
  }
  const helps = [/Next time: .*\b[A-J]\d/, plainWords, /press 5 to see where ships are likely/];
  expect(cards.map((card) => helps.map((help) => help.test(card)))).toEqual([
    [true, false, false],
    [true, true, false],
    [true, true, true],
  ]);
  const again = atChart(folderOf(...lost.slice(0, 2)));
  await again.wait();
  expect(await again.go('\r')).toContain('Advice: ');
});

test('a rumour says what it is for, and no stage is called custom', async () => {
  const [aiming, hiding] = [2, 3].map((number) => describeRumour(STAGES[number - 1], 'columns')[0]);
  expect([aiming, hiding]).toEqual([
    expect.stringMatching(/you fire\?$/),
    expect.stringMatching(/you hide\?$/),
  ]);
  const screens = inGame(stageGame(1, { end: 'begun' }), { width: 160, height: 45 });
  expect(screens.text + screens.press('?')).not.toContain('Custom');
});

test('the last victory leads to the ending, in which every enemy has its say', async () => {
  const screens = inGame(stageGame(12), { width: 40, height: 16 });
  await screens.wait(1000);
  while (screens.text.includes('Enter next')) screens.press('\r');
  await screens.choose('sail home');
  const read = readThrough(screens);
  for (const { id } of STAGES) expect(wordsOf(read)).toContain(SCRIPTS[id].epilogue);
  expect(wordsOf(read)).toContain('33 stars are still out there');
  expect(wordsOf(screens.text)).toContain('Beyond the map lies the open sea');
  expect(await screens.go('\r')).toContain('e ending');
  expect(screens.text).toContain('The open sea');
});
