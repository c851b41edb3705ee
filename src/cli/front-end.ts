import { Library, type Opening } from '../library/library.js';
import { GameFolder } from '../storage/game-folder.js';
import { SettingsFile } from '../storage/settings-file.js';
import { farewell } from '../text/farewell.js';
import { commandLine, isPlain, savesFolder, settingOverrides } from './environment.js';
import type { GlobalFlags } from './environment.js';

export function openLibrary(flags: GlobalFlags): Library {
  const folder = savesFolder(flags);
  const store = new GameFolder(folder);
  const settings = new SettingsFile(folder, settingOverrides(flags));
  if (settings.problem) console.error(settings.problem);
  // On demand: loading TLS would slow the start of every local game.
  return new Library(store, settings, async () =>
    (await import('../network/network.js')).createNetwork(store),
  );
}

/** Runs the front end that suits the terminal, then says goodbye on the normal screen. */
export async function runFrontEnd(
  flags: GlobalFlags,
  library: Library,
  opening: Opening,
): Promise<void> {
  const plain = isPlain(flags);
  const run = plain
    ? (await import('../plain/plain.js')).runPlain
    : (await import('../ui/full-screen.js')).runFullScreen;
  const match = await run(library, opening);
  if (plain && opening.screen === 'replay') return;
  const view = match?.view(null) ?? null;
  console.log(farewell(view, (words) => commandLine(flags, words)).join('\n'));
  if (view?.saveProblem) {
    console.error(`The last move was not played. ${view.saveProblem} Mend that, or use --saves.`);
    process.exitCode = 1;
  }
}
