import { execFileSync, spawnSync } from 'node:child_process';
import {
  cpSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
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

/** A copy of the built program, with the path of its compiled code. */
function copyOfProgram() {
  const folder = scratchFolder();
  cpSync(dirname(PROGRAM), folder, { recursive: true });
  const cache = readdirSync(folder).find((name) => name.endsWith('.cache'))!;
  return { folder, cache: join(folder, cache) };
}

/** The tests may run as root, whom no permission stops. */
const readOnly = (folder: string) => `
  const fs = require('node:fs');
  const { accessSync } = fs;
  fs.accessSync = (path, mode) => accessSync(path === ${JSON.stringify(folder)} ? path + '-' : path, mode);`;

function play(folder: string, setUp = '', env = {}) {
  const spy = join(scratchFolder(), 'spy.cjs');
  writeFileSync(spy, SPY + setUp);
  const game = ['--saves', scratchFolder(), 'new', '--size', '5', '--fleet', '1'];
  const output = execFileSync(process.execPath, [join(folder, basename(PROGRAM)), ...game], {
    input: 'A1\nB2\nB2\n',
    encoding: 'utf8',
    env: cleanEnvironment({ NODE_OPTIONS: `--require ${JSON.stringify(spy)}`, ...env }),
  });
  expect(output).toContain("Player 1 wins: Player 2's fleet is sunk.");
  return JSON.parse(output.trimEnd().split('\n').at(-1)!);
}

function playWith(changeCache: (path: string) => void) {
  const { folder, cache } = copyOfProgram();
  changeCache(cache);
  // No home, and on Windows a file where the user's folder should be.
  return play(folder, readOnly(folder), { HOME: '', LOCALAPPDATA: PROGRAM });
}

test('a local game runs from the compiled code, and loads no TLS', () => {
  expect(playWith(() => {})).toEqual({ rejected: false, tls: false });
});

test.each([
  ['missing', (path) => rmSync(path), undefined],
  ['unreadable', (path) => (rmSync(path), mkdirSync(path)), undefined],
  ['cut short', (path) => truncateSync(path, 100_000), undefined],
  [
    'overwritten in part',
    (path) => writeFileSync(path, readFileSync(path).fill(7, 300_000, 304_096)),
    undefined,
  ],
  ['something else', (path) => writeFileSync(path, 'no code'.repeat(100)), true],
])(
  'the game plays when the compiled code is %s, and no folder can be written',
  (_, change, rejected) => {
    expect(playWith(change).rejected).toBe(rejected);
  },
);

const cachesIn = (folder: string) =>
  readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((path) =>
    /program-[^/]*\.cache$/.test(path),
  );

test.each(['beside the program', "in the user's cache folder"])(
  'the first run leaves compiled code for the next %s',
  async (where) => {
    const [{ folder, cache }, home] = [copyOfProgram(), scratchFolder()];
    renameSync(cache, join(folder, 'program-OLDER.js.cache'));
    const isBeside = where === 'beside the program';
    const start = () =>
      play(folder, isBeside ? '' : readOnly(folder), { HOME: home, LOCALAPPDATA: home });

    expect(start().rejected).toBeUndefined();
    const made = () => cachesIn(isBeside ? folder : home).map((path) => basename(path));
    while (!made().includes(basename(cache))) await setTimeout(50);

    expect(made()).toEqual([basename(cache)]);
    expect(start().rejected).toBe(false);
  },
);

function startAfter(setUp: string, args: string[], env = {}, program = PROGRAM) {
  const preload = join(scratchFolder(), 'set-up.cjs');
  writeFileSync(preload, setUp);
  const options = { encoding: 'utf8', cwd: scratchFolder(), env: cleanEnvironment(env) } as const;
  const { status, stderr } = spawnSync(
    process.execPath,
    ['-r', preload, program, ...args],
    options,
  );
  return [status, stderr];
}

test('an old Node is told which one the game needs', () => {
  const node18 = `Object.defineProperty(process.versions, 'node', { value: '18.20.4' })`;
  expect(startAfter(node18, ['--version'])).toEqual([
    1,
    expect.stringMatching(/^Battleship needs Node 20 or later, and this is Node 18.20.4\..*\n$/),
  ]);
});

const HOMELESS = `require('node:os').homedir = () => { throw new Error('ENOENT'); }`;

test('a user with no home folder can play in a folder that they name', () => {
  expect(startAfter(HOMELESS, ['new', '--saves', 'games'])).toEqual([0, '']);
  expect(startAfter(HOMELESS, ['new'], { BATTLESHIP_SAVES: 'games' })).toEqual([0, '']);
});

test.each([
  ['no home', HOMELESS],
  ['a relative home', `require('node:os').homedir = () => 'ann'`],
])('an installed game with %s asks for a folder', (_, setUp) => {
  const installed = join(copyOfProgram().folder, basename(PROGRAM));
  const env = { BATTLESHIP_SAVES: '', XDG_DATA_HOME: '', LOCALAPPDATA: '' };
  expect(startAfter(setUp, ['new'], env, installed)).toEqual([
    1,
    expect.stringMatching(/^There is no home folder.*--saves.*\n$/),
  ]);
});

test('an installed game ignores a relative data folder, and saves in the usual one', () => {
  const installed = join(copyOfProgram().folder, basename(PROGRAM));
  const whereSaved = (dataFolder: string) => {
    const [home, cwd] = [scratchFolder(), scratchFolder()];
    const folders = { XDG_DATA_HOME: dataFolder, LOCALAPPDATA: dataFolder };
    const env = cleanEnvironment({ HOME: home, USERPROFILE: home, ...folders });
    execFileSync(process.execPath, [installed, 'new', '--placement', 'random'], { cwd, env });
    expect(readdirSync(cwd)).toEqual([]);
    return readdirSync(home, { recursive: true, encoding: 'utf8' })
      .filter((path) => path.endsWith('.json'))
      .map(dirname);
  };
  const usual = whereSaved('');
  expect(usual).toEqual([expect.stringContaining('battleship')]);
  expect(whereSaved('data')).toEqual(usual);
});
