import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import fc from 'fast-check';
import { GameFolder } from '../../../src/io/storage/game-folder.js';
import { INDEX_VERSION } from '../../../src/io/storage/index-file.js';
import { statsOf } from '../../../src/session/stats.js';
import { unwrap } from '../../support/games.js';
import { run } from '../../support/program.js';
import { fixture, folderWith, libraryIn, SAVE_SAMPLES, savesIn } from '../../support/saves.js';
import { NO_LINKS, skipOnWindows } from '../../support/skip.js';

const GAMES = {
  'done.json': fixture('save-1-finished'),
  'going.json': fixture('save-1-playing'),
  'half.json': fixture('save-1-placing'),
};

const indexIn = (folder: string) => join(folder, '.battleship-cache', 'index.json');

async function loadedBy(work: () => Promise<unknown>) {
  const read = jest.spyOn(fs, 'readFileSync');
  await work();
  const names = read.mock.calls.map(([path]) => /(\w+)\.json$/.exec(String(path))?.[1]);
  read.mockRestore();
  return names.filter((name) => name && name !== 'index').sort();
}

// The index trusts no file that has only just changed, so these tests look an hour later.
beforeEach(() => void jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 3_600_000));
afterEach(() => void jest.restoreAllMocks());

/** Writes until the file's time of change has moved, as it always has after the two seconds. */
function rewrite(path: string, text: string) {
  const { ctimeMs, mtime } = fs.statSync(path);
  while (fs.statSync(path).ctimeMs === ctimeMs) fs.writeFileSync(path, text);
  fs.utimesSync(path, mtime, mtime);
}

test('a second index is the same, and loads and writes nothing', async () => {
  const folder = folderWith(GAMES);
  let first;
  expect(await loadedBy(async () => (first = await savesIn(folder)))).toHaveLength(3);
  const rename = jest.spyOn(fs, 'renameSync');
  expect(await loadedBy(async () => expect(await savesIn(folder)).toEqual(first))).toEqual([]);
  expect(rename).not.toHaveBeenCalled();
});

test('a save changed in place, at the same size and with its time put back, is noticed', async () => {
  const folder = folderWith(GAMES);
  const path = join(folder, 'done.json');
  fs.utimesSync(path, 1000, 1000);
  await savesIn(folder);
  rewrite(path, GAMES['done.json'].replace('"Ann"', '"Amy"'));
  expect(await loadedBy(() => savesIn(folder))).toEqual(['done']);
  expect((await savesIn(folder))[0]).toMatchObject({ id: 'done', players: [{ name: 'Amy' }, {}] });

  rewrite(path, GAMES['done.json'].replace('"miss"', '"mist"'));
  expect((await savesIn(folder))[0]).toMatchObject({
    id: 'done',
    damage: expect.stringContaining('damaged'),
  });
});

test('a save that changed a moment ago is read again, as its next change might not show', async () => {
  const folder = folderWith({ 'g.json': GAMES['going.json'] });
  jest.spyOn(Date, 'now').mockReturnValue(fs.statSync(join(folder, 'g.json')).ctimeMs + 1000);
  const games = libraryIn(folder);
  await games.index();
  expect(await loadedBy(() => games.index())).toEqual(['g']);
});

test('a renamed save is listed by its new name, and a deleted one leaves the index', async () => {
  const folder = folderWith(GAMES);
  await savesIn(folder);
  fs.renameSync(join(folder, 'going.json'), join(folder, 'gone.json'));
  fs.rmSync(join(folder, 'done.json'));
  expect((await savesIn(folder)).map(({ id }) => id)).toEqual(['half', 'gone']);
  expect(fs.readFileSync(indexIn(folder), 'utf8')).not.toContain('Ann');
});

test('no change of a byte in the index, and no cut, changes the answer', async () => {
  const folder = folderWith(GAMES);
  const truth = await savesIn(folder);
  const whole = fs.readFileSync(indexIn(folder));
  const digits = [...whole.keys()].filter((at) => /\d/.test(String.fromCharCode(whole[at]!)));
  const place = fc.oneof(fc.nat(whole.length - 1), fc.constantFrom(...digits));
  const damage = fc.oneof(
    place.map((at) => whole.map((byte, index) => (index === at ? byte ^ 1 : byte))),
    place.map((at) => whole.subarray(0, at)),
    fc.constantFrom('null', '[]', '{"version":1,"entries":7}', '['.repeat(1e5)),
  );
  const property = fc.asyncProperty(damage, async (bytes) => {
    fs.writeFileSync(indexIn(folder), bytes);
    expect(await savesIn(folder)).toEqual(truth);
    expect(JSON.parse(fs.readFileSync(indexIn(folder), 'utf8'))).toEqual(JSON.parse(`${whole}`));
  });
  await fc.assert(property, { seed: 1, numRuns: 60 });
});

