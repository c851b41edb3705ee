import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../dependencies.js';

const COMMITS = { 1: '4326c91', 2: '66d2c38' };

/** The program of an earlier release, built once from its commit and kept for later runs. */
export function release(number) {
  const commit = COMMITS[number];
  const folder = join(ROOT, 'node_modules', '.cache', `release-${commit}-${process.version}`);
  const program = join(folder, 'dist', 'battleship.js');
  if (existsSync(program)) return program;
  console.error(`Building release ${number}, ${commit}...`);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  const input = execFileSync('git', ['archive', commit], { cwd: ROOT, maxBuffer: Infinity });
  execFileSync('tar', ['-x'], { cwd: folder, input });
  execFileSync(process.execPath, ['scripts/build.js'], { cwd: folder, stdio: ['ignore', 2, 2] });
  return program;
}
