import fs from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, jest, test } from '@jest/globals';
import fc from 'fast-check';
import { GameFolder } from '../../src/io/storage/game-folder.js';
import { atOnce, inSlices } from '../../src/session/steps.js';
import { describeReading } from '../../src/text/reading.js';
import { holds, unwrap } from '../support/games.js';
import { run } from '../support/program.js';
import { fixture, folderWith, libraryIn, savesIn } from '../support/saves.js';

const GAMES = {
  'done.json': fixture('save-1-finished'),
  'going.json': fixture('save-1-playing'),
  'half.json': fixture('save-1-placing'),
};

const cacheIn = (folder: string) => join(folder, '.battleship-cache', 'summaries.jsonl');

function loadedBy(work: () => unknown) {
  const load = jest.spyOn(GameFolder.prototype, 'load');
  work();
  const ids = load.mock.calls.map(([id]) => id);
  load.mockRestore();
  return ids.sort();
}

afterEach(() => void jest.restoreAllMocks());

test('a second list is the same, and loads and writes nothing', () => {
  const folder = folderWith(GAMES);
  const first = savesIn(folder);
  const written = fs.readFileSync(cacheIn(folder));
  expect(loadedBy(() => expect(savesIn(folder)).toEqual(first))).toEqual([]);
  expect(fs.readFileSync(cacheIn(folder))).toEqual(written);
});

test('a save changed in place, at the same size and with its time put back, is noticed', () => {
  const folder = folderWith(GAMES);
  const path = join(folder, 'done.json');
  fs.utimesSync(path, 1000, 1000);
  savesIn(folder);
  fs.writeFileSync(path, GAMES['done.json'].replace('"Ann"', '"Amy"'));
  fs.utimesSync(path, 1000, 1000);
  expect(loadedBy(() => savesIn(folder))).toEqual(['done']);
  expect(savesIn(folder)[0]).toMatchObject({ id: 'done', players: [{ name: 'Amy' }, {}] });

  fs.writeFileSync(path, GAMES['done.json'].replace('"miss"', '"mist"'));
  expect(savesIn(folder)[0]).toEqual({ id: 'done', damage: expect.stringContaining('damaged') });
});

test('a renamed save is listed by its new name, and a deleted one leaves the cache', () => {
  const folder = folderWith(GAMES);
  savesIn(folder);
  fs.renameSync(join(folder, 'going.json'), join(folder, 'gone.json'));
  fs.rmSync(join(folder, 'done.json'));
  expect(savesIn(folder).map(({ id }) => id)).toEqual(['half', 'gone']);
  expect(fs.readFileSync(cacheIn(folder), 'utf8')).not.toContain('Ann');
});

test('a save that changes while it is loaded is not kept under its old bytes', () => {
  const folder = folderWith({ 'g.json': GAMES['going.json'] });
  const path = join(folder, 'g.json');
  const { load } = GameFolder.prototype;
  jest.spyOn(GameFolder.prototype, 'load').mockImplementationOnce((id) => {
    fs.writeFileSync(path, GAMES['done.json']);
    return load.call(new GameFolder(folder), id);
  });
  savesIn(folder);
  fs.writeFileSync(path, GAMES['going.json']);
  expect(savesIn(folder)).toMatchObject([{ status: 'playing' }]);
});

test('a list that is broken off keeps what it has read', () => {
  const folder = folderWith(GAMES);
  for (const { saves } of libraryIn(folder).list()) if (saves.length === 2) break;
  expect(loadedBy(() => savesIn(folder))).toHaveLength(1);
});

test('no change of a byte in the cache, and no cut, changes the list', () => {
  const folder = folderWith(GAMES);
  const truth = savesIn(folder);
  const whole = fs.readFileSync(cacheIn(folder));
  const digits = [...whole.keys()].filter((at) => /\d/.test(String.fromCharCode(whole[at]!)));
  const place = fc.oneof(fc.nat(whole.length - 1), fc.constantFrom(...digits));
  const damage = fc.oneof(
    place.map((at) => whole.map((byte, index) => (index === at ? byte ^ 1 : byte))),
    place.map((at) => whole.subarray(0, at)),
    fc.constantFrom('null', '[]', '{"entries":7}', '['.repeat(1e5)),
  );
  holds(
    fc.property(damage, (bytes) => {
      fs.writeFileSync(cacheIn(folder), bytes);
      expect(savesIn(folder)).toEqual(truth);
    }),
    60,
  );
});

test.each([
  [
    'a file for its folder',
    (folder: string) => fs.writeFileSync(join(folder, '.battleship-cache'), ''),
  ],
  ['a folder for its file', (folder: string) => fs.mkdirSync(cacheIn(folder), { recursive: true })],
  [
    'a read-only disk',
    () =>
      jest.spyOn(fs, 'mkdirSync').mockImplementation(() => {
        throw Object.assign(new Error(), { code: 'EROFS' });
      }),
  ],
])('the list needs no cache, as with %s', (_, block) => {
  const [truth, folder] = [savesIn(folderWith(GAMES)), folderWith(GAMES)];
  block(folder);
  expect([savesIn(folder), savesIn(folder)]).toEqual([truth, truth]);
});

