#!/usr/bin/env node
// The `battleship` command: runs the program from the code that the build compiled, if that is there.
/* global PROGRAM_SCRIPT, __dirname, require */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Script } from 'node:vm';
import { cacheName } from './code-cache.js';

const filename = join(__dirname, PROGRAM_SCRIPT);
const cache = cacheName(filename);
const cachedData = existsSync(cache) ? readFileSync(cache) : undefined;
const script = new Script(readFileSync(filename, 'utf8'), { filename, cachedData });
script.runInThisContext()(require, pathToFileURL(filename).href);
