import type { Duplex } from 'node:stream';
import { fail } from '../../../game/result.js';
import { onAbort, type Connecting } from '../timing.js';
import { awaitStep, pause, type Attempt, type Reception } from './carrier.js';
import {
  asDuplex,
  loadDht,
  type Dht,
  type DhtNode,
  type DhtServer,
  type DhtStream,
} from './hyperdht.js';

// The DHT knows the host by a key made from the code, and opens a hole through both routers.

/** No node of the DHT answered. */
export const OFFLINE = 'OFFLINE';

/** No host has the code, or it has gone without saying so. */
export const NOT_FOUND = 'NOT_FOUND';

/** Both routers give out random ports, so no direct link can ever get through. */
export const BLOCKED = 'BLOCKED';

/** The two sides found each other, and no link has got through so far. */
export const NO_LINK = 'NO_LINK';

// How long a host that is leaving has, to say so to its guest and the DHT.
const FAREWELL_MS = 500;

function release(node: DhtNode): void {
  node.destroy({ force: true }).catch(() => {});
}

// A probe that timed out looks the same, and does not repeat.
const BLOCKED_TRIES = 3;

function failedStep(node: DhtNode, error: string, wasHolePossible: boolean): string {
  if (node.toArray().length === 0) return OFFLINE;
  if (error.startsWith('PEER_')) return NOT_FOUND;
  // hyperdht has a code for two such routers, but its general one always comes first.
  const isBlocked = error.startsWith('HOLEPUNCH_') && node.randomized && !wasHolePossible;
  return isBlocked ? BLOCKED : NO_LINK;
}

/** Each call has a node of its own, which knows nothing of an address that this side has left. */
export async function dialDht(connecting: Connecting): Attempt<Duplex> {
  const { code, timing, signal } = connecting;
  const dht = loadDht(code);
  if (!dht.ok) return dht;
  const { host, guest } = dht.value;
  const node = dht.value.newNode();
  let giveUpAt = performance.now() + timing.findMs;
  let step: string | null = null;
  let timesBlocked = 0;
  for (;;) {
    let wasHolePossible = false;
    const holepunch = (): boolean => (wasHolePossible = true);
    const stream = node.connect(host.publicKey, { keyPair: guest, holepunch });
    const duplex = asDuplex(stream);
    const opened = await awaitStep<Duplex>(duplex, { ...connecting, limitMs: null }, (reached) =>
      stream.once('open', () => reached(duplex)),
    );
    if (opened.ok) {
      duplex.once('close', () => release(node));
      return opened;
    }
    // An attempt that was cut short says less than the one before it.
    if (!signal.aborted || step === null) step = failedStep(node, opened.error, wasHolePossible);
    timesBlocked = step === BLOCKED ? timesBlocked + 1 : 0;
    if (step === BLOCKED && timesBlocked < BLOCKED_TRIES) step = NO_LINK;
    // A host that cannot open a hole just now starts afresh, and is then not listed for a moment.
    if (step === NO_LINK) giveUpAt = performance.now() + timing.findMs;
    const mayHelp = step === NO_LINK || (step === NOT_FOUND && performance.now() < giveUpAt);
    if (mayHelp) await pause(2 * timing.redialMs, signal);
    if (!mayHelp || signal.aborted) {
      release(node);
      return fail(step);
    }
  }
}

/**
 * Serves on one node, until the signal, or until it holds no stream and has lost the DHT or is stuck.
 * A node that tries random ports for a guest who has cancelled is stuck for about 55 s.
 */
async function serve(dht: Dht, reception: Reception): Promise<void> {
  const { timing, signal, onStream, onTrouble } = reception;
  const { host, guest } = dht;
  const node = dht.newNode();
  const serving = new AbortController();
  let streams = 0;
  let calledAt: number | null = null;
  const server = node.createServer({
    firewall(publicKey) {
      const isGuest = guest.publicKey.equals(publicKey);
      if (isGuest) calledAt ??= performance.now();
      if (isGuest && streams === 0 && node.stats.punches.tryLater > 0) serving.abort();
      return !isGuest;
    },
  });
  server.on('connection', (stream: DhtStream) => {
    streams++;
    calledAt = null;
    onStream(asDuplex(stream).once('close', () => streams--));
  });
  const isListed = (): boolean => server.relayAddresses.length > 0;
  const forgetSignal = onAbort(signal, () => serving.abort());
  onAbort(serving.signal, () => leave(node, server, streams > 0));
  await server.listen(host).catch(() => {});
  while (!serving.signal.aborted && (isListed() || streams > 0)) {
    // The host cannot tell routers that block from a guest who gave up.
    const isOverdue = calledAt !== null && performance.now() - calledAt > timing.findMs;
    onTrouble(isOverdue ? NO_LINK : null);
    await pause(timing.findMs, serving.signal);
    // A router's address can change with no sign of it here.
    if (streams === 0) server.refresh();
  }
  forgetSignal();
  if (!serving.signal.aborted) onTrouble(OFFLINE);
  serving.abort();
}

function leave(node: DhtNode, server: DhtServer, hasStreams: boolean): void {
  const deadline = setTimeout(() => release(node), FAREWELL_MS);
  const done = (): void => {
    if (hasStreams) return;
    clearTimeout(deadline);
    release(node);
  };
  server.close().then(done, done);
}

/** Keeps the host listed in the DHT, through sleeps and changes of address. */
export async function listenDht(reception: Reception): Promise<void> {
  const dht = loadDht(reception.code);
  if (!dht.ok) return reception.onTrouble(dht.error);
  while (!reception.signal.aborted) {
    await serve(dht.value, reception);
    await pause(reception.timing.headStartMs, reception.signal);
  }
}
