import { availableParallelism } from 'node:os';
import { InvalidArgumentError, type Command } from 'commander';
import { FLEET_PRIORS } from '../../ai/computer/priors.js';
import type { BenchPlan, DuelPlan } from '../../arena/plans.js';
import type { Tally } from '../../arena/pool.js';
import { errorCode } from '../../io/storage/file-errors.js';
import { asJson } from '../../text/lines.js';
import { JOB_WORKER } from '../environment.js';
import { Failure } from '../errors.js';
import { choice } from '../game-options.js';

// What `bench`, `duel` and `bot` share.

const MOST_EFFORT = 1000;

export function countUpTo(most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Use a whole number from 1 to ${most}.`);
  };
}

export const parseGames = countUpTo(100_000_000);

export function addSearchOptions(command: Command): Command {
  return command
    .addOption(
      choice('--expect <fleets>', 'whose fleets hard expects', FLEET_PRIORS).default('uniform'),
    )
    .option('--effort <N>', 'multiplies how far hard searches', countUpTo(MOST_EFFORT), 1);
}

export function addRunOptions(command: Command): Command {
  return addSearchOptions(command)
    .option('--threads <N>', 'one for each core, unless given', countUpTo(256))
    .option('--json', 'print JSON');
}

interface ProgressMeter {
  readonly show: (done: number) => void;
  readonly clear: () => void;
  /** Writes lines that stay. */
  readonly note: (lines: readonly string[]) => void;
}

/** Reports on standard error: one line rewritten on a terminal, and elsewhere a line now and then. */
function progressMeter(games: number, plain = false): ProgressMeter {
  const inPlace = process.stderr.isTTY && !plain;
  const pause = inPlace ? 100 : 5000;
  const lineFor = (done: number): string => `Played ${done} of ${games} games`;
  const clear = (): void => {
    if (inPlace) process.stderr.write(`\r${' '.repeat(lineFor(games).length)}\r`);
  };
  let shownAt = performance.now();
  return {
    clear,
    show(done) {
      if (done === games) return clear();
      if (performance.now() - shownAt < pause) return;
      shownAt = performance.now();
      process.stderr.write(inPlace ? `\r${lineFor(done)}` : `${lineFor(done)}\n`);
    },
    note(lines) {
      clear();
      process.stderr.write(`${lines.join('\n')}\n`);
    },
  };
}

export interface RunFlags {
  readonly threads?: number;
  readonly json?: boolean;
  readonly plain?: boolean;
}

// Each thread and each bot holds several files open.
const OUT_OF_FILES = ['EMFILE', 'ENFILE', 'ERR_WORKER_INIT_FAILED'];

/** Plays many games and prints the report. On Ctrl+C, that is of the games so far. */
export async function runAndReport<Game extends { readonly number: number }, Report extends object>(
  plan: BenchPlan | DuelPlan,
  { threads = availableParallelism(), json, plain }: RunFlags,
  newTally: (note: ProgressMeter['note']) => Tally<Game, Report>,
  describe: (report: Report) => string[],
): Promise<void> {
  const { playAll } = await import('../../arena/pool.js');
  const { show, note, clear } = progressMeter(plan.games, plain);
  const tally = newTally(note);
  const interruption = new AbortController();
  const { signal } = interruption;
  // Not `once`: npm passes on a second signal.
  const interrupt = (): void => interruption.abort();
  process.on('SIGINT', interrupt);
  try {
    await playAll(plan, tally, { script: JOB_WORKER, threads, signal, onProgress: show });
    if (signal.aborted) note([`Stopped after ${tally.games} of ${plan.games} games.`]);
    const report = tally.games > 0 ? tally.report() : null;
    if (report) console.log(json ? asJson(report) : describe(report).join('\n'));
  } catch (error) {
    clear();
    if (!OUT_OF_FILES.includes(errorCode(error) ?? '')) throw error;
    throw new Failure(
      'Too many files are open. Use fewer --threads, or raise the limit with ulimit -n.',
    );
  } finally {
    process.off('SIGINT', interrupt);
  }
  // Only a program that ends by the signal itself stops a shell's loop.
  if (signal.aborted) process.stdout.write('', () => process.kill(process.pid, 'SIGINT'));
}
