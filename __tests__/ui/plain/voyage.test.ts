import { expect, test } from '@jest/globals';
import { formatCell } from '../../../src/game/cell.js';
import { folderOf, stageGame } from '../../support/campaign.js';
import { Piped, run, scratchFolder } from '../../support/program.js';
import { expectLines, script } from '../../support/script.js';
import { sail, shipCellsOf } from '../../support/voyage.js';

const json = async (folder: string) => JSON.parse(await script('voyage --json', '', folder));
const CHART = /^Chart 1: ([A-H]\d-[A-H]\d, ){4}[A-H]\d-[A-H]\d$/;

test('a whole voyage', async () => {
  const folder = scratchFolder();
  expect(await json(folder)).toEqual({ best: 0, voyages: [] });
  const win = shipCellsOf(7, 1).map(formatCell).join(';');
  const losses = 'next; random; resign;'.repeat(3);
  const said = await script(
    'voyage --seed 7',
    `charts; overlay; random; hint; next; ${win}; ${losses} next`,
    folder,
  );
  expect(said).toMatch(/^Voyage 7, enemy 1: Admiral Grey Walrus\nChart 1: /);
  expectLines(said, [
    CHART,
    CHART,
    /^Long ships, by how many/,
    /^The voyage has no hints/,
    /^The next enemy must wait/,
    '1 beaten, with 3 lives left.',
    /^You read it/,
    'Habit: Every ship lies upright, in the middle rows.',
    /^Voyage 7, enemy 4: /,
    /^Habit: /,
    'Sail it: battleship voyage --seed 7',
    'Voyage over: 1 beaten.',
    /^This voyage is over/,
  ]);
  expect(await json(folder)).toEqual({
    best: 1,
    voyages: [{ number: 7, beaten: 1, lives: 0, status: 'over' }],
  });
});

test('a kill neither costs nor saves a life, and the enemy fires as it would have', async () => {
  const folder = await sail('L');
  const steps = [
    [[], /^Chart 1/m, 2],
    [['random', 'A1'], /fires at .*\n[^]*fires at /, 2],
    [['resign'], /^Habit/m, 1],
    [[], /^Voyage 7, enemy 3/m, 1],
  ] as const;
  for (const [lines, shown, lives] of steps) {
    const program = new Piped(['voyage', '--saves', folder]);
    program.send(...lines);
    await program.sees(shown);
    await program.kill();
    expect((await json(folder)).voyages).toEqual([
      { number: 7, beaten: 0, lives, status: 'sailing' },
    ]);
  }
  const shotsIn = (said: string) => said.match(/fires at \w+/g);
  const whole = await script('voyage --seed 9', 'random; A1; B2');
  const halves = scratchFolder();
  const first = await script('voyage --seed 9', 'random; A1', halves);
  const second = await script('voyage', 'B2', halves);
  expect([...shotsIn(first)!, ...shotsIn(second)!.slice(-2)]).toEqual(shotsIn(whole));
});

test('help offers no hint, before a battle, in it or after it', async () => {
  const said = await script('voyage --seed 7', 'help; random; help; resign; help');
  const charts = "charts: this enemy's old fleets";
  expectLines(said, [charts, /^resign: /, charts, /^Habit: /, charts]);
  expect(said).not.toMatch(/^hint: /m);
});

test('help lists a hint only in a game that has one', async () => {
  expect(await script('voyage --seed 7', 'random; help')).not.toMatch(/^hint: /m);
  expect(await script('new', 'random; random; help')).not.toMatch(/^hint: /m);
  expect(await script('new --vs easy', 'random; help')).toMatch(/^hint: /m);
});

test('a number that is not one is refused with the range', async () => {
  const { status, stderr } = await run(['voyage', '--seed', 'seven', '--saves', scratchFolder()]);
  expect([status, stderr]).toEqual([
    2,
    'There is no voyage "seven". The voyages are 1 to 999999.\n',
  ]);
});

test("home, a friend's message and the campaign lead to the voyage", async () => {
  expectLines(await script('', 'voyage'), [/^Voyage \d+, enemy 1: /]);
  expectLines(await script('', 'page.html#voyage-0; Battleship voyage 5: 3 beaten.'), [
    /The voyages are 1 to 999999/,
    /^Voyage 5, enemy 1: /,
    /^Rules: an 8x8 grid/,
  ]);
  expectLines(await script('resume', 'voyage 0; voyage 12', folderOf(stageGame(12))), [
    /open sea.*type voyage\.$/,
    /^There is no voyage "0"/,
    /^Voyage 12, enemy 1: /,
  ]);
});
