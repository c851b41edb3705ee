import { spawn, spawnSync } from 'node:child_process';
import { createInterface } from 'node:readline';

// Debian's package is for Debian's own Python, which need not be the first on the PATH.
const PYTHON = '/usr/bin/python3';

export const RELAY_PACKAGE = 'magic-wormhole-transit-relay';

export function isRelayInstalled() {
  return spawnSync(PYTHON, ['-c', 'import wormhole_transit_relay']).status === 0;
}

/** Runs the real relay on a free port of that address. */
export async function startRelay(host) {
  const args = ['-u', '-m', 'twisted', 'transitrelay', `--port=tcp:0:interface=${host}`];
  const child = spawn(PYTHON, args, { stdio: ['ignore', 'pipe', 'inherit'] });
  for await (const line of createInterface({ input: child.stdout })) {
    const [, port] = /starting on (\d+)/.exec(line) ?? [];
    if (!port) continue;
    child.stdout.resume();
    return { address: { host, port: Number(port) }, stop: () => child.kill() };
  }
  throw new Error(`The relay did not start. Is ${RELAY_PACKAGE} installed?`);
}
