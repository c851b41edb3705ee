import { copyFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, jest, test } from '@jest/globals';
import { REMEMBERED_FLEETS } from '../../../../src/ai/computer/habits.js';
import { GameFolder } from '../../../../src/io/storage/game-folder.js';
import { decodeSave } from '../../../../src/io/storage/save-format.js';
import { enemyOf, VOYAGE_RULES } from '../../../../src/session/modes/voyage/enemies.js';
import { bestScoreOf, voyagesAmong } from '../../../../src/session/modes/voyage/voyages.js';
import { recall } from '../../../../src/session/past-games.js';
import { personalRecords, statsOf } from '../../../../src/session/stats.js';
import { parseVoyageNumber } from '../../../../src/text/modes/voyage.js';
import { against, cell, fleet, setup, unwrap } from '../../../support/games.js';
import { runJobInline } from '../../../support/run-job-inline.js';
import { fixture, folderWith, libraryIn, savesIn, savesOf } from '../../../support/saves.js';
import { sail } from '../../../support/voyage.js';

const scoresIn = async (folder: string) =>
  voyagesAmong(await savesIn(folder)).map(({ number, beaten, lives }) => [number, beaten, lives]);

async function carryOn(folder: string, number?: number, runJob = runJobInline) {
  const games = libraryIn(folder, runJob);
  return unwrap(games.modes.voyage.open(await savesOf(games), number));
}

test.each([
  ['P', 0, 3, 1],
  ['W', 1, 3, 2],
  ['WLP', 1, 2, 3],
  ['LWL', 1, 1, 4],
])(
  'after %s, %i are beaten with %i lives left, and enemy %i is next',
  async (story, beaten, lives, enemy) => {
    const folder = await sail(story);
    expect(await scoresIn(folder)).toEqual([[7, beaten, lives]]);
    expect((await carryOn(folder)).view().voyage).toMatchObject({
      number: 7,
      enemy,
      lives,
      habit: null,
    });
  },
);

test('a voyage that is over stays so, and its number can be sailed afresh', async () => {
  const folder = await sail('WLLL');
  await sail('P', 8, folder);
  await sail('L', 7, folder);
  expect(await scoresIn(folder)).toEqual([
    [7, 0, 2],
    [8, 0, 3],
    [7, 1, 0],
  ]);
  expect(bestScoreOf(voyagesAmong(await savesIn(folder)))).toBe(1);
  expect((await carryOn(folder, 8)).view().voyage).toMatchObject({ number: 8, enemy: 1 });
});

test('going on from an old battle does not fight the next one again', async () => {
  const games = libraryIn(await sail('WLP'));
  const saves = await savesOf(games);
  const match = unwrap(games.modes.voyage.next(saves, saves.at(-1)!.voyage));
  expect([match.view().id, match.hasRematch]).toEqual([saves[0]!.id, false]);
});

test('neither a copied battle nor a deleted one changes the score', async () => {
  const folder = await sail('WLW');
  const [last, lost] = await savesIn(folder);
  copyFileSync(join(folder, `${last!.id}.json`), join(folder, 'copy.json'));
  unwrap(libraryIn(folder).remove(lost!.id, await savesIn(folder)));
  expect(await scoresIn(folder)).toEqual([[7, 2, 2]]);
});

test('the furthest battle is the last that can be deleted', async () => {
  const games = libraryIn(await sail('WL'));
  const [last, first] = await savesOf(games);
  const remove = async ({ id }) => games.remove(id, await savesOf(games));
  expect((await remove(last)).error).toMatch(/Delete its other battles first/);
  expect([(await remove(first)).ok, (await remove(last)).ok]).toEqual([true, true]);
});

test.each([
  ['L', 'W', [7, 0, 2]],
  ['W', 'L', [7, 1, 3]],
])('of two copies of a battle, %s stands against a later %s', async (first, second, score) => {
  const folder = await sail('P');
  const [{ id }] = await savesIn(folder);
  const stale = folderWith({ 'copy.json': readFileSync(join(folder, `${id}.json`)) });
  await sail(first, 7, folder);
  await sail(second, 7, stale);
  copyFileSync(join(stale, 'copy.json'), join(folder, 'copy.json'));
  expect(await scoresIn(folder)).toEqual([score]);
});

