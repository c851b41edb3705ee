import { expect, test } from '@jest/globals';
import { allCells } from '../../src/game/cell.js';
import { PRESETS } from '../../src/game/presets.js';
import { shipAt } from '../../src/game/ship.js';
import { acceptLine, sendChallenge } from '../../src/text/modes/challenge.js';
import { atHome, Screens } from '../support/app.js';
import { hide, lineOf, newcomer, playOn } from '../support/challenges.js';
import { unwrap } from '../support/games.js';
import { scratchFolder } from '../support/program.js';
import { libraryIn } from '../support/saves.js';

const RULES = { ...PRESETS.tabletop, width: 5, height: 5, fleet: PRESETS.classic.fleet.slice(4) };
const PAUSE = 1000;

async function copied(screens: Screens) {
  await screens.wait(PAUSE);
  screens.press('\r');
  await screens.wait();
  return screens.copied.at(-1)!;
}

test.each([
  [80, 24],
  [40, 16],
])('the whole exchange and a rematch, at %ix%i', async (width, height) => {
  const [anns, bens] = [scratchFolder(), scratchFolder()];
  const open = (folder: string, start) =>
    new Screens((games) => ({ screen: 'game', match: unwrap(start(games)) }), {
      folder,
      width,
      height,
    });
  const accept = (folder: string, line: string) =>
    open(folder, (games) => acceptLine(games, line, 'Ben'));

  const offer = open(anns, (games) => sendChallenge(games, RULES, 'Ann'));
  expect(offer.type('\r', '\r')).toContain('battleship accept');
  const hunt = accept(bens, await copied(offer));
  expect(hunt.text).toContain('Ann has challenged you.');
  hunt.type('\r', '\r');
  await hunt.wait(PAUSE);
  expect(hunt.press('e5\r')).toContain("Sink Ann's fleet");
  expect(hunt.type('e4\r', 'a1\r', 'b1\r')).toContain("You sank Ann's fleet in 4 turns.");

  const battle = accept(anns, await copied(hunt));
  expect(battle.text).toContain('Ben is aiming');
  for (const [folder, news] of [
    [anns, 'Your move against Ben'],
    [bens, 'Waiting for Ann'],
  ]) {
    const home = atHome([], { folder });
    await home.wait(100);
    expect(await home.wait()).toContain(news);
  }
  for (const cell of ['a1', 'b1']) {
    await battle.wait(PAUSE);
    battle.press(`${cell}\r`);
  }
  expect(await battle.wait(PAUSE)).toContain("Ann wins: Ben's fleet is sunk.");
  expect(battle.press('\r')).toContain('Send Ben');

  const result = accept(bens, await copied(battle));
  expect(result.text).not.toContain('wins');
  await result.wait(1500);
  expect(await result.wait()).toContain('Ben fires at E5: miss.');
  expect(result.press('\r')).toContain("Ann wins: Ben's fleet is sunk.");
  expect(result.press('r')).toContain('Hide a fleet');
});

test('a result with weapons is played back with the charge of each moment', async () => {
  const rules = { ...PRESETS.arsenal, fleet: RULES.fleet };
  const folder = scratchFolder();
  const [ann, ben] = [newcomer(), libraryIn(folder)];
  const ships = [shipAt({ col: 3, row: 0 }, 2, 'across')];
  const inOrder = (game) => ({ cells: [allCells(rules)[game.charts[0].shots.length]!] });
  const offer = hide(unwrap(sendChallenge(ann, rules, 'Ann')), ships);
  const hunt = await playOn(hide(unwrap(acceptLine(ben, lineOf(offer), 'Ben')), ships), inOrder);
  const battle = await playOn(unwrap(acceptLine(ann, lineOf(hunt), 'Ann')), inOrder);
  const result = new Screens(
    (games) => ({ screen: 'game', match: unwrap(acceptLine(games, lineOf(battle), 'Ben')) }),
    { folder },
  );
  const meters = (text: string) => text.match(/[●○]{6}/g);
  expect(meters(result.text)).toEqual(['○○○○○○', '○○○○○○']);
  expect(meters(result.press('\x1b[C'))).toEqual(['●○○○○○', '○○○○○○']);
});
