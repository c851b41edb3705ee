import { existsSync, lstatSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Command } from 'commander';
import { describeFileError } from '../../io/storage/file-errors.js';
import { exportToFile, importFromFile, writeNamedFile } from '../../io/storage/file-transfer.js';
import { makeFolder } from '../../io/storage/replace-file.js';
import { readChallengeLines } from '../../text/modes/challenge-lines.js';
import { printable } from '../../text/printable.js';
import { allOf } from '../../text/words.js';
import { Failure, orFail, UsageError } from '../errors.js';
import { openFolder } from '../front-end.js';
import { DIST, readPage } from '../page.js';
import { withProgress } from '../read-saves.js';

/** The build gives each file of the site this before its name. */
const OF_THE_SITE = 'site-';
const CODE_PLACE = '<meta name="battleship-challenge" content="';
/** It is made to be sent or served, and holds no secret. */
const PAGE_MODE = 0o666;
const FORCE = ['--force', 'replace the file if it is already there'] as const;

interface FileOptions {
  readonly force?: boolean;
  readonly site?: string;
}

/** Nothing is written if any of its files is in the way. */
function writeSite(folder: string, force: boolean): void {
  const shown = printable(resolve(folder));
  const names = readdirSync(DIST)
    .filter((name) => name.startsWith(OF_THE_SITE))
    .map((name) => name.slice(OF_THE_SITE.length));
  if (!existsSync(dirname(resolve(folder))))
    throw new Failure(`${shown} is in a folder that is not there.`);
  let there: string[];
  try {
    makeFolder(folder);
    there = names.filter((name) => lstatSync(join(folder, name), { throwIfNoEntry: false }));
  } catch (error) {
    throw new Failure(`${shown} cannot be written: ${describeFileError(error)}.`);
  }
  if (there.length > 0 && !force) {
    throw new Failure(
      `${shown} already has ${allOf(there)}. Choose another folder, or replace them with --force.`,
    );
  }
  for (const name of names) {
    const content = readFileSync(join(DIST, OF_THE_SITE + name));
    orFail(writeNamedFile(join(folder, name), () => [content], { force, mode: PAGE_MODE }));
  }
  console.log(`Wrote the site in ${shown}. Put that folder on any web host, and send its link.`);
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
    .command('page [file] [line...]')
    .description(
      'write the game as one HTML file, for a browser; with a challenge, it opens on that',
    )
    .option('--site <dir>', 'write a web site instead, which a phone can install and play offline')
    .option(...FORCE)
    .action(
      async (file: string | undefined, line: string[], { force = false, site }: FileOptions) => {
        if ((site === undefined) === (file === undefined) || site === '')
          throw new UsageError('Name a file, or else a folder with --site.');
        const codes = file ? codesFor(file, line) : '';
        const page = orFail(await readPage());
        if (file === undefined) return writeSite(site!, force);
        const html = page.replace(CODE_PLACE, CODE_PLACE + codes);
        const path = orFail(writeNamedFile(file, () => [html], { force, mode: PAGE_MODE }));
        console.log(
          `Wrote ${path}. Open it in a browser, or send it to a laptop. A phone needs a link: see --site.`,
        );
      },
    );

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
