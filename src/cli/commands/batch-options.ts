import { InvalidArgumentError, type Command } from 'commander';
import { FLEET_PRIORS } from '../../ai/computer/priors.js';
import { choice } from '../game-options.js';

// The options that `bench`, `duel` and `bot` share.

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

export interface ProgressMeter {
  readonly show: (done: number) => void;
  /** Writes lines that stay. */
  readonly note: (lines: readonly string[]) => void;
}

/** Reports on standard error: one line rewritten on a terminal, and elsewhere a line now and then. */
export function progressMeter(games: number, plain = false): ProgressMeter {
  const inPlace = process.stderr.isTTY && !plain;
  const pause = inPlace ? 100 : 5000;
  const lineFor = (done: number): string => `Played ${done} of ${games} games`;
  const clear = (): void => {
    if (inPlace) process.stderr.write(`\r${' '.repeat(lineFor(games).length)}\r`);
  };
  let shownAt = performance.now();
  return {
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
