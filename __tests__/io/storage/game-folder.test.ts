import fs from 'node:fs';
import { join } from 'node:path';
import { afterEach, describe, expect, jest, test } from '@jest/globals';
import { GameFolder } from '../../../src/io/storage/game-folder.js';
import { withEvent } from '../../../src/session/match/controls.js';
import { cells, unwrap } from '../../support/games.js';
import { scratchFolder } from '../../support/program.js';
import { fixture, folderWith, savesIn } from '../../support/saves.js';

const PLAYING = fixture('save-1-playing');

afterEach(() => void jest.restoreAllMocks());

/** One copy of the program, with a game loaded and a shot ready to be saved. */
function copyOn(folder: string, target: string) {
  const store = new GameFolder(folder);
  const loaded = unwrap(store.load('g'));
  const { record } = unwrap(withEvent(loaded, { type: 'fire', seat: 1, cells: cells(target) }));
  return { old: loaded.record, record, save: () => store.save(record, loaded.record) };
}

const idsIn = async (folder: string) => (await savesIn(folder)).map(({ id }) => id);
const onDisk = (folder: string) => unwrap(new GameFolder(folder).load('g')).record;
const systemError = (code: string) => Object.assign(new Error(code), { code });

const CALLS = [
  'mkdir',
  'open',
  'writeFile',
  'fsync',
  'close',
  'readdir',
  'stat',
  'rename',
  'rmdir',
];

/** Runs `before` ahead of each file call that the work makes. Returns the calls' names. */
function watch(work: () => void, before: (step: number, call: string) => void) {
  const calls: string[] = [];
  let inside = false;
  for (const call of CALLS) {
    const name = `${call}Sync` as 'closeSync';
    const real = fs[name];
    jest.spyOn(fs, name).mockImplementation((...args) => {
      if (inside) return real(...args);
      inside = true;
      try {
        // A file is closed even if closing it fails.
        if (call === 'close') real(...args);
        before(calls.push(call) - 1, call);
        return call === 'close' ? undefined : real(...args);
      } finally {
        inside = false;
      }
    });
  }
  work();
  jest.restoreAllMocks();
  return calls;
}

const stepsOfAWrite = () => watch(copyOn(folderWith({ 'g.json': PLAYING }), 'J1').save, () => {});

describe('a write', () => {
  test('is synced before it replaces the old file, and the folder after', () => {
    const steps = stepsOfAWrite().filter((call) => /write|fsync|rename/.test(call));
    expect(steps).toEqual(['writeFile', 'fsync', 'rename', 'fsync']);
  });

  test.each(['once', 'from then on'])(
    'failing at each step in turn, %s, leaves the old game or the new',
    (how) => {
      const steps = stepsOfAWrite();
      for (const failing of steps.keys()) {
        const folder = folderWith({ 'g.json': PLAYING });
        const copy = copyOn(folder, 'J1');
        let result;
        watch(
          () => (result = copy.save()),
          (step) => {
            if (how === 'once' ? step === failing : step >= failing) throw systemError('ENOSPC');
          },
        );
        if (failing <= steps.indexOf('rename')) {
          expect(result).toEqual({
            kind: 'failed',
            problem: expect.stringContaining('the disk is full'),
          });
          expect(fs.readFileSync(join(folder, 'g.json'), 'utf8')).toBe(PLAYING);
          result = copy.save();
          expect(fs.readdirSync(folder)).toEqual(['g.json']);
        }
        expect([result, onDisk(folder)]).toEqual([{ kind: 'saved' }, copy.record]);
      }
    },
  );

  test("with another copy's write before each step in turn, lets one win and tells the other", () => {
    const winners = stepsOfAWrite().map((_, cut) => {
      const folder = folderWith({ 'g.json': PLAYING });
      const copies = [copyOn(folder, 'J1'), copyOn(folder, 'J2')];
      const results: { kind: string }[] = [];
      watch(
        () => (results[0] = copies[0]!.save()),
        (step) => step === cut && (results[1] = copies[1]!.save()),
      );
      const winner = results.findIndex(({ kind }) => kind === 'saved');
      const { record } = copies[winner]!;
      expect(results[1 - winner]).toMatchObject({ kind: 'overtaken', latest: { record } });
      expect(onDisk(folder)).toEqual(record);
      return winner;
    });
    expect(new Set(winners)).toEqual(new Set([0, 1]));
  });

  test('is not held up by what a killed one left behind, and clears it', () => {
    const folder = folderWith({ 'g.json': PLAYING });
    fs.mkdirSync(join(folder, '.g.json.writing'));
    fs.writeFileSync(join(folder, '.g.json.writing', 'claim'), '{"vers');
    expect(copyOn(folder, 'J1').save()).toEqual({ kind: 'saved' });
    expect(fs.readdirSync(folder)).toEqual(['g.json']);
  });

  test('goes ahead after an editor saved the same game, or after the file was deleted', () => {
    const folder = folderWith({ 'g.json': PLAYING });
    const copy = copyOn(folder, 'J1');
    fs.writeFileSync(join(folder, 'g.json'), `\ufeff${JSON.stringify(JSON.parse(PLAYING))}`);
    expect(copy.save()).toEqual({ kind: 'saved' });
    fs.rmSync(folder, { recursive: true });
    expect([copy.save(), onDisk(folder)]).toEqual([{ kind: 'saved' }, copy.record]);
  });

  test('of a new game never replaces an older one', () => {
    const folder = folderWith({ 'g.json': PLAYING });
    const copy = copyOn(folder, 'J1');
    const store = new GameFolder(folder);
    const another = { ...copy.record, startedAt: '2020-01-01T00:00:00.000Z' };
    expect(store.save(another, null).kind).toBe('failed');
    // Another copy of the program has just begun the very same game.
    expect(store.save(copy.record, null).kind).toBe('overtaken');
    expect(onDisk(folder)).toEqual(copy.old);
  });

  test('makes the folder, and a file for its owner alone', () => {
    const folder = join(scratchFolder(), 'a', 'b');
    new GameFolder(folder).save(onDisk(folderWith({ 'g.json': PLAYING })), null);
    const mode = process.platform === 'win32' ? 0o666 : 0o600;
    expect(fs.statSync(join(folder, 'g.json')).mode & 0o777).toBe(mode);
  });

  // Permissions would not stop root, so the system's answer is given here.
  test.each([
    ['EACCES', 'permission is denied'],
    ['EROFS', 'the disk is read-only'],
    ['ENOENT', 'it is not there'],
    ['EWHAT', 'the system reports EWHAT'],
  ])('in a folder that answers %s says why', (code, cause) => {
    const folder = folderWith({ 'g.json': PLAYING });
    const copy = copyOn(folder, 'J1');
    jest.spyOn(fs, 'mkdirSync').mockImplementation(() => {
      throw systemError(code);
    });
    expect(copy.save()).toEqual({
      kind: 'failed',
      problem: `The game cannot be saved in ${folder}: ${cause}.`,
    });
  });
});

