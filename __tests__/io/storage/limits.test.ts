import { lstatSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { allCells, formatCell } from '../../../src/game/cell.js';
import { describeFileError } from '../../../src/io/storage/file-errors.js';
import { GameFolder } from '../../../src/io/storage/game-folder.js';
import { JsonFile } from '../../../src/io/storage/json-file.js';
import { refuseOversized } from '../../../src/io/storage/json-text.js';
import { SettingsFile } from '../../../src/io/storage/settings-file.js';
import { run, scratchFolder } from '../../support/program.js';
import { fixture, folderWith } from '../../support/saves.js';
import { NO_LINKS, skipOnWindows } from '../../support/skip.js';

const save = JSON.parse(fixture('save-1-playing'));
const many = (value, length = 130_000) => new Array(length).fill(value);
const volley = (cells) => ({ type: 'fire', seat: 1, cells });

test.each([
  ['events', { events: many(0) }, /over 5000 entries in "events"/],
  ['cells', { events: [volley(many(0))] }, /over 5000 entries in "cells"/],
  ['ships', { rules: { ...save.rules, fleet: many({}) } }, /over 5000 entries in "fleet"/],
  ['placed ships', { fleets: [many(0), []] }, /over 5000 entries in "fleets"/],
  ['keys', { rules: { ...many(0, 50_000) } }, /over 5000 entries in "rules"/],
  ['short lists', { events: many(volley(many(0, 40)), 4000) }, /over 40000 values/],
  ['wrong cells, within the limits', { events: many(volley(many(0, 4900)), 8) }, /cells\[0\]/],
])('a save with a great many %s is named as damaged', (_, change, cause) => {
  const folder = new GameFolder(folderWith({ 'g.json': JSON.stringify({ ...save, ...change }) }));
  const { error } = folder.load('g');
  expect(error).toMatch(/^The save g\.json is damaged/);
  expect(error).toMatch(cause);
});

test('the longest game is within the limits', () => {
  const cells = allCells({ width: 26, height: 26 }).map(formatCell);
  const answer = { type: 'answer', seat: 1, answers: [{ result: 'sunk', ship: 1, wreck: 'A1' }] };
  const events = [...cells, ...cells].flatMap((cell) => [volley([cell]), answer]);
  expect(() => refuseOversized({ ...save, events })).not.toThrow();
});

test('home opens past such a save and such settings, and names both', async () => {
  const folder = folderWith({
    'g.json': JSON.stringify({ ...save, events: many(0) }),
    '.settings.json': JSON.stringify({ setup: { ...many(0, 80_000) } }),
  });
  const { status, stdout, stderr } = await run(['--saves', folder], ['stats', 'saved']);
  expect(status).toBe(0);
  expect(stdout).toMatch(/g\.json is damaged/);
  expect(stderr).toMatch(/^Settings ignored: .*over 5000 entries in "setup"/);
});

test.each([
  ['a file', { 'real.json': '{}' }],
  ['nothing yet', {}],
])('a symbolic link to %s is written through, and stays a link', (_, files) => {
  skipOnWindows(NO_LINKS);
  const [target, folder] = [join(folderWith(files), 'real.json'), scratchFolder()];
  symlinkSync(target, join(folder, 'middle'));
  symlinkSync('middle', join(folder, '.settings.json'));
  expect(new SettingsFile(folder, {}).change({ bell: true })).toBeNull();
  expect(JSON.parse(readFileSync(target, 'utf8'))).toMatchObject({ bell: true });
  expect(lstatSync(join(folder, '.settings.json')).isSymbolicLink()).toBe(true);
});

test('links that go round in a circle are not followed for ever', () => {
  skipOnWindows(NO_LINKS);
  const path = join(scratchFolder(), 'loop.json');
  symlinkSync(path, path);
  expect(() => new JsonFile(path).write({})).toThrow(/ELOOP/);
});

test.each([
  ['win32', 'EPERM', 'rename', /another program has the file open/],
  ['win32', 'EBUSY', 'open', /another program has the file open/],
  ['win32', 'EPERM', 'mkdir', /permission is denied/],
  ['linux', 'EPERM', 'rename', /permission is denied/],
] as const)('on %s, %s from %s is explained', (platform, code, syscall, cause) => {
  expect(describeFileError({ code, syscall }, platform)).toMatch(cause);
});

test('a relative link is written through from where its folder really is', () => {
  skipOnWindows(NO_LINKS);
  const [home, synced] = [scratchFolder(), scratchFolder()];
  const [saves, target] = [join(home, 'saves'), join(synced, 'settings.json')];
  mkdirSync(join(synced, 'games'));
  writeFileSync(target, '{}');
  symlinkSync(join(synced, 'games'), saves);
  symlinkSync('../settings.json', join(saves, '.settings.json'));
  expect(new SettingsFile(saves, {}).change({ bell: true })).toBeNull();
  expect(JSON.parse(readFileSync(target, 'utf8'))).toMatchObject({ bell: true });
});
