import { readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { allCells, formatCell } from '../../../src/game/cell.js';
import { randomInt, seededRandom, shuffled } from '../../../src/game/random.js';
import { GameFolder } from '../../../src/io/storage/game-folder.js';
import { playGame, smallRules, unwrap } from '../../support/games.js';
import { Piped, run, scratchFolder } from '../../support/program.js';
import { fixture, folderWith } from '../../support/saves.js';
import { skipOnWindows } from '../../support/skip.js';

const RULES = smallRules([1], { width: 20, height: 20 });
const WATER = allCells(RULES).slice(0, -1).map(formatCell);

/** A game that shots at `WATER` never end. */
function longGame() {
  const folder = scratchFolder();
  new GameFolder(folder).save(playGame(RULES, ['T20', 'T20']).record, null);
  return folder;
}

const shown = (output: string) => output.match(/^Player \d fires at \w+(?=: miss\.$)/gm) ?? [];
const saved = (folder: string) =>
  unwrap(new GameFolder(folder).load('game')).game.volleys.map(
    ({ seat, shots }) => `Player ${seat + 1} fires at ${formatCell(shots[0]!.cell)}`,
  );

test('killed at random instants and resumed at once, a game keeps every shot that was shown', async () => {
  const folder = longGame();
  const script = WATER.flatMap((at) => [at, at]);
  const random = seededRandom(1);
  for (let kills = 0; kills < 10; kills++) {
    const before = saved(folder);
    const program = new Piped(['resume', '--saves', folder]);
    // The program is in the midst of saving the later shots when the kill comes.
    program.send(...script.slice(before.length, before.length + 70));
    for (let shots = randomInt(random, 8); shots >= 0; shots--) await program.sees(/fires at/);
    await program.kill();

    const seen = [...before, ...shown(program.stdout)];
    expect(saved(folder).slice(0, seen.length)).toEqual(seen);
  }
  const { status, stdout } = await run(
    ['resume', '--saves', folder],
    [script[saved(folder).length]!],
  );
  expect([status, shown(stdout)]).toEqual([0, saved(folder).slice(-1)]);
  expect(readdirSync(folder)).toEqual(['game.json']);
});

test('of two copies on one game, the later is told each time, and catches up', async () => {
  const folder = longGame();
  const [first, second] = [0, 1].map(() => new Piped(['resume', '--saves', folder])) as [
    Piped,
    Piped,
  ];
  await Promise.all([first.sees(/to fire/), second.sees(/to fire/)]);
  for (const at of ['A1', 'A2']) {
    first.send(at);
    await first.sees(/fires at/);
    second.send('B1');
    await second.sees(
      new RegExp(`Another copy of this game moved first.*\n.* fires at ${at}: miss`),
    );
  }
  second.send('B1');
  await second.sees(/fires at B1/);
  expect(saved(folder)).toEqual([
    'Player 1 fires at A1',
    'Player 2 fires at A2',
    'Player 1 fires at B1',
  ]);
});

test('copies that race never show a shot that the save lacks', async () => {
  const folder = longGame();
  const copies = [0, 1, 2].map(() => new Piped(['resume', '--saves', folder]));
  await Promise.all(copies.map((copy) => copy.sees(/to fire/)));
  for (const [at, copy] of copies.entries()) {
    copy.send(...shuffled(seededRandom(at), WATER).slice(0, 60));
    copy.child.stdin.end();
  }

  expect(await Promise.all(copies.map((copy) => copy.exited))).toEqual([0, 0, 0]);
  const shots = saved(folder);
  const stories = copies.map((copy) => shown(copy.stdout));
  expect(stories).toEqual(stories.map((story) => shots.slice(0, story.length)));
  expect(stories).toContainEqual(shots);
  expect(copies.map((copy) => copy.stdout).join()).toContain('Another copy');
});

const NO_FILE_IN_THE_WAY = 'Windows reports a file in the way of a folder as a missing folder.';

test('a move that cannot be saved is not shown, and is played on a retry', async () => {
  skipOnWindows(NO_FILE_IN_THE_WAY);
  const folder = longGame();
  const program = new Piped(['resume', '--saves', folder]);
  await program.sees(/to fire/);
  // Stops a write even for root.
  writeFileSync(join(folder, '.game.json.writing'), '');
  program.send('C3', 'retry');
  await program.sees(/(The game cannot be saved in .*: a file is in the way.*\n.*retry.*\n){2}/);
  expect([shown(program.stdout), saved(folder)]).toEqual([[], []]);

  rmSync(join(folder, '.game.json.writing'));
  program.send('retry');
  await program.sees(/Player 1 fires at C3: miss/);
  expect(saved(folder)).toEqual(['Player 1 fires at C3']);
});

test('quitting with a game that could not be saved is a failure', async () => {
  skipOnWindows(NO_FILE_IN_THE_WAY);
  const folder = folderWith({ 'game.json': fixture('save-1-placing'), '.game.json.writing': '' });
  const { status, stdout, stderr } = await run(['resume', '--saves', folder], ['random', 'quit']);
  expect(status).toBe(1);
  expect(stderr).toContain(`The game cannot be saved in ${folder}: a file is in the way`);
  expect(stderr.trim().split('\n')).toHaveLength(1);
  expect(stdout).not.toContain('Game saved');
});

test('no game starts where none could be kept', async () => {
  skipOnWindows(NO_FILE_IN_THE_WAY);
  const folder = join(folderWith({ file: '' }), 'file', 'saves');
  expect(await run(['new', '--saves', folder], ['quit'])).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^The saves in .* cannot be read: a file is in the way.*\n$/),
  });
});

const OLD_GAME = fixture('save-1-playing').replaceAll(/"\d{4}-/g, '"2001-');

test.each([
  ['cut short', fixture('save-1-playing').slice(0, 200)],
  ['impossible', fixture('save-1-playing').replace('"miss"', '"hit"')],
])('a latest save that is %s is named, and the other games still open', async (_, bad) => {
  const folder = folderWith({ 'good.json': OLD_GAME, 'bad.json': bad });
  expect(await run(['resume', '--saves', folder])).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringMatching(/^The save bad\.json .* battleship list --saves \S+\n$/),
  });
  expect((await run(['resume', 'good', '--saves', folder])).stdout).toContain('山田 to fire');
});

test('a save that no longer says when it was played is named, and passed over', async () => {
  const folder = folderWith({ 'good.json': OLD_GAME, 'bad.json': '' });
  expect(await run(['resume', '--saves', folder])).toEqual({
    status: 0,
    stdout: expect.stringContaining('山田 to fire'),
    stderr: expect.stringMatching(/^Passed over: The save bad\.json is damaged: it is empty/),
  });
});
