// Keeps the site's page for when there is no network. The page is one file that asks for nothing
// else, so whichever copy is served is whole, and of one version.

interface WorkerEvent {
  readonly request: Request;
  waitUntil(work: Promise<unknown>): void;
  respondWith(response: Promise<Response>): void;
}

const worker = self as unknown as {
  addEventListener(type: 'install' | 'fetch', listener: (event: WorkerEvent) => void): void;
  skipWaiting(): Promise<void>;
};

const PAGE = new URL('.', location.href).href;
// On a poor signal, the kept page is better than a wait.
const PATIENCE_MS = 3000;

async function fetchAndKeep(): Promise<Response> {
  const response = await fetch(PAGE, { cache: 'no-cache' });
  // A redirect is a Wi-Fi's own front door, and no page of ours.
  if (!response.ok || response.redirected) throw new Error(`The site answered ${response.status}.`);
  await (await caches.open(PAGE)).put(PAGE, response.clone());
  return response;
}

async function newestPage(event: WorkerEvent): Promise<Response> {
  const fresh = fetchAndKeep();
  event.waitUntil(fresh.catch(() => {}));
  const kept = await caches.match(PAGE, { cacheName: PAGE });
  if (!kept) return fresh.catch(() => fetch(event.request));
  const late = new Promise<Response>((resolve) => setTimeout(resolve, PATIENCE_MS, kept));
  return Promise.race([fresh.catch(() => kept), late]);
}

worker.addEventListener('install', (event) => {
  event.waitUntil(fetchAndKeep().then(() => worker.skipWaiting()));
});

worker.addEventListener('fetch', (event) => {
  const { origin, pathname } = new URL(event.request.url);
  const isPage = (origin + pathname).replace(/index\.html$/, '') === PAGE;
  if (isPage && event.request.mode === 'navigate') event.respondWith(newestPage(event));
});

export {};
