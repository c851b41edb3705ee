#!/usr/bin/env node
// The `battleship` command: runs the program from the code that the build compiled, if that is there.
/* global PROGRAM_SCRIPT, __dirname, require */
import './node-version.js';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Script } from 'node:vm';
import { readCache } from './code-cache.js';

const filename = join(__dirname, PROGRAM_SCRIPT);
const cachedData = readCache(filename);
const script = new Script(readFileSync(filename, 'utf8'), { filename, cachedData });
script.runInThisContext()(require, pathToFileURL(filename).href);
