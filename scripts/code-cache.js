import { Buffer } from 'node:buffer';
import { readFileSync } from 'node:fs';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';

/** Compiled code suits only the Node that made it. Any other finds no file, and compiles afresh. */
export function cacheName(script) {
  return `${script}.${process.version}-${process.platform}-${process.arch}.cache`;
}

/** V8's code for the whole script, with the functions that it would otherwise compile on first use. */
export function compileAhead(source) {
  setFlagsFromString('--no-lazy');
  const script = new Script(source);
  // V8 refuses a cache that was written under other flags than its own.
  setFlagsFromString('--lazy');
  const code = script.createCachedData();
  // V8 crashes on damaged code. Comparing two copies takes a quarter of the time of any hash.
  return Buffer.concat([code, code]);
}

/** The compiled code, unless it is missing, unreadable or damaged. */
export function readCache(script) {
  try {
    const copies = readFileSync(cacheName(script));
    const code = copies.subarray(0, copies.length / 2);
    return code.equals(copies.subarray(code.length)) ? code : undefined;
  } catch {
    return undefined;
  }
}
