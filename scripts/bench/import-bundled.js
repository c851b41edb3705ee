import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { bundle } from '../bundle.js';
import { newFolder } from './rig.js';

/** Imports a script that uses the game's TypeScript source. */
export async function importBundled(script) {
  const file = join(newFolder(), 'bundled.mjs');
  writeFileSync(file, (await bundle(script)).text);
  return import(pathToFileURL(file).href);
}
