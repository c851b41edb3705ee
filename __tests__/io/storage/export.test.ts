import fs from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, jest, test } from '@jest/globals';
import { exportToFile, importFromFile, typedPath } from '../../../src/io/storage/file-transfer.js';
import { GameFolder } from '../../../src/io/storage/game-folder.js';
import { SettingsFile } from '../../../src/io/storage/settings-file.js';
import { unwrap } from '../../support/games.js';
import { scratchFolder } from '../../support/program.js';
import { fixture, folderWith, SAVE_SAMPLES } from '../../support/saves.js';

const DONE = { ...JSON.parse(fixture('save-1-finished')), hinted: false };
const EARLIER = { ...DONE, events: DONE.events.slice(0, 4) };
const RESIGNED = { ...EARLIER, events: [...EARLIER.events, { type: 'resign', seat: 1 }] };
const ANOTHER = { ...DONE, startedAt: '2020-01-01T00:00:00.000Z' };
const PLACING = JSON.parse(fixture('save-1-placing'));
const UNPLACED = {
  ...PLACING,
  playedAt: '2031-01-01T00:00:00.000Z',
  fleets: PLACING.fleets.map((fleet) => fleet.map(() => null)),
};

const HINTED_EARLIER = { ...EARLIER, hinted: true };
const [OFFER, HUNT, RESULT] = ['offer', 'hunt', 'result'].map((stage) =>
  JSON.parse(fixture(`save-3-challenge-${stage}`)),
);
const ACCEPTED = {
  ...HUNT,
  fleets: [HUNT.fleets[0].map(() => null), HUNT.fleets[1]],
  events: [{ type: 'ready', seat: 2 }],
};
const CATS_HUNT = { ...HUNT, players: [{ kind: 'human', name: 'Cat' }, HUNT.players[1]] };

type Saves = Record<string, object>;

afterEach(() => void jest.restoreAllMocks());

const placeAt = (folder: string) => ({
  store: new GameFolder(folder),
  settings: new SettingsFile(folder, {}),
});
const placeOf = (saves: Saves) =>
  placeAt(
    folderWith(
      Object.fromEntries(
        Object.entries(saves).map(([id, save]) => [`${id}.json`, JSON.stringify(save)]),
      ),
    ),
  );
type Place = ReturnType<typeof placeAt>;

const recordsIn = async ({ store }: Place) =>
  Object.fromEntries(
    unwrap(await store.index()).map(({ id }) => [id, unwrap(store.load(id)).record]),
  );
const fileOf = (saves: Saves) =>
  JSON.stringify({ version: 1, games: Object.entries(saves).map(([id, save]) => ({ id, save })) });
const importInto = (place: Place, text: string | Buffer) =>
  importFromFile(place, join(folderWith({ 'sent.json': text }), 'sent.json'));

async function exportOf(place: Place) {
  const path = join(scratchFolder(), 'out.json');
  unwrap(await exportToFile(place, path));
  return fs.readFileSync(path, 'utf8');
}

const samples = (names: string[], idOf = (name: string) => name) =>
  placeOf(Object.fromEntries(names.map((name) => [idOf(name), JSON.parse(fixture(name))])));

test.each(SAVE_SAMPLES)('%s comes back whole', async (name) => {
  const [source, place] = [samples([name]), placeOf({})];
  expect(unwrap(await importInto(place, await exportOf(source)))).toBe('Imported 1 game: 1 new.');
  expect(await recordsIn(place)).toEqual(await recordsIn(source));
});

test('the frozen export still opens', async () => {
  const names = ['1-finished', '1-placing', '2-advice', '2-daily', '3-weapons'];
  const source = samples(
    names.map((name) => `save-${name}`),
    (name) => name.slice('save-'.length),
  );
  const place = placeOf({});
  expect(unwrap(await importInto(place, fixture('export-1')))).toBe('Imported 5 games: 5 new.');
  expect(await recordsIn(place)).toEqual(await recordsIn(source));
});

