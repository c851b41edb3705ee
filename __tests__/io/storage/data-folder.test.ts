import { expect, test } from '@jest/globals';
import { dataFolder } from '../../../src/io/storage/data-folder.js';

test.each([
  ['linux', {}, '/home/ann', '/home/ann/.local/share/battleship'],
  ['linux', { XDG_DATA_HOME: '/data' }, '', '/data/battleship'],
  ['freebsd', { XDG_DATA_HOME: 'data' }, '/home/ann', '/home/ann/.local/share/battleship'],
  ['darwin', { XDG_DATA_HOME: '/data' }, '/ann', '/ann/Library/Application Support/battleship'],
  ['win32', { LOCALAPPDATA: '/local' }, '/ann', '/local/battleship/Data'],
  ['win32', {}, '/ann', '/ann/AppData/Local/battleship/Data'],
] as const)('on %s with %j and the home %j, games go to %s', (platform, env, home, folder) => {
  expect(dataFolder(env, platform, home).value?.replaceAll('\\', '/')).toBe(folder);
});

test.each(['', '.', 'ann'])('with the home %j there is a sentence, and no folder', (home) => {
  expect(dataFolder({}, 'linux', home).error).toMatch(/no home folder.*--saves/);
});
