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
  return script.createCachedData();
}
