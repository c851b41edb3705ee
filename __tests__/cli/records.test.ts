import { readFileSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { seededRandom, shuffled } from '../../src/game/random.js';
import { encodeSave } from '../../src/io/storage/save-format.js';
import { playGame, smallRules } from '../support/games.js';
import { run, scratchFolder } from '../support/program.js';
import { fixture, folderWith } from '../support/saves.js';
import { expectLines, script } from '../support/script.js';
import { sail } from '../support/voyage.js';

const in2001 = (name: string) => fixture(name).replaceAll(/"\d{4}-/g, '"2001-');
const GAMES = {
  'done.json': in2001('save-1-finished'),
  'going.json': in2001('save-1-playing'),
  'half.json': in2001('save-1-placing'),
};
const DAMAGE = 'The save bad.json is damaged: it is empty. It was left untouched.';
const withDamage = () => ['--saves', folderWith({ ...GAMES, 'bad.json': '' })];

test('list --json gives every game, latest first', async () => {
  const { status, stdout } = await run(['list', '--json', ...withDamage()]);
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toEqual([
    {
      id: 'done',
      kind: 'battle',
      rules: 'custom',
      players: ['Ann', 'Computer'],
      status: 'finished',
      shots: [4, 6],
    },
    {
      id: 'half',
      kind: 'battle',
      rules: 'tabletop',
      players: ['Player 1', 'Player 2'],
      status: 'placing',
      shots: [0, 0],
    },
    {
      id: 'going',
      kind: 'battle',
      rules: 'classic',
      players: ['Zoë', '山田'],
      status: 'playing',
      shots: [4, 2],
    },
    // An empty file does not say when it was played.
    {
      id: 'bad',
      kind: null,
      rules: null,
      players: [],
      status: 'damaged',
      shots: [],
      problem: DAMAGE,
    },
  ]);
});

test('list gives a table, in local time', async () => {
  expectLines((await run(['list', ...withDamage()], [], { TZ: 'Asia/Kolkata' })).stdout, [
    'ID     PLAYED            STATUS    GAME',
    'going  2001-12-25 09:20  playing   Zoë vs 山田, Classic, turn 2',
    `bad                      damaged   ${DAMAGE}`,
  ]);
});

test('resume opens the game played last, of 40 that were copied with their file times shuffled', async () => {
  const { record } = playGame(smallRules([2]), ['A1-A2', 'C3-C4']);
  const days = Array.from({ length: 40 }, (_, at) => new Date(Date.UTC(2020, 0, at + 1)));
  // By name it is in the middle, and by file time it is the oldest.
  const names = days.map((_, at) => `game-${10 + ((at + 21) % 40)}.json`);
  const times = [...shuffled(seededRandom(1), days.slice(1)), days[0]];
  const saves = days.map((day, at) => {
    const playedAt = day.toISOString();
    return [names[at], JSON.stringify(encodeSave({ ...record, startedAt: playedAt, playedAt }))];
  });
  const folder = folderWith(Object.fromEntries(saves));
  for (const [at, name] of names.entries()) utimesSync(join(folder, name), times[at], times[at]);

  expect(await script('resume', 'E5', folder)).toContain('battleship resume game-30 ');
  const changed = saves.filter(([name, text]) => readFileSync(join(folder, name), 'utf8') !== text);
  expect(changed.map(([name]) => name)).toEqual(['game-30.json']);
});

test.each(['list', 'stats'])(
  '%s --json of a folder that is not there is empty',
  async (command) => {
    expect(await script(`${command} --json`, '', join(scratchFolder(), 'none'))).toBe('[]\n');
  },
);

test('stats --json counts finished games only, and names what it could not count', async () => {
  const { status, stdout, stderr } = await run(['stats', '--json', ...withDamage()]);
  const none = { games: 0, wins: 0, losses: 0, draws: 0 };
  const lost = { games: 1, wins: 0, losses: 1, draws: 0 };
  expect([status, stderr]).toEqual([0, `Not counted: ${DAMAGE}\n`]);
  expect(JSON.parse(stdout)).toEqual([
    {
      ...{ player: 'Ann', rules: 'custom', ...lost, streak: 0, bestStreak: 0, accuracy: 0 },
      ...{ fewestShotsToWin: null, meanShotsToWin: null, trend: [0], hinted: 1, unverified: 0 },
      options:
        '--size 6x5 --fleet 3,2 --spacing touching --placement manual --shots salvo' +
        ' --turns 9 --out-of-turns most-hits --name-hits',
      against: { human: none, easy: none, medium: none, hard: lost, network: none },
      hiding: ['100000', '100000', '100000', '000000', '000011'].map((row) => [...row].map(Number)),
      // Too few shots were fired for a score.
      skill: null,
    },
  ]);
});

test('stats does not deny a finished voyage, though it counts none', async () => {
  expect(await script('stats', '', await sail('L'))).toMatch(/^No stats yet: .* Voyages/);
  expect(await script('stats', '', await sail('P'))).toMatch(/^No finished game yet/);
});

test('stats and replay tell of games played by a script', async () => {
  const folder = scratchFolder();
  const placed = 'A1-A2; C3-C4';
  await script(
    'new --size 5 --fleet 2 --names Ann,Ben --seed 1',
    `${placed}; C3; E5; E1; C4; rematch; ${placed}; E1; C3; C4`,
    folder,
  );

  expectLines(await script('stats', '', folder), [
    /^Ann, Custom 5x5/,
    /^Games won +2 of 2$/,
    /^ {2}vs a friend here +2 of 2$/,
    /^Wins in a row +2 now, best 2$/,
    /^Shots that hit +80%$/,
    /^Quickest win +2 shots$/,
    'Shots that hit by game, oldest first: 67% 100%',
    ' 2  9  .  .  .  .',
    /^Ben, Custom 5x5/,
  ]);
  expectLines(await script('replay', '', folder), [
    "Ann's fleet: Patrol Boat A1-A2.",
    /^Move 1\. Ben fires at E1: miss\. E1 had a chance of 7%; hard would fire at /,
    /^Move 3\. Ann fires at C4: hit\. You sank a ship! \(Patrol Boat\) C4 had a chance of 25%/,
    "Ann wins: Ben's fleet is sunk.",
    /^Ann had 2 hits, where 0\.[34] were expected\.$/,
  ]);
});

test.each([
  ['replay going', 'Game going is not finished, and a replay would show the fleets.'],
  ['replay bad', DAMAGE],
  ['replay none', 'There is no saved game none.'],
  ['resume ../going', `"../going" is not a game's ID.`],
  ['resume going --address 127.0.0.1:1', 'Game going is not a network game'],
])('%s fails with a sentence', async (args, cause) => {
  expect(await run([...args.split(' '), ...withDamage()])).toEqual({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining(cause),
  });
});
