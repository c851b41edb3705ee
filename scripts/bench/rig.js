import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROGRAM } from '../bundle.js';
import { cleanEnvironment } from '../environment.js';
import { KEY, PseudoTerminal } from '../pseudo-terminal.js';
import { newFolder } from './scratch.js';

// Long enough for a busy machine to read 10,000 saves.
const GIVE_UP_MS = 180_000;

/** Shows on home's first frame. */
export const HOME = 'New game';
/** Shows on the first frame of a finished game. */
export const GAME_OVER = 'rematch';
export const CTRL_C = '\x03';

/** Node's arguments for the built game. */
export const game = (saves, ...words) => [PROGRAM, '--saves', saves, ...words];

/** Runs Node to its end on pipes, and gives what it printed. Throws if it fails. */
export function runPiped(args, { input, env } = {}) {
  const options = { input, env: cleanEnvironment(env), encoding: 'utf8', maxBuffer: Infinity };
  return execFileSync(process.execPath, args, options);
}

/** Node on a pseudo-terminal. Output is timed as it arrives, before the emulator has parsed it. */
export class Timed extends PseudoTerminal {
  #arrivedAt;

  constructor(args, env) {
    super(process.execPath, args, { env, giveUpMs: GIVE_UP_MS });
    this.process.onData(() => (this.#arrivedAt = performance.now()));
  }

  /** Resolves with the time of the frame that shows this. */
  async timeOf(wanted) {
    await this.sees(wanted);
    return this.#arrivedAt;
  }
}

/** From the launch to the frame that shows this. */
export async function launchTime(args, wanted) {
  const began = performance.now();
  const program = new Timed(args);
  const drawn = await program.timeOf(wanted);
  await program.kill();
  return drawn - began;
}

const WITH_USAGE = ['--import', import.meta.resolve('./usage.js')];

/** In megabytes. `run` is given Node's arguments and environment, and must see the program out. */
export async function peakOf(args, run) {
  const file = join(newFolder(), 'megabytes');
  await run([...WITH_USAGE, ...args], { USAGE_FILE: file });
  return Number(readFileSync(file, 'utf8'));
}

export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1];
}

/** Runs each measurement by turns, so that the machine's moods fall on all alike. Gives medians. */
export async function medians(rounds, measurements) {
  const runs = Object.entries(measurements).map(([name, measure]) => ({ name, measure, all: [] }));
  for (let round = 0; round < rounds; round++) {
    for (const { measure, all } of runs) all.push(await measure());
  }
  return Object.fromEntries(runs.map(({ name, all }) => [name, percentile(all, 0.5)]));
}

const cellName = (col, row) => `${String.fromCharCode(65 + col)}${row + 1}`;

/** Every cell of a 10×10 grid, in an order that scatters them. */
export const SCATTERED_CELLS = Array.from({ length: 100 }, (_, shot) => (shot * 37) % 100).map(
  (at) => cellName(at % 10, Math.floor(at / 10)),
);

/** Arrow keys round the edge of the grid from A1, and what the screen says after each. */
export function lap(side) {
  const legs = [
    [KEY.right, (step) => cellName(step, 0)],
    [KEY.down, (step) => cellName(side - 1, step)],
    [KEY.left, (step) => cellName(side - 1 - step, side - 1)],
    [KEY.up, (step) => cellName(0, side - 1 - step)],
  ];
  return legs.flatMap(([key, cellAt]) =>
    Array.from({ length: side - 1 }, (_, at) => ({
      key,
      shows: new RegExp(`Aim: ${cellAt(at + 1)}\\b`),
    })),
  );
}