test.each<[string, Saves, Saves, Saves]>([
  ['1 played further', { a: EARLIER }, { b: DONE }, { a: DONE }],
  ['1 played further', { a: HINTED_EARLIER }, { a: DONE }, { a: { ...DONE, hinted: true } }],
  ['1 marked as hinted', { a: DONE }, { a: HINTED_EARLIER }, { a: { ...DONE, hinted: true } }],
  ['1 already here', { a: DONE }, { a: EARLIER }, { a: DONE }],
  ['1 already here', { a: PLACING }, { a: UNPLACED }, { a: PLACING }],
  ['1 kept beside a copy', { a: RESIGNED }, { a: DONE }, { a: RESIGNED, 'a-2': DONE }],
  ['1 new', { a: ANOTHER }, { a: DONE }, { a: ANOTHER, 'a-2': DONE }],
  ['1 new, 1 played further', {}, { a: EARLIER, b: DONE }, { a: DONE }],
  // An offer and each person's hunt are different games, whatever their fleets.
  ['1 new', { c: OFFER }, { c: HUNT }, { c: OFFER, 'c-2': HUNT }],
  [
    '1 new',
    { c: { ...OFFER, fleets: [HUNT.fleets[0], OFFER.fleets[1]] } },
    { c: HUNT },
    { c: { ...OFFER, fleets: [HUNT.fleets[0], OFFER.fleets[1]] }, 'c-2': HUNT },
  ],
  ['1 new', { c: CATS_HUNT }, { c: HUNT }, { c: CATS_HUNT, 'c-2': HUNT }],
  ['1 played further', { c: ACCEPTED }, { c: HUNT }, { c: HUNT }],
  ['1 played further', { c: HUNT }, { c: RESULT }, { c: RESULT }],
  ['1 already here', { c: RESULT }, { c: HUNT }, { c: RESULT }],
])('merging (%#) says "%s", and a second import changes nothing', async (said, here, sent, all) => {
  const [place, merged] = [placeOf(here), await recordsIn(placeOf(all))];
  expect(unwrap(await importInto(place, fileOf(sent)))).toContain(said);
  expect(await recordsIn(place)).toEqual(merged);
  expect(unwrap(await importInto(place, fileOf(sent)))).toMatch(/: \d already here\.$/);
  expect(await recordsIn(place)).toEqual(merged);
});

test.each(['../outside', '.settings', 'a/b', 'C:x', 'x.JSON', '', 'x'.repeat(300)])(
  'the ID "%s" is replaced by one of our own',
  async (id) => {
    const parent = scratchFolder();
    unwrap(await importInto(placeAt(join(parent, 'saves')), fileOf({ [id]: DONE })));
    const files = fs.readdirSync(parent, { recursive: true, encoding: 'utf8' });
    expect(files.filter((name) => name.endsWith('.json'))).toEqual([
      expect.stringMatching(/^saves.\d{8}-\w{5}\.json$/),
    ]);
  },
);

test.each([
  ['is empty', ''],
  ['is cut short', fileOf({ a: DONE }).slice(0, -9)],
  ['is cut short or is not valid JSON', 'Dear Ben, here are my games.'],
  ['does not hold a JSON object', '[1]'],
  ['holds no Battleship games', '{"theme":"dark"}'],
  ['holds no Battleship games', '{"version":1,"games":{"a":1}}'],
  ['comes from a newer release', '{"version":2,"games":[]}'],
  ['comes from a newer release', fileOf({ a: DONE }).replace('"version":1', '"version":2')],
  ['Entry 1 is not a game', '{"version":1,"games":[7]}'],
  ['too much that is no game', `{"version":1,"games":[${'0,'.repeat(5e6)}0]}`],
  ['over 4 MB', `{"version":1,"games":[${'['.repeat(5e6)}`],
  ['over 4 MB', `{"version":1,"games":["${'x'.repeat(5e6)}"]}`],
])('a file is refused, and nothing is written: %s', async (cause, text) => {
  const place = placeOf({});
  const error = expect.stringContaining(cause);
  expect(await importInto(place, text)).toEqual({ ok: false, error });
  expect(await recordsIn(place)).toEqual({});
});

test.each([
  [{ ...DONE, version: 99 }, 'has the newer format 99'],
  [{ ...DONE, events: DONE.events.slice(3) }, 'holds an impossible game'],
  [{ x: JSON.parse('['.repeat(99) + ']'.repeat(99)) }, 'is nested too deeply'],
])('of four games, three are imported and the fourth (%#) is named', async (damaged, cause) => {
  const place = placeOf({});
  const { error } = await importInto(place, fileOf({ a: DONE, b: damaged, c: HUNT, d: OFFER }));
  expect(error).toContain(`Imported 3 games: 3 new.\nLeft out: The game "b" ${cause}`);
  expect(Object.keys(await recordsIn(place)).sort()).toEqual(['a', 'c', 'd']);
});

test('the whole games of a file that is cut short are kept', async () => {
  const { error } = await importInto(placeOf({}), fileOf({ a: DONE, b: HUNT }).slice(0, -50));
  expect(error).toMatch(/is cut short.*\nImported 1 game: 1 new\./);
});

