import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { exportGames, importGames } from '../../../src/io/storage/export-format.js';
import { GameFolder } from '../../../src/io/storage/game-folder.js';
import { unwrap } from '../../support/games.js';
import { scratchFolder } from '../../support/program.js';
import { fixture, folderWith } from '../../support/saves.js';

const DONE = JSON.parse(fixture('save-1-finished'));
const EARLIER = { ...DONE, events: DONE.events.slice(0, 4) };
const RESIGNED = { ...EARLIER, events: [...EARLIER.events, { type: 'resign', seat: 1 }] };
const ANOTHER = { ...DONE, startedAt: '2020-01-01T00:00:00.000Z' };
const PLACING = JSON.parse(fixture('save-1-placing'));
const UNPLACED = {
  ...PLACING,
  playedAt: '2031-01-01T00:00:00.000Z',
  fleets: PLACING.fleets.map((fleet) => fleet.map(() => null)),
};

type Saves = Record<string, object>;

const storeOf = (saves: Saves) =>
  new GameFolder(
    folderWith(
      Object.fromEntries(
        Object.entries(saves).map(([id, save]) => [`${id}.json`, JSON.stringify(save)]),
      ),
    ),
  );
const recordsIn = (store: GameFolder) =>
  Object.fromEntries(unwrap(store.ids()).map((id) => [id, unwrap(store.load(id)).record]));
const fileOf = (saves: Saves) =>
  JSON.stringify({ version: 1, games: Object.entries(saves).map(([id, save]) => ({ id, save })) });
const importInto = (store: GameFolder, text: string | Buffer) =>
  importGames(store, 'sent.json', Buffer.from(text));

test('games of every kind and format come back whole, and the frozen export still opens', () => {
  const names = ['1-finished', '1-placing', '2-advice', '2-daily', '3-weapons'];
  const source = storeOf(
    Object.fromEntries(names.map((name) => [name, JSON.parse(fixture(`save-${name}`))])),
  );
  for (const text of [unwrap(exportGames(source)).text, fixture('export-1')]) {
    const store = storeOf({});
    expect(unwrap(importInto(store, text))).toBe('Imported 5 games: 5 new.');
    expect(recordsIn(store)).toEqual(recordsIn(source));
  }
});

test.each<[string, Saves, Saves, Saves]>([
  ['1 played further', { a: EARLIER }, { b: DONE }, { a: DONE }],
  [
    '1 played further',
    { a: { ...EARLIER, hinted: true } },
    { a: DONE },
    { a: { ...DONE, hinted: true } },
  ],
  ['1 already here', { a: DONE }, { a: EARLIER }, { a: DONE }],
  ['1 already here', { a: PLACING }, { a: UNPLACED }, { a: PLACING }],
  ['1 kept beside a copy', { a: RESIGNED }, { a: DONE }, { a: RESIGNED, 'a-2': DONE }],
  ['1 new', { a: ANOTHER }, { a: DONE }, { a: ANOTHER, 'a-2': DONE }],
  ['1 new, 1 played further', {}, { a: EARLIER, b: DONE }, { a: DONE }],
])('merging (%#) says "%s", and a second import changes nothing', (said, here, sent, merged) => {
  const store = storeOf(here);
  expect(unwrap(importInto(store, fileOf(sent)))).toContain(said);
  expect(recordsIn(store)).toEqual(recordsIn(storeOf(merged)));
  expect(unwrap(importInto(store, fileOf(sent)))).toMatch(/: \d already here\.$/);
  expect(recordsIn(store)).toEqual(recordsIn(storeOf(merged)));
});

test.each(['../outside', '.settings', 'a/b', 'C:x', 'x.JSON', '', 'x'.repeat(300)])(
  'the ID "%s" is replaced by one of our own',
  (id) => {
    const parent = scratchFolder();
    unwrap(importInto(new GameFolder(join(parent, 'saves')), fileOf({ [id]: DONE })));
    const files = fs.readdirSync(parent, { recursive: true, encoding: 'utf8' });
    expect(files.filter((name) => name.endsWith('.json'))).toEqual([
      expect.stringMatching(/^saves.\d{8}-\w{5}\.json$/),
    ]);
  },
);

test.each([
  ['', 'is empty'],
  [fileOf({ a: DONE }).slice(0, -9), 'is cut short'],
  ['{"theme":"dark"}', 'holds no Battleship games'],
  ['{"version":2,"games":[]}', 'comes from a newer release'],
  ['{"version":1,"games":[7]}', 'is damaged'],
  [fileOf({ a: DONE, b: { ...DONE, version: 99 } }), '"b", that has the newer format 99'],
  [fileOf({ a: DONE, b: { ...DONE, events: DONE.events.slice(3) } }), 'holds an impossible game'],
  [fileOf({ a: DONE, b: { x: JSON.parse('['.repeat(99) + ']'.repeat(99)) } }), 'nested too deeply'],
])('a bad file (%#) is refused, and nothing is written', (text, cause) => {
  const store = storeOf({});
  expect(importInto(store, text)).toEqual({ ok: false, error: expect.stringContaining(cause) });
  expect(recordsIn(store)).toEqual({});
});

test('one save imports by itself, from UTF-16 too', () => {
  const store = storeOf({});
  unwrap(importInto(store, Buffer.from(`\ufeff${JSON.stringify(DONE)}`, 'utf16le')));
  expect(recordsIn(store)).toEqual(recordsIn(storeOf({ sent: DONE })));
});

test('old games that are imported do not hide the one played last', () => {
  const store = storeOf({ last: { ...DONE, playedAt: new Date().toISOString() } });
  const old = Array.from({ length: 20 }, (_, day) => {
    const startedAt = new Date(Date.UTC(2020, 0, day + 1)).toISOString();
    return [`old-${day}`, { ...DONE, startedAt, playedAt: startedAt }];
  });
  unwrap(importInto(store, fileOf(Object.fromEntries(old))));
  expect(unwrap(store.ids()).slice(0, 2)).toEqual(['last', 'old-19']);
});

test('an export names the saves that it leaves out', () => {
  const report = unwrap(exportGames(storeOf({ a: DONE, b: {} }))).report('there');
  expect(report).toMatch(/^Exported 1 game to there\.\nLeft out: The save b\.json is damaged/);
});
