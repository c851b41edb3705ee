import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { SettingsFile } from '../../../src/io/storage/settings-file.js';
import {
  DEFAULT_SETTINGS,
  KEY_SCHEMES,
  LETTER_SIDES,
  THEMES,
} from '../../../src/session/settings.js';
import { holds } from '../../support/games.js';
import { scratchFolder } from '../../support/program.js';
import { fixture, folderWith } from '../../support/saves.js';

const NAME = '.settings.json';
const open = (folder: string, overrides = {}) => new SettingsFile(folder, overrides);
const textIn = (folder: string) => readFileSync(join(folder, NAME), 'utf8');

test('format 1 opens, also after an editor saved it', () => {
  const text = fixture('settings-1');
  for (const content of [text, `\ufeff${text.replaceAll('\n', '\r\n')}`]) {
    const settings = open(folderWith({ [NAME]: content }));
    expect(settings.problem).toBeNull();
    expect(settings.current()).toEqual({
      ...DEFAULT_SETTINGS,
      ...{ theme: 'light', color: false, ascii: true, mouse: false, animation: false, bell: true },
      learning: false,
      name: 'Ann',
      setup: { rules: 'salvo', vs: 'hard', first: '2' },
    });
  }
});

test('a change is remembered, and a flag is not', () => {
  const folder = scratchFolder();
  const settings = open(folder, { ascii: true });
  expect([settings.problem, settings.change({ bell: true })]).toEqual([null, null]);
  expect(settings.current()).toEqual({ ...DEFAULT_SETTINGS, ascii: true, bell: true });
  expect(open(folder).current()).toEqual({ ...DEFAULT_SETTINGS, bell: true });
});

test("a change keeps another copy's, and what a later release wrote", () => {
  const folder = folderWith({ [NAME]: '{"version":1,"sound":"loud"}' });
  const copies = [open(folder), open(folder)];
  copies[0]!.change({ bell: true });
  copies[1]!.change({ mouse: false });
  expect(JSON.parse(textIn(folder))).toEqual({
    version: 1,
    sound: 'loud',
    bell: true,
    mouse: false,
  });
});

test('a wrong value is named, costs no other setting, and can be set again', () => {
  const folder = folderWith({ [NAME]: '{"theme":"sepia","learning":false}' });
  const settings = open(folder);
  expect(settings.problem).toContain('has a wrong value for theme');
  expect(settings.current()).toEqual({ ...DEFAULT_SETTINGS, learning: false });
  settings.change({ theme: 'light' });
  expect(open(folder).problem).toBeNull();
});

test.each([
  ['is empty', ''],
  ['is not valid JSON', '{"bell": true,}'],
  ['does not hold a JSON object', '[]'],
  ['is of a newer or unknown format', '{"version":2,"bell":true}'],
  ['is nested too deeply', `{"x":${'['.repeat(50_000)}${']'.repeat(50_000)}}`],
])('a file that %s is named and left untouched, and changes last for the run', (cause, content) => {
  const folder = folderWith({ [NAME]: content });
  const settings = open(folder);
  expect(settings.problem).toContain(cause);
  expect(settings.change({ mouse: false })).toContain(cause);
  expect(settings.current()).toEqual({ ...DEFAULT_SETTINGS, mouse: false });
  expect(textIn(folder)).toBe(content);
});

test('any JSON gives settings that are all usable', () => {
  const folder = scratchFolder();
  const key = fc.constantFrom(...Object.keys(DEFAULT_SETTINGS), '__proto__');
  const value = fc.oneof(
    fc.jsonValue(),
    fc.dictionary(fc.string(), fc.string({ unit: 'binary-ascii' })),
  );
  holds(
    fc.property(fc.oneof(fc.dictionary(key, value), fc.jsonValue()), (data) => {
      writeFileSync(join(folder, NAME), JSON.stringify(data));
      const { theme, keys, letters, setup, relay, page, name, ...toggles } = open(folder).current();
      expect(THEMES).toContain(theme);
      expect(KEY_SCHEMES).toContain(keys);
      expect(LETTER_SIDES).toContain(letters);
      expect(Object.values(toggles).map((on) => typeof on)).toEqual(Array(9).fill('boolean'));
      for (const entered of [relay, page, name, ...Object.values(setup)])
        expect(entered).toMatch(/^\P{Cc}*$/u);
    }),
    300,
  );
});
