import { CommanderError } from 'commander';
import { describeFileError } from '../io/storage/file-errors.js';
import { printable } from '../text/printable.js';
import { tidyArguments } from './arguments.js';
import { reportCrash } from './crash.js';
import { Failure } from './errors.js';
import { createProgram } from './program.js';

/** Says what went wrong, and returns the exit status. */
function report(error: unknown): number {
  // Commander has had its say already.
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  if (error instanceof Failure) {
    console.error(error.message.split('\n').map(printable).join('\n'));
    return error.status;
  }
  const cause = printable(error instanceof Error ? error.message : String(error));
  console.error(`Battleship stopped on an unexpected error: ${cause}`);
  console.error(reportCrash(error).join('\n'));
  return 1;
}

process.on('uncaughtException', (error) => process.exit(report(error)));
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // The reader has gone, as `head` does: there is nobody left to tell.
  if (error.code === 'EPIPE') process.exit(0);
  // A terminal that has gone is the front end's to handle.
  if (process.stdout.isTTY) return;
  process.exit(report(new Failure(`The output cannot be written: ${describeFileError(error)}.`)));
});

try {
  const program = createProgram();
  await program.parseAsync(tidyArguments(program, process.argv.slice(2)), { from: 'user' });
} catch (error) {
  process.exitCode = report(error);
}
