import './node-version.js';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildProgram, PROGRAM } from './bundle.js';
import { ROOT } from './dependencies.js';

const changedAt = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

const filesIn = (folder) =>
  readdirSync(join(ROOT, folder), { recursive: true }).map((name) => join(folder, name));
const inputs = [...filesIn('src'), ...filesIn('scripts'), 'package.json', 'package-lock.json'];
if (inputs.some((path) => changedAt(join(ROOT, path)) > changedAt(PROGRAM))) await buildProgram();

// npm runs scripts from the project's root, but paths on the command line are the caller's.
process.chdir(process.env.INIT_CWD ?? '.');
// In this same process, so that signals and the exit status are the game's own.
await import(pathToFileURL(PROGRAM).href);
