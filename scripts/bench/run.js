import { writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildProgram, bundle } from '../bundle.js';
import { newFolder } from './scratch.js';

// A part is a script, which measures and reports when it is imported.
const SHORT_RUN = ['launch', 'keys', 'saves', 'rebuild', 'memory', 'page', 'live'];
// These take minutes each, so they run only when named.
const STRENGTH = ['campaign', 'voyage', 'effort', 'skill', 'weapons'];

/** These parts import the game's TypeScript, so Node needs them bundled. */
async function measureStrength(part) {
  const file = join(newFolder(), `${part}.mjs`);
  writeFileSync(file, (await bundle(`scripts/bench/strength/${part}.js`)).text);
  await import(pathToFileURL(file).href);
}

async function measureProgram(parts) {
  await buildProgram();
  console.log(
    `Node ${process.version} on ${process.platform}, ${cpus().length} x ${cpus()[0].model}`,
  );
  for (const part of parts) await import(`./${part}.js`);
}

const [, , named] = process.argv;
if (!named) await measureProgram(SHORT_RUN);
else if (SHORT_RUN.includes(named)) await measureProgram([named]);
else if (STRENGTH.includes(named)) await measureStrength(named);
else {
  console.error(`The parts of the benchmark are: ${[...SHORT_RUN, ...STRENGTH].join(', ')}.`);
  process.exitCode = 2;
}
