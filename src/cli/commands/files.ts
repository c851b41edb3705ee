import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { exportToFile, importFromFile, writeNamedFile } from '../../io/storage/file-transfer.js';
import { GameFolder } from '../../io/storage/game-folder.js';
import { readChallengeLine } from '../../text/modes/challenge.js';
import { isClone, ROOT, savesFolder } from '../environment.js';
import { Failure, orFail, UsageError } from '../errors.js';

const PAGE = join(ROOT, 'dist', 'page.html');
const CODE_PLACE = '<meta name="battleship-challenge" content="';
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

/** The commands that write a file to send, or read one that was sent. */
export function addFileCommands(program: Command): void {
  const store = (): GameFolder => new GameFolder(savesFolder(program.opts()));

  program
    .command('page <file> [line...]')
    .description(
      'write the game as one HTML file, for a browser; with a challenge, it opens on that',
    )
    .option(...FORCE)
    .action((file: string, line: string[], { force = false }: FileOptions) => {
      // Only the code as we spell it goes in, which is capitals and digits.
      const code =
        line.length > 0 ? orFail(readChallengeLine(line.join(' ')), UsageError).code : '';
      const html = pageHtml().replace(CODE_PLACE, CODE_PLACE + code);
      const path = orFail(writeNamedFile(file, html, { force }));
      console.log(`Wrote ${path}. Open it in a browser, send it, or put it on any web site.`);
    });

  program
    .command('export <file>')
    .description('write all the saved games as one JSON file')
    .option(...FORCE)
    .action((file: string, { force = false }: FileOptions) => {
      console.log(orFail(exportToFile(store(), file, force)));
    });

  program
    .command('import <file>')
    .description('merge the games of an exported file into the saves')
    .action((file: string) => console.log(orFail(importFromFile(store(), file))));
}
