import { Library, type Opening } from '../library/library.js';
import type { Network } from '../match/remote.js';
import { GameFolder } from '../storage/game-folder.js';
import { SettingsFile } from '../storage/settings-file.js';
import { shareLines } from '../text/daily.js';
import { BATTLESHIP, farewell } from '../text/farewell.js';
import type { Think } from '../thinking/jobs.js';
import { commandLine, isPlain, savesFolder, settingOverrides } from './environment.js';
import type { GlobalFlags } from './environment.js';

// The build puts the worker's bundle beside the program's.
const THINKING_WORKER = new URL('./thinking-worker.js', import.meta.url);

let threads: Promise<Think> | undefined;

/** Loads the threads with the first job, so that they never slow the launch. */
const think: Think = async (name, input, options) => {
  threads ??= import('../thinking/threads.js').then((loaded) =>
    loaded.thinkOnThreads(THINKING_WORKER),
  );
  return (await threads)(name, input, options);
};

export function openLibrary(flags: GlobalFlags): Library {
  const folder = savesFolder(flags);
  const store = new GameFolder(folder);
  const settings = new SettingsFile(folder, settingOverrides(flags));
  if (settings.problem) console.error(settings.problem);
  // On demand: loading TLS would slow the start of every local game.
  const network = async (): Promise<Network> =>
    (await import('../network/network.js')).createNetwork(store);
  return new Library(store, settings, network, think);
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
  const view = match?.view() ?? null;
  const picture = plain && library.settings.current().brief ? [] : BATTLESHIP;
  console.log([...picture, ...farewell(view, (words) => commandLine(flags, words))].join('\n'));
  const result = await library.dailies.resultToShare();
  if (result) console.log(['', ...shareLines(result, library.settings.current().ascii)].join('\n'));
  if (view?.saveProblem) {
    console.error(`The last move was not played. ${view.saveProblem} Mend that, or use --saves.`);
    process.exitCode = 1;
  }
}
