import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, URL } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

const readJson = (...path) => JSON.parse(readFileSync(join(ROOT, ...path), 'utf8'));

function isInstalled([name, version]) {
  const manifest = ['node_modules', name, 'package.json'];
  return existsSync(join(ROOT, ...manifest)) && readJson(...manifest).version === version;
}

/** Installs what is missing, so that each npm script works alone on a fresh clone. */
export function ensureDependencies() {
  const { dependencies, devDependencies } = readJson('package.json');
  if (Object.entries({ ...dependencies, ...devDependencies }).every(isInstalled)) return;
  console.error('Installing dependencies...');
  // Inside `npm install -g` or `npm pack`, npm's own flags would carry over to this install.
  const flags = '--ignore-scripts --include=dev --global=false --location=project --dry-run=false';
  // Standard input and output belong to the game, which may be in a pipe.
  const options = { cwd: ROOT, stdio: ['ignore', 2, 2], shell: true };
  if (spawnSync(`npm ci ${flags}`, options).status !== 0) {
    console.error('The dependencies could not be installed. Run "npm ci" to see why.');
    process.exit(1);
  }
}
