import { expect, test } from '@jest/globals';
import { PRESETS } from '../../../src/game/presets.js';
import { decodeSave, encodeSave } from '../../../src/io/storage/save-format.js';
import { unwrap } from '../../support/games.js';
import { fixture } from '../../support/saves.js';

const SAMPLE = fixture('save-3-weapons');

test('a battle with each weapon opens, and is written back with all that it held', () => {
  const { game, record } = unwrap(decodeSave('g', JSON.parse(SAMPLE)));
  const uses = game.volleys.flatMap(({ weapon, shots }) =>
    weapon ? [[weapon, shots.length]] : [],
  );
  expect(game).toMatchObject({ rules: PRESETS.arsenal, charge: [2, 0] });
  expect(uses).toEqual([
    ['bomb', 9],
    ['missile', 3],
    ['strike', 3],
  ]);
  expect(encodeSave(record)).toEqual({ ...JSON.parse(SAMPLE), version: 4, clockLag: 0 });
});

const use = (save, weapon: string) => save.events.findIndex((event) => event.weapon === weapon);

test.each([
  ['rules.weapons is missing', (save) => delete save.rules.weapons],
  ['These rules have no bomb', (save) => (save.rules.weapons = false)],
  ['These rules have no missile', (save) => (save.rules.weapons = ['bomb'])],
  ['Weapons do not go with salvos', (save) => (save.rules.shots = 'salvo')],
  ['A bomb takes 6 charge', (save) => save.events.splice(2, 4)],
  ['do not match the shots in number', (save) => (save.events[use(save, 'bomb')].cells = ['A1'])],
  [
    'A missile takes a cell on the edge',
    (save) => delete save.events[use(save, 'missile')].direction,
  ],
  [
    'was not stopped at its first hit',
    (save) => save.events[use(save, 'missile') + 1].answers.pop(),
  ],
  [
    'was answered as a hit but was a miss',
    (save) => save.events[use(save, 'missile') + 1].answers.shift(),
  ],
])('a save is refused: %s', (cause, edit) => {
  const save = JSON.parse(SAMPLE);
  edit(save);
  expect(decodeSave('g', save)).toEqual({ ok: false, error: expect.stringContaining(cause) });
});
