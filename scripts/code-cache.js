/* global require */
import { Buffer } from 'node:buffer';
import fs from 'node:fs';
import { createRequire } from 'node:module';
import { basename, dirname, isAbsolute, join } from 'node:path';
import { Script } from 'node:vm';

// V8's compiled code for the program, which nearly halves its launch. It is large and suits only the
// Node that made it, so it is never shipped: the build makes it, or else the first run does.

// The launcher runs this file, and must not wait for modules that it seldom needs.
const builtin = (name) => createRequire(process.execPath)(`node:${name}`);

export function cacheName(script) {
  return `${script}.${process.version}-${process.platform}-${process.arch}.cache`;
}

/** V8's code for the whole script, with the functions that it would otherwise compile on first use. */
export function compileAhead(source, filename) {
  const { setFlagsFromString } = builtin('v8');
  setFlagsFromString('--no-lazy');
  // The name is kept with the code, and stacks show it.
  const script = new Script(source, { filename });
  // V8 refuses a cache that was written under other flags than its own.
  setFlagsFromString('--lazy');
  const code = script.createCachedData();
  // V8 crashes on damaged code. Comparing two copies takes a quarter of the time of any hash.
  return Buffer.concat([code, code]);
}

function attempt(step) {
  try {
    return step();
  } catch {
    return undefined;
  }
}

const isWritable = (folder) => attempt(() => !fs.accessSync(folder, fs.constants.W_OK)) ?? false;

/** Where the system wants a user's caches. Undefined for a user with no home. */
function userFolder() {
  // eslint-disable-next-line @typescript-eslint/no-require-imports -- With no home, loading it throws.
  const cache = attempt(() => require('env-paths').default('battleship', { suffix: '' }).cache);
  return cache && isAbsolute(cache) ? join(cache, 'code') : undefined;
}

/** Beside the script, unless that folder is another user's, as after `sudo npm install -g`. */
function folderFor(script) {
  return isWritable(dirname(script)) ? dirname(script) : userFolder();
}

function readIn(folder, script) {
  const copies = attempt(() => fs.readFileSync(join(folder, cacheName(basename(script)))));
  const code = copies?.subarray(0, copies.length / 2);
  return code?.length > 0 && code.equals(copies.subarray(code.length)) ? code : undefined;
}

/** The compiled code, unless it is missing, unreadable or damaged. */
export function readCache(script) {
  return readIn(dirname(script), script) ?? readIn(folderFor(script), script);
}

/** Starts `command`, which must call `writeCache`, in a process that nobody waits for. */
export function writeCacheLater(script, command) {
  const folder = folderFor(script);
  attempt(() => fs.mkdirSync(folder, { recursive: true, mode: 0o700 }));
  if (!isWritable(folder)) return;
  const options = { cwd: folder, detached: true, stdio: 'ignore', windowsHide: true };
  attempt(() => builtin('child_process').spawn(process.execPath, command, options).unref());
}

/** The file appears whole, and replaces those for other builds and other versions of Node. */
export function writeCache(script) {
  const folder = folderFor(script);
  const name = cacheName(basename(script));
  for (const other of fs.readdirSync(folder)) {
    if (other.endsWith('.cache') && other !== name) fs.rmSync(join(folder, other), { force: true });
  }
  const draft = join(folder, `.${process.pid}.cache`);
  try {
    fs.writeFileSync(draft, compileAhead(fs.readFileSync(script, 'utf8'), basename(script)));
    fs.renameSync(draft, join(folder, name));
  } finally {
    fs.rmSync(draft, { force: true });
  }
}
