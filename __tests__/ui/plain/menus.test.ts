import { readdirSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { onlyGameIn } from '../../support/full-screen.js';
import { scratchFolder } from '../../support/program.js';
import { fixture, folderWith, libraryIn } from '../../support/saves.js';
import { expectLines, script } from '../../support/script.js';

const shelf = () =>
  folderWith({ 'done.json': fixture('save-1-finished'), 'going.json': fixture('save-1-playing') });

test('with no saved game, each entry says so', async () => {
  const output = await script('', 'load; 3; Replays; stats; help; 99; quit; help');
  expectLines(output, [
    /^1\. New game/,
    /^2\. Load previous game/,
    /^There is no saved game yet/,
    'There is no saved game yet.',
    'There is no finished game to replay yet.',
    /^No finished game yet/,
    /^Each player hides a fleet/,
    '"99" is not on the menu.',
    'Fair winds!',
  ]);
  expect(output.match(/^Each player hides/gm)).toHaveLength(1);
});

test('set-up starts classic on Enter alone, and remembers other choices', async () => {
  const folder = scratchFolder();
  const lines = 'new; ; ; ; ; ; A1 down; home; new; chess; Torpedo; hard; Ann; 2; home';
  expectLines(await script('', lines, folder), [
    /^Battleship, game .*: Player 1 vs Player 2\.$/,
    /^Classic: a 10x10 grid/,
    /^2\. Load previous game.*: Player 1 vs Player 2, Classic, placing ships$/,
    '"chess" is not one of the choices.',
    /For a fair game, choose torpedo-race/,
    /^Hard learns/,
    /^Computer fires at/,
  ]);
  expectLines(await script('', 'new; ; ; ; ; home; load', folder), [
    /: Ann vs Computer \(hard\)\.$/,
    /^Torpedo: a 20x20 grid/,
    /^Home/,
    /^Ann to fire \(30 turns left\)/,
  ]);
});

test('custom rules that are refused are asked again, with the answers kept', async () => {
  const folder = scratchFolder();
  const first =
    'custom; 6x40; 3 1; touching; random; salvo; 9; forfeit; on; named; off; easy; Ann; 1';
  const output = await script('', `new; ${first}; ; 6x8${'; '.repeat(13)}`, folder);
  expectLines(output, [
    /^A 6x40 grid is past the limits/,
    /^Ann to fire \(9 turns left\). Type 2 positions/,
  ]);
  expect(onlyGameIn(folder)).toMatchObject({
    game: {
      rules: {
        ...{ width: 6, height: 8, spacing: 'touching', placement: 'random', nameHits: true },
        turnLimit: { outOfTurns: 'forfeit' },
        sinkings: 'named',
      },
    },
  });
});

test('settings remember what was changed, and not the flags of that run', async () => {
  const folder = scratchFolder();
  expect(await script('--no-mouse', 'settings; ; light; ; ; on; off; no', folder)).toContain(
    'Settings saved.',
  );
  expect(libraryIn(folder).settings.current()).toMatchObject({
    theme: 'light',
    mouse: true,
    bell: true,
    learning: false,
  });
});

test('a saved game is opened, or deleted after asking', async () => {
  const folder = shelf();
  const lines = 'saved; 9; delete 1; no; saved; delete done; yes; stats; saved; 1';
  const asking = 'Delete game done for good? It leaves the stats too. Type yes or no.';
  expectLines(await script('', lines, folder), [
    '1. done: Ann vs Computer (hard), Custom 6x5, Computer won in 3 turns',
    '2. going: Zoë vs 山田, Classic, turn 2',
    '"9" is not one of these games.',
    ...[asking, 'Kept.', asking, 'Deleted.', /^No finished game yet/, /^山田 to fire/],
  ]);
  expect(readdirSync(folder).sort()).toEqual(['.battleship-cache', 'going.json']);
});

test('replays offers finished games only, and the heat map of any move', async () => {
  const output = await script('', 'replays; 2; 1; 6; 3; done; stats', shelf());
  expectLines(output, [
    '"2" is not one of these games.',
    'Replay: Ann vs Computer (hard), Custom 6x5.',
    'There is no such move: the game has 5 moves.',
    /^Where ships are likely/,
    /^ 3( {2}[1-9.]){2}( {2}o){2}( {2}[1-9.]){2}$/,
    /^Ann, Custom 6x5/,
  ]);
});

test('a finished game opens on its result, and offers the replay', async () => {
  expectLines(await script('resume done', 'replay', shelf()), [
    'Computer wins: Ann resigned.',
    /^Game over/,
    /^Move 1\. Computer fires at C3: miss\./,
    /^Game saved. Review it with: battleship replay done /,
  ]);
});

test('a result against a named person tells the series, and so does home', async () => {
  const resign = 'resign; rematch; resign; rematch; resign; home; rivals';
  const output = await script('new --names Ann,Ben --placement random', resign);
  expectLines(output, [
    'Ben leads Ann 1-0.',
    /^(Ann and Ben|Ben and Ann) are level at 1-1\.$/,
    'Ben leads Ann 2-1.',
    /^14\. /,
    'Ben leads Ann 2-1.',
  ]);
});

test('a preset keeps its title when its fleets are placed at random', async () => {
  expectLines(await script('new --rules classic --placement random', 'quit'), [
    /^Classic: a 10x10/,
  ]);
});
