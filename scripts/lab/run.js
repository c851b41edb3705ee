// Plays the built game between two simulated homes. Usage: npm run lab -- [trials] [part of a name]
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { buildProgram } from '../bundle.js';

await buildProgram();

// Namespaces with no link to this machine's network, which go with all that is in them at the end.
const sealed = '--user --map-root-user --net --mount --pid --fork --kill-child'.split(' ');
const trials = fileURLToPath(import.meta.resolve('./trials.js'));
const { status, error } = spawnSync(
  'unshare',
  [...sealed, process.execPath, trials, ...process.argv.slice(2)],
  { stdio: 'inherit', env: { ...process.env, PATH: `${process.env.PATH}:/usr/sbin:/sbin` } },
);
if (error) console.error('The lab needs Linux, with unshare, iproute2 and nftables.');
process.exit(status ?? 1);
