import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { beforeEach, expect, test } from '@jest/globals';
import { PROGRAM } from '../../../scripts/bundle.js';
import { cleanEnvironment } from '../../../scripts/environment.js';
import { duel, SMALL } from '../../support/duels.js';
import { Piped, run, scratchFolder } from '../../support/program.js';
import { NO_SHELL, skipOnWindows } from '../../support/skip.js';

const PLACE = `echo '{"fleet":["A1-A3","C1-C2"]}'`;
const fire = (cells: string) => `echo '{"cells":${JSON.stringify(cells.split(' '))}}'`;

beforeEach(() => skipOnWindows(NO_SHELL));

function isRunning(pid: string) {
  try {
    process.kill(Number(pid), 0);
    // A zombie has ended, whenever the system gets round to it.
    return !existsSync('/proc') || !readFileSync(`/proc/${pid}/stat`, 'utf8').includes(') Z');
  } catch {
    return false;
  }
}

/** A bot in the shell that ignores SIGTERM, starts a child, and notes the numbers of both. */
function stubborn(script: string) {
  const file = join(scratchFolder(), 'pids');
  const pids = () => (existsSync(file) ? readFileSync(file, 'utf8').match(/\d+/g) : null) ?? [];
  return {
    side: `exec:trap '' TERM INT HUP; sleep 100 & echo $$ $! >>"${file}"; ${script}`,
    pids,
    running: () => pids().filter(isRunning),
  };
}

async function until(condition: () => boolean) {
  while (!condition()) await setTimeout(20);
}

test.each([
  ['exit 3', 'It exited with status 3.'],
  ['no-such-program', 'It exited with status 127.'],
  [`${PLACE}; kill -s KILL $$`, 'It crashed with SIGKILL.'],
  [`${PLACE}; printf '{"cells":["A1"]}'; wait`, 'It was silent for 1 second.'],
  ['cat /dev/zero', 'It flooded its output'],
  [`yes ''`, 'It flooded its output'],
  ['echo hello; cat', 'Its reply to "game", "hello", is not JSON.'],
  [`${PLACE}; ${PLACE}; cat`, 'breaks the protocol: cells is missing'],
  [`echo '{"fleet":["A1-B3","C1-C2"]}'; cat`, 'fleet[0] is not a place for a ship'],
  [`echo '{"fleet":[]}'; cat`, 'illegal fleet. The fleet must have 2 ships.'],
  [`echo '{"fleet":["C1-C2","A1-A3"]}'; cat`, 'List the ships in the order 3,2.'],
  [`echo '{"fleet":["A1-A3","A2-B2"]}'; cat`, 'illegal fleet. The Destroyer would overlap'],
  [`${PLACE}; ${fire('F1')}; cat`, 'illegal shot. F1 is off the grid'],
  [`${PLACE}; ${fire('A1 A2')}; cat`, 'illegal shot. Fire at one position'],
  [`${PLACE}; ${fire('A1')}; ${fire('A1')}; cat`, 'illegal shot. A1 has already been fired at.'],
])('a bot that runs %s forfeits, is started anew, and leaves nothing', async (script, cause) => {
  const bot = stubborn(script);
  const limit = cause.includes('silent') ? 1 : 30;
  const report = await duel('easy', bot.side, `${SMALL} --games 2 --match 2 --timeout ${limit}`);
  expect(report).toMatchObject({ wins: [2, 0], forfeits: [0, 2] });
  expect(report.forfeitCauses).toEqual([null, expect.stringContaining(cause)]);
  expect(report.stderr).toContain(`B forfeits game 1. ${report.forfeitCauses[1]}\n`);
  expect(bot.pids()).toHaveLength(4);
  expect(bot.running()).toEqual([]);
});

