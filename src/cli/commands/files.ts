import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { exportToFile, importFromFile } from '../../io/storage/file-transfer.js';
import { writeNamedFile } from '../../io/storage/named-file.js';
import { readChallengeLines } from '../../text/modes/challenge-lines.js';
import { isClone, ROOT } from '../environment.js';
import { Failure, orFail, UsageError } from '../errors.js';
import { openFolder } from '../front-end.js';
import { withProgress } from '../read-saves.js';

const PAGE = join(ROOT, 'dist', 'page.html');
const CODE_PLACE = '<meta name="battleship-challenge" content="';
/** It is made to be sent or served, and holds no secret. */
const PAGE_MODE = 0o666;
const FORCE = ['--force', 'replace the file if it is already there'] as const;

interface FileOptions {
  readonly force?: boolean;
}

/** A package comes with the page. A clone builds it only now, which keeps `npm start` quick. */
function pageHtml(): string {
  if (!existsSync(PAGE) && isClone()) {
    const script = join(ROOT, 'scripts', 'page', 'build.js');
    spawnSync(process.execPath, [script], { stdio: ['ignore', 2, 2] });
  }
  if (!existsSync(PAGE))
    throw new Failure('This copy of the game lacks the page. Install it again.');
  return readFileSync(PAGE, 'utf8');
}

/** What goes into the page is only the codes as we spell them, which are capitals and digits. */
function codesFor(file: string, line: readonly string[]): string {
  const isLine = readChallengeLines(file).ok && !/\.html?$/i.test(file);
  if (isLine || /^battleship accept\b/i.test([file, ...line].join(' ')))
    throw new UsageError('Name the file before the challenge, as in: page battleship.html CODE');
  if (line.length === 0) return '';
  const { messages } = orFail(readChallengeLines(line.join(' ')), UsageError);
  return messages.map(({ code }) => code).join(' ');
}

/** The commands that write a file to send, or read one that was sent. */
export function addFileCommands(program: Command): void {
  program
    .command('page <file> [line...]')
    .description(
      'write the game as one HTML file, for a browser; with a challenge, it opens on that',
    )
    .option(...FORCE)
    .action((file: string, line: string[], { force = false }: FileOptions) => {
      const codes = codesFor(file, line);
      const html = pageHtml().replace(CODE_PLACE, CODE_PLACE + codes);
      const path = orFail(writeNamedFile(file, () => [html], { force, mode: PAGE_MODE }));
      console.log(`Wrote ${path}. Open it in a browser, send it, or put it on any web site.`);
    });

  program
    .command('export <file>')
    .description('write all the saved games as one JSON file')
    .option(...FORCE)
    .action(async (file: string, { force = false }: FileOptions) => {
      const folder = openFolder(program.opts());
      const done = await withProgress(folder, (options) =>
        exportToFile(folder, file, { ...options, force }),
      );
      console.log(orFail(done));
    });

  program
    .command('import <file>')
    .description('merge the games of an exported file into the saves')
    .action(async (file: string) => {
      const folder = openFolder(program.opts());
      const done = await withProgress(folder, (options) => importFromFile(folder, file, options));
      console.log(orFail(done));
    });
}