test('a battle keeps the enemy that its save holds, whatever its number would deal now', async () => {
  const save = JSON.parse(fixture('save-4-voyage'));
  const folder = folderWith({
    'a.json': JSON.stringify({ ...save, voyage: { ...save.voyage, number: 8 } }),
  });
  const match = await carryOn(folder);
  match.person(0).resign();
  expect(match.view().voyage).toMatchObject({ number: 8, habit: save.voyage.habit, lives: 1 });
  expect(enemyOf(8, save.voyage.enemy).habit).not.toEqual(save.voyage.habit);
});

test.each([
  { habit: { long: ['corners'], short: ['corners'] } },
  { habit: { long: ['huddle'], short: ['huddle'] } },
  { charts: [['A1-A2']] },
  { charts: [] },
  { pastFleets: [['A1-A4', 'A1-A3', 'C1-C3', 'D1-D2', 'E1-E2']] },
  { lives: 4 },
  { lives: 1, enemy: 2 },
  { number: 0 },
])('a save with %j is refused', (change) => {
  const save = JSON.parse(fixture('save-4-voyage'));
  expect(decodeSave('a', save).ok).toBe(true);
  expect(decodeSave('a', { ...save, voyage: { ...save.voyage, ...change } }).ok).toBe(false);
});

test("an enemy that has studied is told of this voyage's earlier fleets, and nothing of today's", async () => {
  const folder = await sail('WWWWWW', 7, await sail('L', 8));
  const earlier = (await savesIn(folder))
    .slice(0, 6)
    .reverse()
    .map(({ id }) => unwrap(new GameFolder(folder).load(id)).record.fleets[0]);
  const asked = [];
  for (const ships of ['A1-D1 A2-C2 A3-C3 A4-B4 A5-B5', 'H5-H8 G6-G8 F6-F8 E7-E8 D7-D8']) {
    const runJob = jest.fn(runJobInline);
    const match = await carryOn(folder, 7, runJob);
    match.start({ pauseMs: 0 });
    match.person(0).place({ type: 'arrange', draft: fleet(ships) });
    match.person(0).ready();
    match.person(0).fire([cell('A1')]);
    await match.hurry();
    match.close();
    asked.push(runJob.mock.calls.map(([, input]) => input));
    libraryIn(folder).remove(match.view().id, []);
  }
  expect(asked[0]).toMatchObject([{ character: { level: 'hard' }, turn: { pastFleets: earlier } }]);
  expect(asked[1]).toEqual(asked[0]);
});

test('stats, the drill and `hard` take nothing from a voyage', async () => {
  const folder = await sail('W');
  const games = libraryIn(folder);
  const file = join(folder, `${(await savesOf(games))[0]!.id}.json`);
  writeFileSync(file, readFileSync(file, 'utf8').replace('"medium"', '"hard"'));
  const saves = await savesOf(games);
  expect(saves).toMatchObject([{ status: 'finished', players: [{}, { level: 'hard' }] }]);
  expect([statsOf(saves), personalRecords(saves, ''), games.drillRequest(saves).games]).toEqual([
    [],
    [],
    [],
  ]);
  const services = {
    settings: games.settings,
    store: new GameFolder(folder),
  };
  expect(
    recall(services, saves, setup(VOYAGE_RULES, { players: against('hard'), seed: null })).fleets,
  ).toEqual([]);
});

test.each([
  ['7', 7],
  [' #007 ', 7],
  ['１２', 12],
  ['123,456', 123456],
  ['battleship voyage --seed 31', 31],
  ['Battleship voyage 42: 9 beaten.\nSail it: battleship voyage --seed 42', 42],
  ['https://example.org/#voyage-999999', 999999],
])('%j is voyage %i', (text, number) => {
  expect(parseVoyageNumber(text)).toEqual({ ok: true, value: number });
});

test.each(['', '0', '-3', '1.5', '1e3', '0x10', '1000000', 'seven', 'voyage 1.5'])(
  '%j is refused with the range',
  (text) => {
    expect(parseVoyageNumber(text).error).toMatch(/The voyages are 1 to 999999\.$/);
  },
);

test("late in a voyage, an enemy has studied the player's latest fleets and not the first", async () => {
  const folder = await sail(`${'W'.repeat(REMEMBERED_FLEETS + 1)}P`);
  const store = new GameFolder(folder);
  const [current, ...earlier] = (await savesIn(folder)).map(
    ({ id }) => unwrap(store.load(id)).record,
  );
  const latest = earlier.slice(0, REMEMBERED_FLEETS).map(({ fleets }) => fleets[0]);
  expect(current!.voyage!.pastFleets).toEqual(latest.toReversed());
});
