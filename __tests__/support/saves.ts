import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/dependencies.js';
import type { Result } from '../../src/game/result.js';
import { GameFolder } from '../../src/io/storage/game-folder.js';
import { SettingsFile } from '../../src/io/storage/settings-file.js';
import { fileTransfer } from '../../src/io/storage/file-transfer.js';
import { GameLibrary } from '../../src/session/game-library.js';
import type { Match } from '../../src/session/match/match.js';
import { unwrap } from './games.js';
import { scratchFolder } from './program.js';
import { runJobInline } from './run-job-inline.js';

/** The text of a frozen sample. Later releases must still open these, so they never change. */
export const fixture = (name: string) =>
  readFileSync(join(ROOT, '__tests__', 'fixtures', `${name}.json`), 'utf8');

/** The names of the frozen saves, of every format. */
export const SAVE_SAMPLES = readdirSync(join(ROOT, '__tests__', 'fixtures'))
  .filter((name) => name.startsWith('save-'))
  .map((name) => name.replace('.json', ''));

/** A new folder that holds these files. */
export function folderWith(files: Record<string, string | Buffer>) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

const refuse = () => Promise.reject(new Error('This test has no network.'));
export const NO_NETWORK = { host: refuse, join: refuse, resume: refuse };

/** As a copy of the program sees the folder, for local games. */
export function libraryIn(folder: string, runJob = runJobInline) {
  const [store, settings] = [new GameFolder(folder), new SettingsFile(folder, {})];
  return new GameLibrary(store, settings, NO_NETWORK, runJob, fileTransfer({ store, settings }));
}

export const reopen = (folder: string, id: string) =>
  unwrap(libraryIn(folder).open(id, []) as Result<Match, string>);

/** Every save, latest first. */
export const savesOf = async (games: GameLibrary) => unwrap(await games.index());

export const savesIn = (folder: string) => savesOf(libraryIn(folder));

export const latestIn = async (folder: string) => libraryIn(folder).latest(await savesIn(folder));
