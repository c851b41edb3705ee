import { InvalidArgumentError, type Command } from 'commander';
import { EXPECTS } from '../opponent/people.js';
import { choice } from './game-options.js';

// The options that `bench`, `duel` and `bot` share.

const MOST_EFFORT = 1000;

export function countUpTo(most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= 1 && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Use a whole number from 1 to ${most}.`);
  };
}

export const parseGames = countUpTo(100_000_000);

export function addMannerOptions(command: Command): Command {
  return command
    .addOption(choice('--expect <fleets>', 'whose fleets hard expects', EXPECTS).default('uniform'))
    .option('--effort <N>', 'multiplies how far hard searches', countUpTo(MOST_EFFORT), 1);
}

export function addRunOptions(command: Command): Command {
  return addMannerOptions(command)
    .option('--threads <N>', 'one for each core, unless given', countUpTo(256))
    .option('--json', 'print JSON');
}
