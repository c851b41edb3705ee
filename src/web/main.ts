import { Games, type Opening } from '../session/games.js';
import { jobsOnWorkers, type WorkerMessage } from '../session/job-queue.js';
import { printable } from '../text/printable.js';
import { runApp } from '../ui/app.js';
import { runPlain } from '../ui/plain/plain.js';
import { browserSettings, BrowserStore } from './browser-store.js';
import { BrowserTerminal } from './browser-terminal.js';
import { browserTransfer } from './browser-transfer.js';
import { modeLink, showFarewell, showNotice, workerSource } from './elements.js';
import { logStreams } from './plain-log.js';

const HOME: Opening = { screen: 'home' };

let workerUrl: string | undefined;

const runJob = jobsOnWorkers(({ onMessage, onError }) => {
  workerUrl ??= URL.createObjectURL(new Blob([workerSource()], { type: 'text/javascript' }));
  const worker = new Worker(workerUrl);
  worker.onmessage = ({ data }: MessageEvent<WorkerMessage>) => onMessage(data);
  worker.onerror = ({ message }) => onError(new Error(message));
  return worker;
});

/** A tab's history outlasts a reload, and a phone that puts the tab to sleep. */
function rememberGame(id: string | null): void {
  if (history.state !== id) history.replaceState(id, '');
}

/** The game that this tab was in the middle of, if any. */
async function openingOf(games: Games): Promise<Opening> {
  const id: unknown = history.state;
  const resumed = typeof id === 'string' ? await games.open(id) : null;
  if (resumed?.ok && !resumed.value.view().game.outcome)
    return { screen: 'game', match: resumed.value };
  return HOME;
}

function frontEndOf(games: Games): (opening: Opening) => Promise<unknown> {
  if (new URLSearchParams(location.search).has('plain')) {
    return (opening) => runPlain(games, opening, logStreams());
  }
  const terminal = new BrowserTerminal(() => games.settings.current().theme);
  // The tests and the benchmark read the screen through this.
  Object.assign(window, { xterm: terminal.xterm });
  return (opening) => runApp(terminal, games, opening);
}

function reportCrash(error: unknown): void {
  const cause = printable(error instanceof Error ? error.message : String(error));
  showNotice(
    `Battleship stopped on an unexpected error: ${cause} Every move shown is saved. Reload the page to carry on.`,
  );
}

addEventListener('error', ({ error }) => error && reportCrash(error));
addEventListener('unhandledrejection', ({ reason }) => reportCrash(reason));
// A link to the page that is already open changes only what follows the #.
addEventListener('hashchange', () => location.reload());
visualViewport?.addEventListener('resize', function () {
  document.documentElement.style.setProperty('--height', `${this.height * this.scale}px`);
});
modeLink.hash = location.hash;

const store = new BrowserStore(rememberGame);
const settings = browserSettings({});
const games = new Games(store, settings, null, runJob, browserTransfer(store));
showNotice(settings.problem);
const run = frontEndOf(games);
for (let opening = await openingOf(games); ; opening = HOME) {
  await run(opening);
  rememberGame(null);
  await showFarewell();
}
