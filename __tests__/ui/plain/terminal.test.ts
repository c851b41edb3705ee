import { once } from 'node:events';
import { PassThrough } from 'node:stream';
import { setImmediate as yieldTurn } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { PROGRAM } from '../../../scripts/bundle.js';
import { Dialogue } from '../../../src/ui/plain/dialogue.js';
import { onTerminal } from '../../support/full-screen.js';
import { Piped, run, scratchFolder } from '../../support/program.js';

function start(args: string, env = {}) {
  const words = [
    PROGRAM,
    ...args.split(' '),
    '--size',
    '7',
    '--fleet',
    '2',
    '--saves',
    scratchFolder(),
  ];
  return onTerminal(process.execPath, words, { env, rows: 60 });
}

test("on a dumb terminal, two people's placements are not echoed, and no escape is sent", async () => {
  const game = start('new', { TERM: 'dumb' });
  await game.sees('Player 1, place your');
  await game.press('F9\x7f6-F7\r', 'Player 2, place your');
  await game.press('oops\x15D4 down\r', 'Player 1 to fire');
  await game.press('d4\r', 'Player 1 fires at D4: hit.');
  expect(game.output).not.toMatch(/F6|F7|F9|oops|D4 down/);
  expect(game.lines).toContain('d4');

  await game.press('D5\r', 'Game over');
  expect(game.text).toContain("Player 1's fleet: Patrol Boat F6-F7.");
  await game.press('\x04', 'Game saved');
  expect(await game.exited).toMatchObject({ exitCode: 0 });
  expect(game.output.replaceAll('\r\n', '')).toMatch(/^[ -~]+$/);
});

test('a person is asked again before a shot at water that must be empty, and a script is not', async () => {
  const [rules, moves] = [
    'new --plain --size 7 --fleet 2,2',
    ['A1-A2', 'C1-C2', 'A1-A2', 'D4-D5', 'A1', 'A2'],
  ];
  const args = () => [...rules.split(' '), '--saves', scratchFolder()];
  const terminal = onTerminal(process.execPath, [PROGRAM, ...args()], { columns: 120, rows: 60 });
  await terminal.sees('place your');
  await terminal.press(`${moves.join('\r')}\rb2\r`, 'No ship can be at B2.');
  expect(terminal.text).not.toContain('fires at B2');
  await terminal.press('B2\r', 'Player 1 fires at B2: miss.');
  expect((await run(args(), [...moves, 'b2'])).stdout).toContain('Player 1 fires at B2: miss.');
});

test.each([
  ['a secret placement', 'human', '', 'Player 1, place your', 'Fair winds!'],
  ['the second secret placement', 'human', 'A1 down\r', 'Player 2, place your', 'Game saved'],
  ['a battle', 'easy --placement random', '', 'Player 1 to fire', 'Game saved'],
])('with --plain, Ctrl+C quits %s', async (_, opponent, keys, prompt, farewell) => {
  const game = start(`new --plain --vs ${opponent}`);
  await game.sees(/Player 1(, place your| to fire)/);
  await game.press(keys, prompt);
  await game.press('\x03', farewell);
  expect(await game.exited).toMatchObject({ exitCode: 0, signal: 0 });
});

test('the echo stays off from one secret prompt to the next, while the ship is saved', async () => {
  const setRawMode = (isRaw: boolean) => Object.assign(input, { isRaw });
  const input = Object.assign(new PassThrough(), { isTTY: true, isRaw: false, setRawMode });
  const io = new Dialogue(input as never, new PassThrough() as never);
  input.write('A1 down\rB7\r');
  expect([await io.prompt('Place', { secret: true }), input.isRaw]).toEqual(['A1 down', true]);
  expect([await io.ask('Fire'), input.isRaw]).toEqual(['B7', false]);
});

test('no line is taken while the answers to earlier ones lie unread', async () => {
  const [input, output] = [new PassThrough(), new PassThrough({ highWaterMark: 10 })];
  const io = new Dialogue(input as never, output as never);
  input.write('help\n');
  let line;
  const asked = io.ask('A prompt that fills the pipe.').then((taken) => (line = taken));
  await yieldTurn();
  expect([line, input.isPaused()]).toEqual([undefined, true]);
  output.resume();
  expect(await asked).toBe('help');
});

test('two people who place through pipes are warned once that it shows, and a script is not', async () => {
  const args = ['new', '--saves', scratchFolder()];
  expect((await run(args, ['A1 down', 'random', 'random'])).stderr).toBe('');
  const inGitBash = await run(args, ['A1 down', 'random', 'random'], { MSYSTEM: 'MINGW64' });
  expect(inGitBash.stderr).toMatch(/^Warning: .*ships will stay on the screen.*winpty.*\n$/);
  const person = new Piped(args);
  expect(String(await once(person.child.stderr, 'data'))).toBe(inGitBash.stderr);
});

test('the bell follows its setting at once', async () => {
  const game = start('new', { TERM: 'dumb' });
  await game.press('F6-F7\rD4-D5\rD4\r', 'fires at D4: hit.');
  expect(game.output).not.toContain('\x07');
  await game.press('settings bell on\rD5\r', 'Game over');
  expect(game.output).toContain('\x07');
});
