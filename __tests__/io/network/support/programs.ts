import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Piped, scratchFolder } from '../../../support/program.js';
import { LOOPBACK } from './wire.js';

export const SMALL_GAME = ['--size', '5x5', '--fleet', '2,1', '--names', 'Ann,Ben'];

export async function hostProgram(args = SMALL_GAME, folder = scratchFolder(), env = {}) {
  const where = ['--listen', LOOPBACK, '--port', '0', '--saves', folder];
  const host = new Piped(['host', ...where, ...args], env);
  const [, port, code] = await host.sees(/^battleship join 127\.0\.0\.1:(\d+) (\S+)\n/m);
  return { host, folder, invitation: { address: { host: LOOPBACK, port: Number(port) }, code } };
}

export function joinArgs({ address, code }, folder = scratchFolder()) {
  return ['join', `${address.host}:${address.port}`, code, '--saves', folder];
}

export function savePaths(folder) {
  const names = readdirSync(folder).filter((name) => /^\d.*\.json$/.test(name));
  return names.map((name) => join(folder, name));
}

export function savesIn(folder) {
  return savePaths(folder).map((path) => JSON.parse(readFileSync(path, 'utf8')));
}