test("a forfeit shows the bot's last errors, made safe for a terminal", async () => {
  const side = `exec:seq 10000 >&2; printf 'Oops\\033[2J' >&2; exit 1`;
  const { stderr } = await duel(side, 'easy', `${SMALL} --games 1`);
  expect(stderr).toMatch(/^A forfeits game 1\. .*\n( {2}\| \d+\n){11} {2}\| Oops\[2J\n$/);
});

test('a bot that stays on after its match is ended', async () => {
  const bot = stubborn(`${PLACE}; ${fire('A1')}; wait`);
  const report = await duel(bot.side, 'easy', `${SMALL} --games 1 --turns 1`);
  expect([report.forfeits, bot.pids().length, bot.running()]).toEqual([[0, 0], 2, []]);
});

test.each(['SIGINT', 'SIGKILL'] as const)('%s to the duel ends its bots too', async (signal) => {
  const bot = stubborn('wait');
  const program = new Piped(['duel', bot.side, 'easy', '--games', '1', '--timeout', '100']);
  await until(() => bot.running().length === 2);
  program.child.kill(signal);
  await program.exited;
  await until(() => bot.running().length === 0);
  expect(bot.pids()).toHaveLength(2);
});

test('a bot that never replies forfeits the rest unplayed', async () => {
  const bot = stubborn('exit 3');
  const report = await duel(bot.side, 'easy', `${SMALL} --games 500 --match 10 --threads 1`);
  expect(report).toMatchObject({ games: 500, wins: [0, 500], forfeits: [500, 0] });
  expect(report.stderr).toContain('A has not replied once in 3 games, and forfeits the other 497');
  expect(bot.pids().length / 2).toBeLessThan(50);
});

test('a bot that has replied plays every game', async () => {
  const flag = join(scratchFolder(), 'replied');
  const bot = stubborn(`[ -e "${flag}" ] || echo hello | tee "${flag}"; exit 3`);
  const report = await duel(bot.side, 'easy', `${SMALL} --games 6 --threads 1`);
  expect([report.forfeits, bot.pids().length / 2]).toEqual([[6, 0], 6]);
});

test('what a terminal would obey is escaped in the JSON', async () => {
  const side = 'exec:true \u202e\u009b\u{e0001}';
  const { stdout } = await run(['duel', side, 'easy', '--games', '1', '--json']);
  expect(stdout).toMatch(/^[\n -~]*$/);
  expect(JSON.parse(stdout).sides[0]).toBe(side);
});

test('a duel that runs out of files says what to change, and blames no bot', () => {
  const words = `duel "exec:sleep 5" "exec:sleep 5" --threads 6`;
  const command = `ulimit -n 64; exec "${process.execPath}" "${PROGRAM}" ${words}`;
  const options = { env: cleanEnvironment(), encoding: 'utf8' } as const;
  expect(spawnSync('sh', ['-c', command], options)).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^Too many files are open\. Use fewer --threads[^\n]*\n$/),
  });
});

test('on Windows, Ctrl+C has taskkill end a hung bot with all that it started', async () => {
  const folder = scratchFolder();
  const [pretend, log] = [join(folder, 'windows.cjs'), join(folder, 'log')];
  writeFileSync(
    pretend,
    `if (!require('worker_threads').isMainThread) Object.defineProperty(process, 'platform', { value: 'win32' })`,
  );
  writeFileSync(join(folder, 'taskkill'), `#!/bin/sh\necho "$@" >"${log}"; kill $2`, {
    mode: 0o755,
  });
  const program = new Piped(['duel', `exec:: >"${log}"; exec sleep 100`, 'easy', '--games', '1'], {
    NODE_OPTIONS: `--require "${pretend}"`,
    PATH: [folder, process.env.PATH].join(delimiter),
    comspec: '/bin/sh',
  });
  await until(() => existsSync(log));
  program.child.kill('SIGINT');
  await program.exited;
  expect(readFileSync(log, 'utf8')).toMatch(/^\/pid \d+ \/t \/f\n$/);
});
