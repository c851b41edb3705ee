import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/dependencies.js';
import { Library } from '../../src/library/library.js';
import type { Match } from '../../src/match/match.js';
import type { Result } from '../../src/game/result.js';
import { GameFolder } from '../../src/storage/game-folder.js';
import { SettingsFile } from '../../src/storage/settings-file.js';
import { thinkInline } from './think-inline.js';
import { unwrap } from './games.js';
import { scratchFolder } from './program.js';

/** The text of a frozen sample. Later releases must still open these, so they never change. */
export const fixture = (name: string) =>
  readFileSync(join(ROOT, '__tests__', 'fixtures', `${name}.json`), 'utf8');

/** A new folder that holds these files. */
export function folderWith(files: Record<string, string | Buffer>) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

/** As a copy of the program sees the folder, for local games. */
export function libraryIn(folder: string, think = thinkInline) {
  const noNetwork = () => Promise.reject(new Error('This test has no network.'));
  return new Library(new GameFolder(folder), new SettingsFile(folder, {}), noNetwork, think);
}

export const reopen = (folder: string, id: string) =>
  unwrap(libraryIn(folder).open(id) as Result<Match, string>);