test('a file is read however large it is, and however it is laid out', async () => {
  const games = Array.from({ length: 6 }, (_, at) => ({
    save: { ...DONE, startedAt: `202${at}-01-01T00:00:00.000Z` },
    id: `g${at}`,
  }));
  const entries = games.map((game) => JSON.stringify(game, null, 2) + ' '.repeat(1e6));
  const text = `{"games":[${entries}],"version":1}`;
  expect(unwrap(await importInto(placeOf({}), text))).toBe('Imported 6 games: 6 new.');
});

test('one save imports by itself, from UTF-16 too', async () => {
  const place = placeOf({});
  const text = fixture('save-3-weapons');
  unwrap(await importInto(place, Buffer.from(`\ufeff${text}`, 'utf16le')));
  expect(await recordsIn(place)).toEqual(await recordsIn(placeOf({ sent: JSON.parse(text) })));
});

describe('settings', () => {
  const CHOSEN = { name: 'Ann', theme: 'light', bell: true, relay: 'relay.test:4001' } as const;
  async function annsExport() {
    const source = placeOf({ a: DONE });
    source.settings.change(CHOSEN);
    return exportOf(source);
  }

  test('that a new folder lacks come too, and those that it has stay', async () => {
    const folder = scratchFolder();
    placeAt(folder).settings.change({ bell: false });
    expect(unwrap(await importInto(placeAt(folder), await annsExport()))).toContain(
      'Settings that came with it: theme, relay and name.',
    );
    expect(placeAt(folder).settings.stored()).toEqual({ ...CHOSEN, bell: false });
  });

  test("of a friend's never rename somebody who has games of their own", async () => {
    const place = placeOf({ own: ANOTHER });
    unwrap(await importInto(place, await annsExport()));
    expect(place.settings.stored()).toEqual({ theme: 'light', bell: true });
  });

  test('of this run alone are not exported', async () => {
    const folder = scratchFolder();
    const place = { ...placeAt(folder), settings: new SettingsFile(folder, { color: false }) };
    expect(JSON.parse(await exportOf(place))).toEqual({ version: 1, settings: {}, games: [] });
  });
});

describe('an export', () => {
  test('names the saves that it leaves out', async () => {
    const report = unwrap(await exportToFile(placeOf({ a: DONE, b: {} }), `${scratchFolder()}/x`));
    expect(report).toMatch(/^Exported 1 game to .*x\.\nLeft out: The save b\.json is damaged/);
  });

  test.each([true, false])(
    'on a full disk leaves things as they were (force: %s)',
    async (force) => {
      const place = placeOf({ a: DONE, b: HUNT });
      const folder = folderWith(force ? { 'backup.json': 'the old backup' } : {});
      const path = join(folder, 'backup.json');
      const { writeFileSync } = fs;
      let pieces = 0;
      const write = jest.spyOn(fs, 'writeFileSync').mockImplementation((...args) => {
        if (++pieces > 2) throw Object.assign(new Error(), { code: 'ENOSPC' });
        writeFileSync(...args);
      });
      expect((await exportToFile(place, path, { force })).error).toContain('the disk is full');
      write.mockRestore();
      const left = fs
        .readdirSync(folder)
        .map((name) => fs.readFileSync(join(folder, name), 'utf8'));
      expect(left).toEqual(force ? ['the old backup'] : []);
      unwrap(await exportToFile(place, path, { force }));
      expect(JSON.parse(fs.readFileSync(path, 'utf8')).games).toHaveLength(2);
    },
  );

  test('makes no folder that was mistyped', async () => {
    const folder = scratchFolder();
    const { error } = await exportToFile(placeOf({}), join(folder, 'bakups', 'games.json'));
    expect([error, fs.readdirSync(folder)]).toEqual([expect.stringContaining('not there'), []]);
  });
});

test.each([
  ['/tmp/My\\ games\\ \\(2\\).json ', 'darwin', '/tmp/My games (2).json'],
  ["'/tmp/Ann'\\''s games.json' ", 'linux', "/tmp/Ann's games.json"],
  ['my games.json', 'linux', 'my games.json'],
  ['"C:\\My games\\a.json"', 'win32', 'C:\\My games\\a.json'],
  ['C:\\games\\a.json', 'win32', 'C:\\games\\a.json'],
])('the path %s, dropped on a terminal under %s, is %s', (typed, platform, path) => {
  expect(typedPath(typed, platform as NodeJS.Platform)).toBe(path);
});
