import { execFileSync } from 'node:child_process';
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import pty from 'node-pty';
import { PROGRAM } from '../bundle.js';
import { cleanEnvironment } from '../environment.js';
import { KEY } from '../pseudo-terminal.js';

/** The game and stock Ink both close a frame with this. */
export const FRAME_END = '\x1b[?2026l';

const scratch = mkdtempSync(join(tmpdir(), 'battleship-bench-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

export const newFolder = () => mkdtempSync(join(scratch, 'folder-'));

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

/** Runs each measurement by turns, so that the machine's moods fall on all alike. Gives medians. */
export async function medians(rounds, measurements) {
  const samples = Object.keys(measurements).map(() => []);
  for (let round = 0; round < rounds; round++) {
    for (const [at, measure] of Object.values(measurements).entries())
      samples[at].push(await measure());
  }
  return Object.fromEntries(
    Object.keys(measurements).map((name, at) => [name, percentile(samples[at], 0.5)]),
  );
}

/** Node on a pseudo-terminal. Output is only time-stamped, so the listener costs little. */
export class Timed {
  chunks = [];
  #waiting = null;

  constructor(args, env = {}, size = { cols: 80, rows: 24 }) {
    this.started = performance.now();
    this.process = pty.spawn(process.execPath, args, {
      ...size,
      env: cleanEnvironment(env),
    });
    this.process.onData((text) => {
      this.chunks.push({ text, at: performance.now() });
      this.#waiting?.(text);
    });
    this.exited = new Promise((resolve) => this.process.onExit(() => resolve(performance.now())));
  }

  /** Resolves with the time at which this text next arrives. */
  next(mark = FRAME_END) {
    let seen = '';
    return new Promise((resolve) => {
      this.#waiting = (text) => {
        seen = seen.slice(-mark.length) + text;
        if (seen.includes(mark)) resolve(performance.now());
      };
    });
  }

  /** Resolves with the time from the keys to the end of the frame that they bring. */
  async press(keys) {
    const sent = performance.now();
    this.process.write(keys);
    return (await this.next()) - sent;
  }

  async stop() {
    this.process.kill('SIGKILL');
    await this.exited;
  }
}

export const game = (saves, ...args) => [PROGRAM, '--saves', saves, ...args];

/** Arrow keys round the edge of the grid, and the cell that each reaches. */
export function lap(side) {
  const legs = [
    [KEY.right, (step) => [step, 0]],
    [KEY.down, (step) => [side - 1, step]],
    [KEY.left, (step) => [side - 1 - step, side - 1]],
    [KEY.up, (step) => [0, side - 1 - step]],
  ];
  return legs.flatMap(([key, cellAt]) =>
    Array.from({ length: side - 1 }, (_, at) => {
      const [col, row] = cellAt(at + 1);
      return { key, cell: `${String.fromCharCode(65 + col)}${row + 1}` };
    }),
  );
}

/** A folder of finished games: ten played through the program, and copies of them at other times. */
export function folderOfGames(count, program = PROGRAM) {
  const folder = newFolder();
  const cells = Array.from(
    { length: 100 },
    (_, at) => `${'ABCDEFGHIJ'[(at * 37) % 10]}${Math.floor(((at * 37) % 100) / 10) + 1}`,
  );
  const input = ['random', ...cells].join('\n');
  for (let seed = 0; seed < Math.min(10, count); seed++) {
    execFileSync(
      process.execPath,
      [program, '--saves', folder, 'new', '--vs', 'medium', '--seed', `${seed}`],
      {
        input,
      },
    );
  }
  const played = readdirSync(folder).map((name) => readFileSync(join(folder, name), 'utf8'));
  for (let copy = played.length; copy < count; copy++) {
    // With the same start they would be one game.
    const time = new Date(Date.UTC(2020, 0, 1, copy)).toISOString();
    const text = played[copy % played.length].replace(/(?<="(started|played)At": ").*(?=")/g, time);
    writeFileSync(join(folder, `copy-${copy}.json`), text);
  }
  return folder;
}