test("a link in the cache's place is replaced, and what it led to is left alone", () => {
  const folder = folderWith(GAMES);
  fs.mkdirSync(join(folder, '.battleship-cache'));
  fs.symlinkSync(join(folder, 'done.json'), cacheIn(folder));
  savesIn(folder);
  expect(fs.readFileSync(join(folder, 'done.json'), 'utf8')).toBe(GAMES['done.json']);
  expect(loadedBy(() => savesIn(folder))).toEqual([]);
});

test('the cache is the same wherever the hidden ships lie', () => {
  const save = JSON.parse(GAMES['half.json']);
  const cached = [save, { ...save, fleets: save.fleets.toReversed(), events: [] }].map((data) => {
    const folder = folderWith({ 'g.json': JSON.stringify({ ...data, events: [] }) });
    savesIn(folder);
    return JSON.parse(fs.readFileSync(cacheIn(folder), 'utf8').split('\n')[1])[2];
  });
  expect(save.fleets[0]).not.toEqual(save.fleets[1]);
  expect(cached[0]).toEqual(cached[1]);
});

test('copies that list at once agree, and leave one whole cache', async () => {
  const folder = folderWith(GAMES);
  const listed = () => run(['list', '--json', '--saves', folder]);
  const together = await Promise.all([listed(), listed(), listed()]);
  expect(together).toEqual(Array(3).fill(await listed()));
  expect(together[0]).toMatchObject({ status: 0, stderr: '' });
  const written = fs.readFileSync(cacheIn(folder), 'utf8');
  expect(written.trimEnd().split('\n')).toHaveLength(4);
  await listed();
  expect(fs.readFileSync(cacheIn(folder), 'utf8')).toBe(written);
});

test.each([
  ['junk', () => ''],
  ['junk after a good first line', (whole: string) => `${whole.split('\n')[0]}\n`],
])('a cache of 60 MB of %s counts as empty, even under a small heap', async (_, opening) => {
  const folder = folderWith(GAMES);
  const words = ['list', '--json', '--saves', folder];
  const truth = await run(words);
  const start = opening(fs.readFileSync(cacheIn(folder), 'utf8'));
  fs.writeFileSync(cacheIn(folder), `${start}${'[{},\n'.repeat(12e6)}`);
  expect(await run(words, [], { NODE_OPTIONS: '--max-old-space-size=128' })).toEqual(truth);
  expect(fs.statSync(cacheIn(folder)).size).toBeLessThan(1e4);
});

test('reading lets other things happen, tells how far it has got, and can be called off', async () => {
  const folder = folderWith(
    Object.fromEntries(Array.from({ length: 20 }, (_, at) => [`${at}.json`, GAMES['half.json']])),
  );
  let time = 0;
  jest.spyOn(performance, 'now').mockImplementation(() => (time += 2));
  const dropped = new AbortController();
  const onProgress = ({ saves }) => saves.length > 5 && setTimeout(() => dropped.abort('enough'));
  await expect(
    inSlices(libraryIn(folder).list(), { signal: dropped.signal, onProgress }),
  ).rejects.toBe('enough');
  expect(unwrap(await inSlices(libraryIn(folder).list()))).toEqual(savesIn(folder));
});

test('a list for one mode loads no save that is plainly of another, and keeps the cache', () => {
  const daily = fixture('save-2-daily');
  const folder = folderWith({
    'battle.json': fixture('save-2-battle'),
    'renamed.json': daily,
    'compact.json': JSON.stringify(JSON.parse(daily)),
    'notepad.json': Buffer.from(`\ufeff${daily}`, 'utf16le'),
    'cut.json': daily.slice(0, 100),
    'empty.json': '',
  });
  const dailies = () => unwrap(atOnce(libraryIn(folder).list(['daily'])));
  expect(loadedBy(dailies)).not.toContain('battle');
  expect(dailies()).toEqual(savesIn(folder).filter(({ id }) => id !== 'battle'));
  dailies();
  expect(loadedBy(() => savesIn(folder))).toEqual(['cut', 'empty']);
  const steps = [...libraryIn(folder).list(['daily'])];
  expect(describeReading(steps.at(-1)!)).toBe('Reading saves: 100%');
});

test('hundreds of new saves stay in the cache when an old one has gone', () => {
  const folder = folderWith(GAMES);
  savesIn(folder);
  fs.rmSync(join(folder, 'done.json'));
  for (let at = 0; at < 250; at++)
    fs.writeFileSync(join(folder, `${at}.json`), GAMES['half.json'] + ' '.repeat(at + 1));
  savesIn(folder);
  expect(loadedBy(() => savesIn(folder))).toEqual([]);
  expect(fs.readFileSync(cacheIn(folder), 'utf8')).not.toContain('Ann');
});
