import { GameLibrary, type Opening } from '../session/game-library.js';
import { jobsOnWorkers, type WorkerMessage } from '../session/job-queue.js';
import type { SaveIndex } from '../session/summary.js';
import { printable } from '../text/printable.js';
import { runApp } from '../ui/app.js';
import { readSentChallenge } from '../ui/forms/sent.js';
import { runPlain } from '../ui/plain/plain.js';
import { BrowserGames, browserSettings } from './browser-store.js';
import { BrowserTerminal } from './browser-terminal.js';
import { browserTransfer } from './browser-transfer.js';
import { embeddedCode, modeLink, showFarewell, showNotice, workerSource } from './elements.js';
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

/** A newcomer is first asked their name. */
async function openChallenge(games: GameLibrary, saves: SaveIndex, line: string): Promise<Opening> {
  const sent = readSentChallenge(games, line);
  const name = games.settings.current().name || undefined;
  const preview = sent.ok ? sent.value.preview(saves, name) : sent;
  if (preview.ok && preview.value.asksName && !name) return { screen: 'sent', line };
  const opened = sent.ok ? await sent.value.open(saves, name) : sent;
  if (opened.ok) return { screen: 'game', match: opened.value };
  showNotice(opened.error);
  return HOME;
}

/** The game that this tab was in the middle of, or else the challenge in the link or the file. */
async function openingOf(games: GameLibrary): Promise<Opening> {
  const id: unknown = history.state;
  const line = location.hash.slice(1) || embeddedCode;
  if (typeof id !== 'string' && !line) return HOME;
  const index = await games.index();
  const saves = index.ok ? index.value : [];
  const resumed = typeof id === 'string' ? await games.open(id, saves) : null;
  if (resumed?.ok && !resumed.value.view().game.outcome)
    return { screen: 'game', match: resumed.value };
  return line ? openChallenge(games, saves, line) : HOME;
}

function frontEndOf(games: GameLibrary): (opening: Opening) => Promise<unknown> {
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

addEventListener('error', ({ error }) => {
  // One with no error is a mere warning, or a worker's, which its job reports.
  if (error) reportCrash(error);
});
addEventListener('unhandledrejection', ({ reason }) => reportCrash(reason));
// A link to the page that is already open changes only what follows the #.
addEventListener('hashchange', () => location.reload());
visualViewport?.addEventListener('resize', function () {
  document.documentElement.style.setProperty('--height', `${this.height * this.scale}px`);
});
modeLink.hash = location.hash;

const isServed = /^https?:$/.test(location.protocol);
const settings = browserSettings(isServed ? { page: location.origin + location.pathname } : {});
// An imported game is not the one that this tab is playing.
const transfer = browserTransfer({ store: new BrowserGames(), settings });
const games = new GameLibrary(new BrowserGames(rememberGame), settings, null, runJob, transfer);
showNotice(settings.problem);
const run = frontEndOf(games);
for (let opening = await openingOf(games); ; opening = HOME) {
  await run(opening);
  rememberGame(null);
  await showFarewell();
}