test.each([
  [
    'a file for its folder',
    (folder: string) => fs.writeFileSync(join(folder, '.battleship-cache'), ''),
  ],
  ['a folder for its file', (folder: string) => fs.mkdirSync(indexIn(folder), { recursive: true })],
  [
    'a read-only disk',
    () =>
      jest.spyOn(fs, 'mkdirSync').mockImplementation(() => {
        throw Object.assign(new Error(), { code: 'EROFS' });
      }),
  ],
])('the answer needs no file, as with %s', async (_, block) => {
  const [truth, folder] = [await savesIn(folderWith(GAMES)), folderWith(GAMES)];
  block(folder);
  expect([await savesIn(folder), await savesIn(folder)]).toEqual([truth, truth]);
});

test("a link in the index's place is replaced, and what it led to is left alone", async () => {
  skipOnWindows(NO_LINKS);
  const folder = folderWith(GAMES);
  fs.mkdirSync(join(folder, '.battleship-cache'));
  fs.symlinkSync(join(folder, 'done.json'), indexIn(folder));
  await savesIn(folder);
  expect(fs.readFileSync(join(folder, 'done.json'), 'utf8')).toBe(GAMES['done.json']);
  expect(await loadedBy(() => savesIn(folder))).toEqual([]);
});

test('it is the same wherever the hidden ships lie, and holds no secret of a network game', async () => {
  const save = JSON.parse(GAMES['half.json']);
  const summaryOf = (data: object) =>
    savesIn(folderWith({ 'g.json': JSON.stringify({ ...data, events: [] }) }));
  expect(save.fleets[0]).not.toEqual(save.fleets[1]);
  expect(await summaryOf(save)).toEqual(
    await summaryOf({ ...save, fleets: save.fleets.toReversed() }),
  );

  const folder = folderWith({ 'g.json': fixture('network/host') });
  await savesIn(folder);
  const { code, token, salt } = JSON.parse(fixture('network/host')).network;
  expect(fs.readFileSync(indexIn(folder), 'utf8')).not.toMatch(RegExp(`${code}|${token}|${salt}`));
});

test('copies of the program that list at once agree', async () => {
  const folder = folderWith(GAMES);
  const listed = () => run(['list', '--json', '--saves', folder]);
  const together = await Promise.all([listed(), listed(), listed()]);
  expect(together).toEqual(Array(3).fill(await listed()));
  expect(together[0]).toMatchObject({ status: 0, stderr: '' });
});

test('reading tells how far it has got, can be called off, and then carries on from there', async () => {
  const folder = folderWith(
    Object.fromEntries(Array.from({ length: 20 }, (_, at) => [`${at}.json`, GAMES['half.json']])),
  );
  let time = 0;
  jest.spyOn(performance, 'now').mockImplementation(() => (time += 20));
  const dropped = new AbortController();
  let told = { done: 0, total: 0 };
  const onProgress = (reading) => ((told = reading), dropped.abort('enough'));
  await expect(new GameFolder(folder).index({ signal: dropped.signal, onProgress })).rejects.toBe(
    'enough',
  );
  expect([told.done > 0 && told.done < 20, told.total]).toEqual([true, 20]);
  expect(await loadedBy(() => savesIn(folder))).toHaveLength(20 - told.done);
});

test('an update keeps the index, so its version must rise with any change to what it holds', async () => {
  const games = libraryIn(
    folderWith(Object.fromEntries(SAVE_SAMPLES.map((name) => [`${name}.json`, fixture(name)]))),
  );
  const saves = unwrap(await games.index());
  const played = statsOf(saves).flatMap((stats) => stats.played);
  const skills = await games.skills(played.filter(({ id }) => id === 'save-3-challenge-battle'));
  expect(skills.size).toBe(1);
  // Engines round fractions differently.
  const text = JSON.stringify([saves, [...skills.values()]], (_, value) =>
    typeof value === 'number' ? Math.round(value) : value,
  );
  const digest = createHash('sha256').update(text).digest('hex').slice(0, 12);
  expect([INDEX_VERSION, digest]).toEqual([3, 'e3bdcd4246ac']);
});
