import type { Belongings } from '../io/storage/export-games.js';
import { fileTransfer } from '../io/storage/file-transfer.js';
import { GameFolder } from '../io/storage/game-folder.js';
import { SettingsFile } from '../io/storage/settings-file.js';
import { commandLine } from '../session/command-line.js';
import { GameLibrary, type Opened, type Opening } from '../session/game-library.js';
import type { RunJob } from '../session/jobs.js';
import type { Match } from '../session/match/match.js';
import { ChallengeMatch } from '../session/modes/challenge/challenges.js';
import type { Network } from '../session/network.js';
import type { GameStore } from '../session/store.js';
import type { SaveIndex } from '../session/summary.js';
import { FAREWELL_SHIP, farewell } from '../text/farewell.js';
import { lineToSend } from '../text/modes/challenge.js';
import { dailyToShare } from '../text/modes/daily.js';
import { adviseAfterCrash } from './crash.js';
import {
  isPlain,
  JOB_WORKER,
  savesFolder,
  settingOverrides,
  type GlobalFlags,
} from './environment.js';
import { orFail, type Failure } from './errors.js';
import { readHostsPage } from './page.js';
import { readSaves } from './read-saves.js';

let threads: Promise<RunJob> | undefined;

/** Loads the threads with the first job, so that they never slow the launch. */
const runJob: RunJob = async (name, input, options) => {
  threads ??= import('../io/threads.js').then((loaded) => loaded.jobsOnThreads(JOB_WORKER));
  return (await threads)(name, input, options);
};

export function openFolder(flags: GlobalFlags): Belongings {
  const folder = savesFolder(flags);
  const store = new GameFolder(folder);
  const settings = new SettingsFile(folder, settingOverrides(flags));
  if (settings.problem) console.error(settings.problem);
  return { store, settings };
}

/** On demand: loading TLS would slow the start of every local game. */
function networkOn(store: GameStore): Network {
  const load = async (): Promise<Network> => {
    const { createNetwork } = await import('../io/network/network.js');
    return createNetwork(store, readHostsPage);
  };
  return {
    host: async (...args) => (await load()).host!(...args),
    join: async (...args) => (await load()).join(...args),
    resume: async (...args) => (await load()).resume(...args),
  };
}

export function openGames(flags: GlobalFlags): GameLibrary {
  const { store, settings } = openFolder(flags);
  const network = networkOn(store);
  return new GameLibrary(store, settings, network, runJob, fileTransfer({ store, settings }));
}

/** Reads the index, opens a game by it, and plays that. */
export async function playGame(
  flags: GlobalFlags,
  open: (games: GameLibrary, saves: SaveIndex) => Opened,
  Refusal?: typeof Failure,
): Promise<void> {
  const games = openGames(flags);
  const match = orFail(await open(games, await readSaves(games)), Refusal);
  await runFrontEnd(flags, games, { screen: 'game', match });
}

async function dailyParting(games: GameLibrary): Promise<string[]> {
  const dailies = games.modes.daily;
  const result = await dailies.resultToShare();
  if (!result) return [];
  const saves = await games.index();
  const { streak } = dailies.progress(saves.ok ? saves.value : []);
  const { ascii, brief } = games.settings.current();
  // A screen reader would say the name of every mark.
  return ['', ...dailyToShare(brief ? { ...result, run: [] } : result, streak, ascii)];
}

/** The line then counts as sent. */
function challengeToSend(games: GameLibrary, match: Match | null): string[] {
  if (!(match instanceof ChallengeMatch) || match.view().challenge!.stage === 'result') return [];
  const send = lineToSend(match, games.settings.current());
  if (!send) return [];
  match.markSent();
  return ['', send.heading, send.line];
}

/** Runs the front end that suits the terminal, then says goodbye on the normal screen. */
export async function runFrontEnd(
  flags: GlobalFlags,
  games: GameLibrary,
  opening: Opening,
): Promise<void> {
  const plain = isPlain(flags);
  adviseAfterCrash(`Every move shown is saved. Carry on with: ${commandLine('resume')}`);
  const run = plain
    ? (await import('../ui/plain/plain.js')).runPlain
    : (await import('../ui/full-screen.js')).runFullScreen;
  const match = await run(games, opening);
  if (plain && (opening.screen === 'replay' || opening.screen === 'drill')) return;
  const view = match?.view() ?? null;
  const picture = plain && games.settings.current().brief ? [] : FAREWELL_SHIP;
  console.log([...picture, ...farewell(view)].join('\n'));
  for (const line of await dailyParting(games)) console.log(line);
  // Plain mode's lines stay in sight, where the full screen's leave with it.
  if (!plain) for (const line of challengeToSend(games, match)) console.log(line);
  if (view?.saveProblem) {
    console.error(`The last move was not played. ${view.saveProblem} Mend that, or use --saves.`);
    process.exitCode = 1;
  }
}
