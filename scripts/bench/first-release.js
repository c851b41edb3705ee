import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../dependencies.js';

const COMMIT = '4326c91';

/** The program of the first release, built once from its commit and kept for later runs. */
export function firstRelease() {
  const folder = join(ROOT, 'node_modules', '.cache', `release-${COMMIT}-${process.version}`);
  const program = join(folder, 'dist', 'battleship.js');
  if (existsSync(program)) return program;
  console.error(`Building the first release, ${COMMIT}...`);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const input = execFileSync('git', ['archive', COMMIT], { cwd: ROOT, maxBuffer: Infinity });
  execFileSync('tar', ['-x'], { cwd: folder, input });
  execFileSync(process.execPath, ['scripts/build.js'], { cwd: folder, stdio: ['ignore', 2, 2] });
  return program;
}
