import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { duel, SMALL } from '../../support/duels.js';
import { Piped, scratchFolder } from '../../support/program.js';

const PLACE = `echo '{"fleet":["A1-A3","C1-C2"]}'`;
const fire = (cells: string) => `echo '{"cells":${JSON.stringify(cells.split(' '))}}'`;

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
