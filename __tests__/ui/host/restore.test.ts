import { existsSync, readFileSync } from 'node:fs';
import { constants } from 'node:os';
import { join } from 'node:path';
import { setImmediate as yieldTurn } from 'node:timers/promises';
import { describe, expect, it } from '@jest/globals';
import { firedIn, KEY, launch, onTerminal, PROGRAM } from '../../support/full-screen.js';
import { scratchFolder } from '../../support/program.js';

const GAME = 'new --rules torpedo --seed 1 --keys vi';
const PROMPT = 'ready$';

async function openShell() {
  const shell = onTerminal('bash', ['--norc', '--noediting', '-i'], { env: { PS1: PROMPT } });
  await shell.sees(PROMPT);
  return shell;
}

function gameIn(saves: string, nodeFlags = '') {
  return `"${process.execPath}" ${nodeFlags} "${PROGRAM}" ${GAME} --saves "${saves}"`;
}

/** The game started from a shell with job control, below a line of scrollback. */
async function fromShell(nodeFlags = '') {
  const saves = scratchFolder();
  const shell = await openShell();
  const game = gameIn(saves, nodeFlags);
  // Without the shell's help: bash mends the terminal's modes itself after a job dies or stops.
  const script = `stty -g; sh -c 'echo pid $$; exec "$@"' - ${game}; echo "status $?"; stty -g`;
  await shell.press(`seq 101 140; (${script})\r`, 'Aim: A1');
  const [, pid] = /pid (\d+)/.exec(shell.output)!;
  return { shell, saves, pid: Number(pid) };
}

function expectRestored({ screen, output }: Awaited<ReturnType<typeof launch>>) {
  expect(screen.buffer.active.type).toBe('normal');
  expect(screen.modes).toMatchObject({
    bracketedPasteMode: false,
    mouseTrackingMode: 'none',
    wraparoundMode: true,
  });
  expect(output.lastIndexOf('\x1b[?25h')).toBeGreaterThan(output.lastIndexOf('\x1b[?25l'));
  const { normal } = screen.buffer;
  const history = Array.from({ length: normal.length }, (_, y) =>
    normal.getLine(y)!.translateToString(true),
  );
  expect(history).toEqual(expect.arrayContaining(['101', '140']));
  expect(history.join('\n')).not.toContain('Aim:');
}

async function expectEnded(shell: Awaited<ReturnType<typeof launch>>, status: number) {
  await shell.sees(new RegExp(`status ${status}\\n[^]*${PROMPT.replace('$', '\\$')}`));
  expectRestored(shell);
  const [before, after] = shell.output.match(/[0-9a-f]+(?::[0-9a-f]+){10,}|gfmt1\S+/g)!;
  expect(after).toBe(before);
}

it.each([
  [{}, 'vt200'],
  [{ STY: '1.pts-0' }, 'none'],
])('with %j, the mouse is tracked as %s', async (env, mode) => {
  const terminal = await launch(scratchFolder(), '', { env });
  expect(terminal.screen.modes.mouseTrackingMode).toBe(mode);
});

it('leaves no frame behind in GNU screen, which has no alternate screen unless told', async () => {
  const args = [PROGRAM, '--saves', scratchFolder(), ...GAME.split(' ')];
  const terminal = onTerminal(process.execPath, args, { env: { STY: '1.pts-0' } });
  for (const final of 'hl') {
    terminal.screen.parser.registerCsiHandler({ prefix: '?', final }, ([mode]) => mode === 1049);
  }
  await terminal.sees('Aim: A1');
  await terminal.press('\x03', 'Game saved');
  expect(terminal.text).toMatch(/^[\n -~]+$/);
});

describe('the terminal is restored', () => {
  it.each([
    ['q', 'q'],
    ['Ctrl+C', '\x03'],
  ])('after %s, with a battleship and how to resume', async (_, key) => {
    const { shell } = await fromShell();
    shell.send(key);
    await expectEnded(shell, 0);
    expect(shell.text).toMatch(/~~~~[^]*Resume it with: battleship resume \S+/);
  });

  it.each(['SIGTERM', 'SIGHUP'] as const)('after %s', async (signal) => {
    const { shell, pid } = await fromShell();
    process.kill(pid, signal);
    await expectEnded(shell, 128 + constants.signals[signal]);
  });

  it('after an unexpected error, whose message stays readable', async () => {
    const fault = `process.on('SIGUSR2',()=>{throw(Error('boom'))})`;
    const { shell, pid } = await fromShell(`--import "data:text/javascript,${fault}"`);
    process.kill(pid, 'SIGUSR2');
    await expectEnded(shell, 1);
    expect(shell.text).toContain('unexpected error: boom');
    expect(shell.text).not.toMatch(/^\s+at /m);
  });

  it('by Ctrl+Z, and taken again by fg at the new size', async () => {
    const { shell, saves } = await fromShell();
    await shell.press(`${KEY.down}\x1a`, 'Stopped');
    expectRestored(shell);
    shell.resize(130, 40);
    await shell.press('fg\r', 'Player 2 fires here');
    expect(shell.screen.buffer.active.type).toBe('alternate');
    await shell.press(KEY.right + KEY.enter, 'fires at B2');
    expect(firedIn(saves)).toEqual(['B2']);
  });

  it.each([
    ['while stopped', 'kill %1'],
    ['after bg', 'bg; wait %1; kill %1'],
    ['as zsh does, continued first', 'kill -CONT $job; kill $job'],
  ])('by Ctrl+Z, and the game ends when it is killed %s', async (_, kill) => {
    const shell = await openShell();
    // A job by itself: the death of a shell round it would end the game in another way.
    await shell.press(`seq 101 140; ${gameIn(scratchFolder())}\r`, 'Aim: A1');
    await shell.press('\x1a', 'Stopped');
    const waitForEnd = 'while kill -0 $job 2>/dev/null; do sleep 0.05; done';
    await shell.press(`job=$(jobs -p); ${kill}; ${waitForEnd}; echo "ended $?"\r`, 'ended 0');
    expectRestored(shell);
  });

  it('or, when it is gone, the game ends by the hang-up and does not abort', async () => {
    const saves = scratchFolder();
    const report = join(saves, '.status');
    const script = `trap '' HUP; "$@"; echo $? > "${report}.new"; mv "${report}.new" "${report}"`;
    const game = [process.execPath, PROGRAM, ...GAME.split(' '), '--saves', saves];
    const terminal = onTerminal('sh', ['-c', script, '-', ...game]);
    await terminal.sees('Aim: A1');
    terminal.process.destroy();
    while (!existsSync(report)) await yieldTurn();
    expect(readFileSync(report, 'utf8').trim()).toBe(`${128 + constants.signals.SIGHUP}`);
  });
});
