import { Buffer } from 'node:buffer';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import xterm from '@xterm/headless';
import { bundle } from '../bundle.js';
import { release } from './releases.js';
import { FRAME_END, game, lap, newFolder, percentile, Timed } from './rig.js';

const KEYS = 600;
const KEYS_A_TURN = 100;
const KEY_EVERY_MS = 1000 / 30;

/** Plays the output back through a terminal emulator: when did each frame end, aiming where? */
async function framesOf(chunks, size) {
  const screen = new xterm.Terminal({ ...size, allowProposedApi: true });
  const frames = [];
  let tail = '';
  for (const { text, at } of chunks) {
    await new Promise((resolve) => screen.write(text, resolve));
    const ended = (tail + text).includes(FRAME_END);
    tail = (tail + text).slice(1 - FRAME_END.length);
    if (!ended) continue;
    const { active } = screen.buffer;
    const lines = Array.from({ length: size.rows }, (_, row) => active.getLine(active.baseY + row));
    const shown = lines.map((line) => line.translateToString()).join('\n');
    frames.push({ at, cell: /Aim: (\w+)/.exec(shown)?.[1] });
  }
  return frames;
}

/** The programs take turns of a hundred keys, so that the machine's moods fall on all alike. */
async function measure(commands, side, size) {
  const steps = lap(side);
  const runs = [];
  for (const args of commands) {
    const program = new Timed(args, {}, size);
    await program.next();
    // Stock Ink draws before it listens.
    await sleep(500);
    runs.push({ program, first: program.chunks.length, sent: [] });
  }
  for (let turn = 0; turn < KEYS / KEYS_A_TURN; turn++) {
    for (const { program, sent } of runs) {
      const start = performance.now();
      for (let key = 0; key < KEYS_A_TURN; key++) {
        await sleep(start + key * KEY_EVERY_MS - performance.now());
        program.process.write(steps[(sent.push(performance.now()) - 1) % steps.length].key);
      }
      await sleep(500);
    }
  }
  await Promise.all(runs.map(({ program }) => program.stop()));
  return Promise.all(runs.map((run) => figuresOf(run, steps, size)));
}

async function figuresOf({ program, first, sent }, steps, size) {
  const frames = await framesOf(program.chunks, size);
  // A program that falls behind may answer several keys with one frame.
  const answers = (frame, key) =>
    [0, 1, 2, 3, 4, 5].some((more) => frame.cell === steps[(key + more) % steps.length].cell);
  const waits = sent.map(
    (at, key) =>
      (frames.find((frame) => frame.at > at && answers(frame, key))?.at ?? Infinity) - at,
  );
  const output = program.chunks
    .slice(first)
    .map(({ text }) => text)
    .join('');
  return {
    p50: percentile(waits, 0.5),
    p99: percentile(waits, 0.99),
    bytes: Buffer.byteLength(output) / KEYS,
    clears: output.split('\x1b[2J').length - 1,
  };
}

export async function benchKeys(report) {
  const stockInk = join(newFolder(), 'stock.mjs');
  // Some of Ink's dependencies are CommonJS and require Node's own modules.
  const js =
    "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);";
  writeFileSync(stockInk, (await bundle('scripts/bench/stock-ink.jsx', { banner: { js } })).text);
  const battle = (rules) =>
    game(newFolder(), 'new', '--rules', rules, '--placement', 'random', '--vs', 'easy');
  const released = (rules) => battle(rules).with(0, release(2));
  for (const [side, rules] of [
    [10, 'classic'],
    [20, 'torpedo'],
  ]) {
    const grid = `${side}x${side}`;
    const commands = [battle(rules), released(rules), [stockInk, `${side}`]];
    const [ours, before, stock] = await measure(commands, side, { cols: 80, rows: 24 });
    report.ratio(`Key to paint, ${grid}, p50 (ms), to release 2`, ours.p50, before.p50, 1.15);
    report.ratio(`Key to paint, ${grid}, p99 (ms), to stock Ink`, ours.p99, stock.p99, 0.333);
    report.ratio(`Bytes a cursor move, ${grid}, to stock Ink`, ours.bytes, stock.bytes, 0.2);
    report.value(`Screen clears, ${grid}`, ours.clears, 0);
  }
  const [ours, before] = await measure([battle('classic'), released('classic')], 10, {
    cols: 160,
    rows: 45,
  });
  report.ratio('Key to paint, 160x45, p50 (ms), to release 2', ours.p50, before.p50, 1.15);
}
