import { expect, test } from '@jest/globals';
import { execFileSync } from 'node:child_process';
import { cpSync, readdirSync, rmSync, truncateSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { PROGRAM } from '../../scripts/bundle.js';
import { cleanEnvironment } from '../../scripts/environment.js';
import { scratchFolder } from '../support/program.js';

// Reports, on the way out, what V8 made of the cache and whether TLS was ever loaded.
const SPY = `
  const vm = require('node:vm');
  let rejected;
  vm.Script = class extends vm.Script {
    constructor(...args) { super(...args); rejected = this.cachedDataRejected; }
  };
  process.on('exit', () => {
    const tls = process.moduleLoadList.includes('NativeModule tls');
    console.log(JSON.stringify({ rejected, tls }));
  });`;

function playWith(changeCache: (path: string) => void) {
  const folder = scratchFolder();
  cpSync(dirname(PROGRAM), folder, { recursive: true });
  const cache = readdirSync(folder).find((name) => name.endsWith('.cache'))!;
  changeCache(join(folder, cache));
  const spy = join(folder, 'spy.cjs');
  writeFileSync(spy, SPY);
  const game = ['--saves', scratchFolder(), 'new', '--size', '5', '--fleet', '1'];
  const output = execFileSync(
    process.execPath,
    ['--require', spy, join(folder, basename(PROGRAM)), ...game],
    { input: 'A1\nB2\nB2\n', encoding: 'utf8', env: cleanEnvironment() },
  );
  expect(output).toContain("Player 1 wins: Player 2's fleet is sunk.");
  return JSON.parse(output.trimEnd().split('\n').at(-1)!);
}

test('a local game runs from the compiled code, and loads no TLS', () => {
  expect(playWith(() => {})).toEqual({ rejected: false, tls: false });
});

test.each([
  ['missing', (path) => rmSync(path), undefined],
  ['cut short', (path) => truncateSync(path, 100_000), true],
  ['something else', (path) => writeFileSync(path, 'no code'.repeat(100)), true],
])('the game plays when the compiled code is %s', (_, change, rejected) => {
  expect(playWith(change).rejected).toBe(rejected);
});
