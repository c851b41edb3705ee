import { expect, test } from '@jest/globals';
import { formatJson } from '../../../src/io/storage/json-text.js';
import { decodeSave, encodeSave } from '../../../src/io/storage/save-format.js';
import { unwrap } from '../../support/games.js';
import { fixture, SAVE_SAMPLES } from '../../support/saves.js';

const rewritten = (name: string) =>
  encodeSave(unwrap(decodeSave('g', JSON.parse(fixture(name)))).record);

test.each(SAVE_SAMPLES.filter((name) => name.startsWith('save-4')))(
  '%s is written back byte for byte',
  (name) => expect(formatJson(rewritten(name))).toBe(fixture(name)),
);

test.each(SAVE_SAMPLES.filter((name) => name.startsWith('save-3')))(
  '%s is written back with all that it held',
  (name) => {
    expect(rewritten(name)).toMatchObject({
      ...JSON.parse(fixture(name)),
      version: 4,
      clockLag: 0,
    });
  },
);

test.each([
  ['clockLag is missing', (save) => delete save.clockLag],
  ['clockLag', (save) => (save.clockLag = -1)],
  ['not those of its challenge', (save) => (save.challenge.lastResult = '\x1b[2J')],
  [
    'not those of its challenge',
    (save) => (save.challenge.lastResult = JSON.parse(fixture('challenge-2')).reply),
  ],
])('a save is refused: %s', (cause, edit) => {
  const save = JSON.parse(fixture('save-4-challenge-rematch'));
  edit(save);
  expect(decodeSave('g', save)).toEqual({ ok: false, error: expect.stringContaining(cause) });
});
