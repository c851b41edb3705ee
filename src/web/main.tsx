import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { setCommandLine } from '../session/command-line.js';
import { GameLibrary } from '../session/game-library.js';
import { jobsOnWorkers, type WorkerMessage } from '../session/job-queue.js';
import { printable } from '../text/printable.js';
import { createApp } from '../ui/app.js';
import { KeyRouter } from '../ui/host/key-router.js';
import { runPlain } from '../ui/plain/plain.js';
import { BrowserGames, BrowserSettings } from './browser-store.js';
import { browserTransfer } from './browser-transfer.js';
import { keepBookmark } from './history.js';
import { dropDoubleTaps, listenToKeys } from './input.js';
import { Root } from './kit/root.js';
import { browserNetwork, IS_FROM_HOST } from './network.js';
import { showNotice } from './notice.js';
import { openingsOf } from './opening.js';
import { logStreams } from './plain-log.js';
import { applyTheme } from './theme.js';

let workerUrl: string | undefined;

// The worker's code lies in the page, so the two are always of one version.
const runJob = jobsOnWorkers(({ onMessage, onError }) => {
  const source = document.querySelector('#worker')!.textContent;
  workerUrl ??= URL.createObjectURL(new Blob([source], { type: 'text/javascript' }));
  const worker = new Worker(workerUrl);
  worker.onmessage = ({ data }: MessageEvent<WorkerMessage>) => onMessage(data);
  worker.onerror = ({ message }) => onError(new Error(message));
  return worker;
});

function reportCrash(error: unknown): void {
  const cause = printable(error instanceof Error ? error.message : String(error));
  showNotice(
    `Battleship stopped on an unexpected error: ${cause} Every move shown is saved. Reload the page to carry on.`,
  );
}

/** Plain mode has no screens to go back to, so a reload returns to the game that it last saved. */
async function playPlain(games: GameLibrary): Promise<never> {
  applyTheme(games.settings.current().theme);
  const openings = await openingsOf(games);
  for (let opening = openings.at(-1); ; opening = undefined) {
    await runPlain(games, opening ?? { screen: 'home' }, logStreams());
  }
}

async function start(): Promise<void> {
  const isPlain = new URLSearchParams(location.search).has('plain');
  // A link to a host's page would die with the host.
  const isLasting = /^https?:$/.test(location.protocol) && !IS_FROM_HOST;
  const settings = new BrowserSettings(
    isLasting ? { page: location.origin + location.pathname } : {},
  );
  const store = new BrowserGames((id) => isPlain && keepBookmark(0, { screen: 'game', id }));
  // An imported game is not the one that this tab is playing.
  const transfer = browserTransfer({ store: new BrowserGames(), settings });
  const games = new GameLibrary(store, settings, browserNetwork(store), runJob, transfer);
  setCommandLine(null);
  showNotice(settings.problem);
  document.querySelector<HTMLAnchorElement>('#mode')!.hash = location.hash;
  if (isPlain) return playPlain(games);

  const [app, keyboard] = [createApp(games, await openingsOf(games)), new KeyRouter()];
  const root = createRoot(document.querySelector('#game')!, { onUncaughtError: reportCrash });
  flushSync(() => root.render(<Root {...{ app, keyboard }} store={settings} />));
  listenToKeys(keyboard);
  dropDoubleTaps();
}

addEventListener('error', ({ error }) => {
  // One with no error is a mere warning, or a worker's, which its job reports.
  if (error) reportCrash(error);
});
addEventListener('unhandledrejection', ({ reason }) => reportCrash(reason));
// A link to the page that is already open changes only what follows the #.
addEventListener('hashchange', () => location.reload());

// The newest things that the game needs. Without them the page keeps its first notice, which says so.
if ('canParse' in URL && 'Segmenter' in Intl && CSS.supports('width', 'round(down, 1px, 1px)')) {
  void start();
  // Only a site has a manifest, and a service worker beside it.
  if (document.querySelector('[rel=manifest]') && 'serviceWorker' in navigator)
    navigator.serviceWorker.register('sw.js').catch(() => {});
}
