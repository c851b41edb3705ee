import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect } from '@jest/globals';
import { PROGRAM } from '../../scripts/bundle.js';
import { KEY, PseudoTerminal } from '../../scripts/pseudo-terminal.js';
import { GameFolder } from '../../src/io/storage/game-folder.js';
import { unwrap } from './games.js';
import { skipOnWindows } from './skip.js';

export { KEY, PROGRAM };

const opened: PseudoTerminal[] = [];

afterEach(() => Promise.all(opened.splice(0).map((terminal) => terminal.kill())));

/** Any program on a pseudo-terminal; it is ended with the test. */
export function onTerminal(file: string, args: string[], options = {}) {
  skipOnWindows('The pseudo-terminal of Windows rewrites what a program draws.');
  opened.push(new PseudoTerminal(file, args, options));
  return opened.at(-1)!;
}

/** The built game, once it has drawn its first frame. */
export async function launch(saves: string, words: string, options = {}) {
  const args = [PROGRAM, '--saves', saves, ...words.split(' ').filter(Boolean)];
  const terminal = onTerminal(process.execPath, args, options);
  await terminal.until(() => terminal.output.includes('\x1b[?2026l'), 'the first frame');
  return terminal;
}

/** At 80x24, the words beside the large grid as one line, however they wrap. */
export function beside(screen: string) {
  const rows = screen.split('\n').map((row) => row.slice(44));
  return rows.join(' ').replace(/[\s│┃]+/g, ' ');
}

const filesIn = (folder: string) => readdirSync(folder).filter((name) => !name.startsWith('.'));

/** The JSON of every game in a folder. */
export function savesIn(folder: string) {
  return filesIn(folder).map((name) => JSON.parse(readFileSync(join(folder, name), 'utf8')));
}

/** Read without the index, which is the running program's to write. */
export function onlyGameIn(folder: string) {
  const files = filesIn(folder);
  expect(files).toHaveLength(1);
  return unwrap(new GameFolder(folder).load(files[0]!));
}

/** The cells fired at in a folder's one game, in order. */
export function firedIn(folder: string): string[] {
  return savesIn(folder)[0].events.flatMap((event) => event.cells ?? []);
}
