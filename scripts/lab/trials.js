import { networkInterfaces } from 'node:os';
import HyperDht from 'hyperdht';
import { startRelay } from '../transit-relay.js';
import { buildInternet, ROUTERS } from './homes.js';
import { trial, UPSETS } from './trial.js';

if (Object.keys(networkInterfaces()).length > 0) {
  throw new Error('This changes the network that it runs in. Start it with: npm run lab');
}

const [times = 3, only = ''] = process.argv.slice(2);

// A router's kind is told from what several nodes see of it, so each has an address of its own.
const NODES = Array.from({ length: 12 }, (_, at) => `203.0.113.${at + 1}`);
const DHT_PORT = 49737;
const RELAY_HOST = '203.0.113.100';

buildInternet([...NODES, RELAY_HOST]);
const bootstrap = `${NODES[0]}:${DHT_PORT}`;
for (const host of NODES) {
  const options = { host, port: DHT_PORT, ephemeral: false, firewalled: false };
  const known = host === NODES[0] ? [] : [bootstrap];
  await new HyperDht({ ...options, bootstrap: known }).fullyBootstrapped();
}
const relay = `${RELAY_HOST}:${(await startRelay(RELAY_HOST)).address.port}`;

const kinds = Object.keys(ROUTERS);
const pairings = kinds.flatMap((host) => kinds.map((guest) => [host, guest]));
const ordinary = pairings[0];

/** `mayFail`: a message will do, if it comes within the limit. */
const CASES = [
  { routers: ordinary, limit: 5 },
  ...pairings.slice(1).map((routers) => ({ routers, limit: 60, mayFail: true })),
  ...pairings.map((routers) => ({ routers, relay, limit: 10 })),
  ...[
    ['random', 'random'],
    ['no UDP', 'ordinary'],
    ['ordinary', 'no UDP'],
  ].map((routers) => ({ routers, publicRelay: relay, limit: 30 })),
  { routers: ['ordinary', 'random'], prelude: 'a join is cancelled', limit: 60 },
  { routers: pairings.at(-1), relay, prelude: 'the waiting host moves', limit: 30 },
  ...Object.keys(UPSETS).flatMap((upset) =>
    ['host', 'guest'].flatMap((side) => [
      { routers: ordinary, side, upset, limit: 60 },
      { routers: pairings.at(-1), relay, side, upset, limit: 60 },
    ]),
  ),
];

let missed = false;
for (const one of CASES) {
  const { routers, limit, mayFail, prelude, side, upset } = one;
  const way = one.publicRelay ? 'public relay offered' : one.relay ? 'with relay' : 'no relay';
  const name = [routers.join(' / '), way, prelude, upset && `${side} ${upset}`]
    .filter(Boolean)
    .join(', ');
  if (!name.includes(only)) continue;
  const results = [];
  while (results.length < times) results.push(await trial(one, bootstrap));
  const failures = results.flatMap(({ failure }) => failure ?? []);
  const seconds = results.map((result) => result.seconds);
  const isWithin = Math.max(...seconds) < limit && (mayFail || failures.length === 0);
  const range = [Math.min, Math.max].map((end) => end(...seconds).toFixed(1)).join(' to ');
  const played = `${results.length - failures.length} of ${results.length} played`;
  console.log(
    `${name.padEnd(54)}${played.padEnd(18)}${`${range} s`.padEnd(18)}${isWithin ? 'within' : 'MISSED'} ${limit}`,
  );
  for (const failure of new Set(failures)) console.log(`  ${failure}`);
  missed ||= !isWithin;
}
process.exit(missed ? 1 : 0);
