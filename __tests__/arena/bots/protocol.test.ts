import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test } from '@jest/globals';
import { ComputerBot } from '../../../src/arena/bots/computer-bot.js';
import { PRESETS } from '../../../src/game/presets.js';
import { duel, OUR_BOT, SMALL } from '../../support/duels.js';
import { fleet, smallRules, unwrap } from '../../support/games.js';
import { Piped, scratchFolder } from '../../support/program.js';
import { NO_SHELL, skipOnWindows } from '../../support/skip.js';

const EXAMPLE = `"${process.execPath}" "${fileURLToPath(new URL('../../../examples/bot.mjs', import.meta.url))}"`;
const game = (rules: object = smallRules([3, 2])) =>
  JSON.stringify({ type: 'game', protocol: 1, rules });
const ourBot = (seed = 1) => new ComputerBot('hard', { expect: 'uniform', effort: 1 }, seed);

test.each([
  '--rules classic',
  '--rules russian',
  '--rules salvo --sinkings named --name-hits',
  '--rules torpedo-race --size 12x7',
])('the example bot plays whole games of %s', async (rules) => {
  const report = await duel(`exec:${EXAMPLE}`, 'medium', `${rules} --games 2 --match 2`);
  expect(report).toMatchObject({ games: 2, forfeits: [0, 0], stderr: '' });
});

test('our own bot beats the example, through the protocol on both sides', async () => {
  const report = await duel(`exec:${OUR_BOT} --seed 1`, `exec:${EXAMPLE}`, '--games 6 --match 6');
  expect(report).toMatchObject({ forfeits: [0, 0], stderr: '' });
  expect(report.wins[0]).toBeGreaterThanOrEqual(4);
});

test('a bot is told all of each game in order, and its process lasts one match', async () => {
  skipOnWindows(NO_SHELL);
  const log = join(scratchFolder(), 'log');
  const side = `exec:echo '{"type":"started"}' >>"${log}"; tee -a "${log}" | ${EXAMPLE}`;
  const { wins } = await duel(side, 'easy', `${SMALL} --games 3 --match 2 --threads 1`);
  const told = readFileSync(log, 'utf8')
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));
  const turns = '(fire answers incoming )+(fire answers )?over';
  expect(told.map(({ type }) => type).join(' ')).toMatch(
    new RegExp(`^started game ${turns} game incoming ${turns} started game ${turns}$`),
  );
  expect(told[1]).toEqual({
    type: 'game',
    protocol: 1,
    rules: expect.objectContaining({ width: 5 }),
  });
  expect(told[2]).toEqual({ type: 'fire', count: 1 });
  const endings = told.filter(({ type }) => type === 'over');
  expect(endings.filter(({ won }) => won)).toHaveLength(wins[0]);
  const answers = told.flatMap((message) => message.answers ?? []);
  for (const { ship, wreck } of answers.filter(({ result }) => result === 'sunk')) {
    expect(endings.map((ending) => ending.fleet[ship - 1])).toContain(wreck);
  }
});

test('our bot learns where the enemy hides, and ignores what it does not know', () => {
  const bot = ourBot();
  const ships = ['A1-A5', 'J1-J4', 'C10-E10', 'H10-J10', 'A9-A10'];
  for (let round = 0; round < 6; round++) {
    unwrap(bot.onMessage(game(PRESETS.tabletop)));
    unwrap(bot.onMessage(JSON.stringify({ type: 'over', won: true, fleet: ships, more: 1 })));
  }
  unwrap(bot.onMessage(game(PRESETS.tabletop)));
  expect(['\ufeff{"type":"chat"}', ' '].map((line) => unwrap(bot.onMessage(line)))).toEqual([
    '',
    '',
  ]);
  expect(unwrap(bot.onMessage('{"type":"fire","count":1}'))).toMatch(/^{"cells":\["A(9|10)"\]}\n$/);
});

test('our bot hides from the shots that came in', () => {
  const bot = ourBot();
  const leftHalf = [...'ABCDE'].flatMap((col) =>
    Array.from({ length: 10 }, (_, row) => col + (row + 1)),
  );
  for (let round = 0; round < 6; round++) {
    unwrap(bot.onMessage(game(PRESETS.tabletop)));
    unwrap(bot.onMessage(JSON.stringify({ type: 'incoming', cells: leftHalf })));
    unwrap(bot.onMessage('{"type":"over","won":true,"fleet":[]}'));
  }
  const placed = fleet(JSON.parse(unwrap(bot.onMessage(game(PRESETS.tabletop)))).fleet.join(' '));
  expect(placed.filter(({ bow }) => bow.col < 5)).toEqual([]);
});

const answers = (cell: string, ...given: object[]) =>
  JSON.stringify({ type: 'answers', cells: [cell], answers: given });

test.each([
  [['{'], 'is not JSON'],
  [['null'], 'breaks the protocol'],
  [['{"type":"fire","count":1}'], 'comes outside a game'],
  [[game().replace('"protocol":1', '"protocol":2')], 'protocol is missing or has a value'],
  [[game({ ...PRESETS.classic, width: 999 })], 'past the limits'],
  [[game(), '{"type":"fire","count":26}'], 'asks for 26 shots, with 25 cells left'],
  [[game(), answers('A1')], 'do not match the shots'],
  [[game(), answers('Z1', { result: 'miss' })], 'Z1 is off the grid'],
  [[game(), answers('A1', { result: 'sunk', ship: 9, wreck: 'A1' })], 'No fleet could give'],
])('our bot refuses %j', (lines, cause) => {
  const bot = ourBot();
  expect(lines.map((line) => bot.onMessage(line)).at(-1)).toEqual({
    ok: false,
    error: expect.stringContaining(cause),
  });
});

test('a bad line ends the bot, though its input stays open', async () => {
  const program = new Piped(['bot', '--seed', '1']);
  program.send(game(), 'fire');
  expect([await program.exited, program.stderr]).toEqual([1, 'Line 2 is not JSON.\n']);
  expect(program.stdout).toBe(unwrap(ourBot(1).onMessage(game())));
});

test('a line that never ends is refused as soon as it is too long', async () => {
  const program = new Piped(['bot']);
  program.child.stdin.write('x'.repeat(1_000_001));
  expect(await program.exited).toBe(1);
  expect(program.stderr).toBe('Line 1 is longer than 1000000 characters.\n');
});
