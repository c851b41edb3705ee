// An arrow key held down, in the game and in the same grids drawn by unassisted Ink.
import { Buffer } from 'node:buffer';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { bundle } from '../bundle.js';
import { reportRatio, reportValue } from './report.js';
import { game, lap, percentile, Timed } from './rig.js';
import { newFolder } from './scratch.js';

const KEYS = 300;
const KEY_REPEAT_MS = 1000 / 30;
const CLEAR_SCREEN = '\x1b[2J';
// Some of Ink's dependencies are CommonJS and require Node's own modules.
const WITH_REQUIRE =
  "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);";

/** The time from each key to its frame. The next key waits for that frame, if it is late. */
async function timeLap(program, side) {
  const waits = [];
  for (const { key, shows } of lap(side)) {
    const repeated = sleep(KEY_REPEAT_MS);
    const sent = performance.now();
    program.send(key);
    waits.push((await program.timeOf(shows)) - sent);
    await repeated;
  }
  return waits;
}

/** The programs take a lap each by turns, so that the machine's moods fall on both alike. */
async function measure(commands, side) {
  const runs = [];
  for (const args of commands) {
    const program = new Timed(args);
    await program.sees('Aim: A1');
    // Unassisted Ink draws before it listens, so a first lap is not timed.
    for (const { key, shows } of lap(2)) await program.press(key, shows);
    runs.push({ program, start: program.output.length, waits: [] });
  }
  while (runs[0].waits.length < KEYS) {
    for (const { program, waits } of runs) waits.push(...(await timeLap(program, side)));
  }
  const figures = runs.map(({ program, start, waits }) => {
    const output = program.output.slice(start);
    return {
      p50: percentile(waits, 0.5),
      p99: percentile(waits, 0.99),
      bytes: Buffer.byteLength(output) / waits.length,
      clears: output.split(CLEAR_SCREEN).length - 1,
    };
  });
  await Promise.all(runs.map(({ program }) => program.kill()));
  return figures;
}

const stockInk = join(newFolder(), 'stock.mjs');
const { text } = await bundle('scripts/bench/stock-ink.jsx', { banner: { js: WITH_REQUIRE } });
writeFileSync(stockInk, text);

for (const [rules, side] of Object.entries({ classic: 10, torpedo: 20 })) {
  const grid = `${side}x${side}`;
  const battle = game(
    newFolder(),
    'new',
    '--rules',
    rules,
    '--placement',
    'random',
    '--vs',
    'easy',
  );
  const [ours, stock] = await measure([battle, [stockInk, `${side}`]], side);
  reportRatio(`Key to frame, ${grid}, p50 (ms), to unassisted Ink`, ours.p50, stock.p50, 0.8);
  reportRatio(`Key to frame, ${grid}, p99 (ms), to unassisted Ink`, ours.p99, stock.p99, 0.5);
  reportRatio(`Bytes a cursor move, ${grid}, to unassisted Ink`, ours.bytes, stock.bytes, 0.3);
  reportValue(`Screen clears, ${grid}`, ours.clears, 0);
}