describe('the folder', () => {
  const dated = (playedAt: string, startedAt = '2025') =>
    JSON.stringify({
      ...JSON.parse(PLAYING),
      playedAt: new Date(playedAt).toISOString(),
      startedAt: new Date(startedAt).toISOString(),
    });

  test('lists a save under any name, and passes over what is no save', async () => {
    const names = ['g', "Ann's game, copy (2)", '山田', 'v1.json'];
    const strays = ['notes.txt', 'g.json~', '.settings.json', '._g.json', '.json', 'g.json.bak'];
    const files = [...names.map((name) => `${name}.json`), ...strays];
    const folder = folderWith(Object.fromEntries(files.map((name) => [name, PLAYING])));
    fs.mkdirSync(join(folder, 'folder.json'));
    const store = new GameFolder(folder);

    expect((await idsIn(folder)).toSorted()).toEqual(names.toSorted());
    expect(names.map((name) => unwrap(store.load(name)).record.id)).toEqual(names);
    expect(unwrap(store.load('g.json')).record.id).toBe('g');
  });

  test('goes by when games were played, not by when their files were touched', async () => {
    const folder = folderWith({
      'a-finished.json': dated('2026-03'),
      'b-rematch.json': dated('2026-03', '2026-03'),
      'c-edited.json': dated('2026-01'),
    });
    fs.utimesSync(join(folder, 'b-rematch.json'), 1, 1);
    expect(await idsIn(folder)).toEqual(['b-rematch', 'a-finished', 'c-edited']);
  });

  const onWindows = process.platform === 'win32' ? ['C:g'] : [];
  test.each([...onWindows, '../g', '..\\g', 'inner/../../g', '.settings', '', 'g\0', 'g\x1b[2J'])(
    'takes %j for no ID',
    (id) => {
      const outer = folderWith({ 'g.json': PLAYING });
      const store = new GameFolder(join(outer, 'saves'));
      const refusal = { ok: false, error: expect.stringMatching(/^"\P{Cc}*" is not a game's ID/u) };
      expect([store.load(id), store.remove(id)]).toEqual([refusal, refusal]);
      expect(fs.readdirSync(outer)).toEqual(['g.json']);
    },
  );

  test('deletes one game, with any copy that a killed write left', () => {
    const folder = folderWith({ 'g.json': PLAYING, 'h.json': PLAYING });
    fs.cpSync(join(folder, 'g.json'), join(folder, '.g.json.writing', 'claim'));
    expect(new GameFolder(folder).remove('g').ok).toBe(true);
    expect(fs.readdirSync(folder)).toEqual(['h.json']);
  });
});
