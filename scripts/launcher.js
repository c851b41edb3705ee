#!/usr/bin/env node
// The `battleship` command: runs the program from V8's compiled code, if that is there.
/* global PROGRAM_SCRIPT, __dirname, __filename, require */
import './node-version.js';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Script } from 'node:vm';
import { readCache, writeCache, writeCacheLater } from './code-cache.js';

const WRITE_CACHE = '--write-code-cache';
const filename = join(__dirname, PROGRAM_SCRIPT);

if (process.argv[2] === WRITE_CACHE) writeCache(filename);
else {
  const cachedData = readCache(filename);
  // On the way out, so that compiling never competes with the game.
  if (!cachedData) process.on('exit', () => writeCacheLater(filename, [__filename, WRITE_CACHE]));
  const script = new Script(readFileSync(filename, 'utf8'), { filename, cachedData });
  script.runInThisContext()(require, pathToFileURL(filename).href);
}
