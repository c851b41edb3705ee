import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { isSunk } from '../../../src/game/chart.js';
import { PRESETS } from '../../../src/game/presets.js';
import { GameFolder } from '../../../src/io/storage/game-folder.js';
import { formatJson } from '../../../src/io/storage/json-text.js';
import { decodeSave, encodeSave } from '../../../src/io/storage/save-format.js';
import { cell, cells, ship, unwrap } from '../../support/games.js';
import { fixture, folderWith, reopen } from '../../support/saves.js';

const open = (name: string) => unwrap(decodeSave('g', JSON.parse(fixture(name))));

test('a battle under the new rules, with a wreck in doubt', () => {
  const { game } = open('save-2-battle');
  expect(game.rules).toEqual({ ...PRESETS.tabletop, shots: 3, sinkings: 'named' });
  expect([isSunk(game.charts[0], 4), game.charts[0].wrecks[4]]).toEqual([true, null]);
});

test('an advised game, with its reports as they were said', () => {
  const { record, game } = open('save-2-advice');
  expect(record.advice!.reports.at(-1)).toEqual({ cell: cell('A3'), result: 'sunk' });
  expect(game.charts[0].wrecks).toEqual([null, null, ship('A1-A3'), null, ship('B7-B8')]);
});

test('a daily challenge', () => {
  const { record, game } = open('save-2-daily');
  expect(record.daily).toMatchObject({ date: '2026-12-01', scored: false });
  expect(game.outcome?.reason).toBe('resigned');
});

test.each(['battle', 'advice', 'daily'])(
  'the sample %s is written back with all that it held',
  (kind) => {
    const old = JSON.parse(fixture(`save-2-${kind}`));
    const written = formatJson(encodeSave(open(`save-2-${kind}`).record));
    expect(JSON.parse(written)).toEqual({
      ...old,
      version: 4,
      clockLag: 0,
      rules: { ...old.rules, weapons: false },
    });
  },
);

test('a format 1 file is left as it is until its next move, which writes format 4', () => {
  const folder = folderWith({ 'old.json': fixture('save-1-playing') });
  const onDisk = () => readFileSync(join(folder, 'old.json'), 'utf8');
  const match = reopen(folder, 'old');
  expect(onDisk()).toBe(fixture('save-1-playing'));

  expect(match.person(1).fire(cells('J9'))).toBeNull();
  const { events } = JSON.parse(fixture('save-1-playing'));
  expect(JSON.parse(onDisk())).toMatchObject({ version: 4, kind: 'battle' });
  expect(JSON.parse(onDisk()).events.slice(0, -2)).toEqual(events);
  expect(unwrap(new GameFolder(folder).load('old')).game).toEqual(match.view().game);
  match.close();
});

test.each([
  ['format 2 without a rule', 'rules.sinkings is missing', { sinkings: undefined }],
  ['a salvo past the limits', 'A salvo of 21 shots is past the limits', { shots: 21 }],
  [
    'sinkings that should show a wreck',
    'No fleet could give the answer at E6',
    { sinkings: 'shown' },
  ],
])('%s is refused', (_, cause, change) => {
  const save = JSON.parse(fixture('save-2-battle'));
  const decoded = decodeSave('g', { ...save, rules: { ...save.rules, ...change } });
  expect(decoded).toEqual({ ok: false, error: expect.stringContaining(cause) });
});
