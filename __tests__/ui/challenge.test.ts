import { expect, test } from '@jest/globals';
import { allCells } from '../../src/game/cell.js';
import { PRESETS } from '../../src/game/presets.js';
import { shipAt } from '../../src/game/ship.js';
import { acceptLine } from '../../src/ui/forms/sent.js';
import { sendChallenge } from '../../src/ui/forms/start.js';
import { atHome, Screens } from '../support/app.js';
import {
  accept,
  battleIn,
  challengeBy,
  exchange,
  hide,
  inMemory,
  lineOf,
  newcomer,
  playOn,
  replyBy,
} from '../support/challenges.js';
import { KEY } from '../support/full-screen.js';
import { unwrap } from '../support/games.js';
import { scratchFolder } from '../support/program.js';
import { libraryIn, savesIn } from '../support/saves.js';

const RULES = { ...PRESETS.tabletop, width: 5, height: 5, fleet: PRESETS.classic.fleet.slice(4) };
const PAUSE = 1000;

async function copied(screens: Screens) {
  await screens.wait(PAUSE);
  screens.press('\r');
  await screens.wait();
  return screens.copied.at(-1)!;
}

const paste = (text: string) => `\x1b[200~${text}\x1b[201~`;
/** Without the frames and the wrapping. */
const words = (text: string) => text.replace(/[│┃\s]+/g, ' ');

async function accepting(line: string, { folder = scratchFolder(), ...size } = {}) {
  const saves = await savesIn(folder);
  const open = (games) => unwrap(acceptLine(games, saves, line, undefined));
  return new Screens((games) => ({ screen: 'game', match: open(games) }), { folder, ...size });
}

test.each([
  [80, 24],
  [40, 16],
])('the whole exchange and a rematch, each in an empty folder, at %ix%i', async (width, height) => {
  const size = { width, height };
  const start = (games) => unwrap(sendChallenge(games, RULES, 'Ann'));
  const offer = new Screens((games) => ({ screen: 'game', match: start(games) }), size);
  expect(offer.type('\r', '\r')).toContain('battleship accept');
  const hunt = await accepting(await copied(offer), size);
  expect(hunt.text).toContain('Ann has challenged you.');
  hunt.type('\r', '\r');
  await hunt.wait(PAUSE);
  expect(hunt.press('e5\r')).toContain("Sink Ann's fleet");
  // The last ship is seen to sink, and neither side has won yet.
  const sunk = hunt.type('e4\r', 'a1\r', 'b1\r');
  expect(sunk).toContain("You sank Ann's fleet in 4 turns.");
  expect(sunk).toContain('send your reply');
  expect(sunk).not.toMatch(/battleship accept|wins|Victory|rematch/);
  await hunt.wait(PAUSE);
  expect(hunt.press('\r')).toContain('battleship accept');

  const battle = await accepting(await copied(hunt), size);
  expect(battle.text).toContain('Player 2 is aiming');
  expect(words(battle.text)).toContain('This line is for Ann');
  expect(await atHome([], { folder: hunt.folder }).wait()).toContain('Waiting for Ann');
  for (const cell of ['a1', 'b1']) {
    await battle.wait(PAUSE);
    battle.press(`${cell}\r`);
  }
  expect(words(await battle.wait(PAUSE))).toContain('Player 2 is waiting for the result.');
  expect(words(battle.press('\r'))).toContain('Send Player 2');
  await battle.wait(PAUSE);
  expect(words(await battle.go(KEY.escape))).not.toContain('is waiting');
  await battle.go('r', '\r', '\r');
  const both = await copied(battle);
  expect(both).toMatch(/^battleship accept BS\w+ BS\w+$/);

  const result = await accepting(both, size);
  expect(result.text).not.toContain('wins');
  expect(result.text).toContain('Move 1 of');
  expect(await result.wait(1000)).toContain('Move 2 of');
  expect(words(result.press('\r'))).toContain('One more line is waiting');
  expect(await result.go('r')).toContain('Ann has challenged you.');
});

test.each([
  ['Your move against Ben', 'Ben is aiming', accept],
  ['Ben is waiting for the result', 'send the result', battleIn],
])('home says "%s", and Enter there opens that game', async (news, shown, play) => {
  const folder = scratchFolder();
  const ann = libraryIn(folder);
  await play(ann, await replyBy(inMemory(), challengeBy(ann)));
  challengeBy(ann);
  const home = atHome([], { folder });
  await home.wait();
  expect(home.type(...Array(9).fill(KEY.down))).toContain(`▶ ${news}`);
  expect(await home.go('\r')).toContain(shown);
});

test('a line opens wherever it is pasted, unless a field wants the text', async () => {
  const { lines } = await exchange();
  const rematch = paste(challengeBy(inMemory(), 'Dee'));
  const screens = await accepting(lines[2]);
  expect(screens.press('\r')).toContain('Ann wins');
  await screens.wait(PAUSE);
  expect(await screens.go(rematch)).toContain('This is a challenge from Dee.');
  expect(await screens.go('\r', 'Ben', '\r')).toContain('Dee has challenged you.');
  expect(await screens.go(rematch)).toContain('This is a challenge from Dee.');

  const home = atHome();
  home.click('Records');
  await home.go('i');
  expect(await home.go(rematch)).toMatch(/File +.*\w{20}/);
});

test('your own reply gets one true message, before Enter and after', async () => {
  const folder = scratchFolder();
  const reply = await replyBy(libraryIn(folder), challengeBy(inMemory()));
  const home = atHome([], { folder });
  for (const key of [paste(reply), '\r']) {
    expect(await home.go(key)).toContain('That is your own reply. It is for Ann');
    expect(home.text).not.toContain('Press Enter');
  }
});

test('a second person at one folder changes the name, and gets a hunt of their own', async () => {
  const folder = scratchFolder();
  const line = challengeBy(inMemory());
  await replyBy(libraryIn(folder), line);
  const home = atHome([], { folder, settings: { name: 'Ben' } });
  await home.go(paste(line), KEY.down, '\x15', 'Cat', '\r');
  expect((await savesIn(folder)).map(({ players }) => players[0].name)).toEqual(['Cat', 'Ben']);
});

test('a result with weapons is played back with the charge of each moment', async () => {
  const rules = { ...PRESETS.arsenal, fleet: RULES.fleet };
  const folder = scratchFolder();
  const [ann, ben] = [newcomer(), libraryIn(folder)];
  const ships = [shipAt({ col: 3, row: 0 }, 2, 'across')];
  const inOrder = (game) => ({ cells: [allCells(rules)[game.charts[0].shots.length]!] });
  const offer = hide(unwrap(sendChallenge(ann, rules, 'Ann')), ships);
  const hunt = await playOn(hide(unwrap(await accept(ben, lineOf(offer), 'Ben')), ships), inOrder);
  const battle = await playOn(unwrap(await accept(ann, lineOf(hunt))), inOrder);
  const result = await accepting(lineOf(battle), { folder });
  expect(result.text).toContain('charge 0');
  expect(result.type(KEY.right, KEY.right)).toContain('charge 1');
});
