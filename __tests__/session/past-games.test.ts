import { copyFileSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, jest, test } from '@jest/globals';
import { REMEMBERED_FLEETS } from '../../src/ai/computer/habits.js';
import { GAME_EFFORT } from '../../src/ai/computer/hard.js';
import { GameFolder } from '../../src/io/storage/game-folder.js';
import { encodeSave } from '../../src/io/storage/save-format.js';
import { withEvent } from '../../src/session/match/controls.js';
import type { Match } from '../../src/session/match/match.js';
import { recall } from '../../src/session/past-games.js';
import type { GameRecord, GameSetup } from '../../src/session/record.js';
import {
  against,
  cells,
  fleet,
  playGame,
  setup,
  smallRules,
  TWO_PEOPLE,
  unwrap,
} from '../support/games.js';
import { scratchFolder } from '../support/program.js';
import { runJobInline } from '../support/run-job-inline.js';
import { libraryIn, savesIn, savesOf } from '../support/saves.js';

const RULES = smallRules([2]);
const ANN = { players: against('hard', 'Ann') };

const unfinished = (ships: string, { rules = RULES, ...changes }: Partial<GameSetup> = {}) =>
  playGame(rules, [ships, 'E4-E5'], '', { ...ANN, ...changes });
const finished = (ships: string, changes: Partial<GameSetup> = {}) =>
  unwrap(withEvent(unfinished(ships, changes), { type: 'resign', seat: 0 })).record;

/** A folder of these games, oldest first. */
function history(records: GameRecord[]) {
  const folder = scratchFolder();
  for (const [at, record] of records.entries()) {
    const playedAt = new Date(Date.UTC(2020, 0, at + 1)).toISOString();
    const path = join(folder, `past-${at}.json`);
    writeFileSync(path, JSON.stringify(encodeSave({ ...record, startedAt: playedAt, playedAt })));
    utimesSync(path, new Date(playedAt), new Date(playedAt));
  }
  return folder;
}

async function recalled(folder: string, changes: Partial<GameSetup> = {}) {
  const services = { store: new GameFolder(folder), settings: libraryIn(folder).settings };
  return recall(services, await savesIn(folder), unfinished('C3-C4', changes).record);
}

const handed = async (folder: string, changes: Partial<GameSetup> = {}) =>
  (await recalled(folder, changes)).fleets;

async function letHardFire(match: Match) {
  match.person(0).placeAtRandom('all');
  match.person(0).ready();
  match.start({ pauseMs: 0 });
  await match.hurry();
}

test("hard is handed that name's finished games against it under the same rules, oldest first", async () => {
  const folder = history([
    finished('A1-A2'),
    finished('B1-B2', { players: against('hard', 'Ben') }),
    finished('C1-C2', { players: against('medium', 'Ann') }),
    finished('D1-D2', { players: [{ kind: 'human', name: 'Ann' }, TWO_PEOPLE[1]] }),
    finished('E1-E2', { rules: { ...RULES, shots: 'again' } }),
    unfinished('A4-A5').record,
    finished('B4-B5', { seed: 1 }),
  ]);
  expect(await handed(folder)).toEqual([fleet('A1-A2'), fleet('B4-B5')]);
});

test.each([
  ['a seeded game', { seed: 1 }],
  ['another level', { players: against('medium', 'Ann') }],
  ['random placement', { rules: { ...RULES, placement: 'random' as const } }],
])('none is handed over in %s', async (_, changes) => {
  expect(await handed(history([finished('A1-A2'), finished('A1-A2', changes)]), changes)).toEqual(
    [],
  );
});

test('a copy of a game teaches nothing more', async () => {
  const folder = history([finished('A1-A2'), finished('B1-B2')]);
  copyFileSync(join(folder, 'past-0.json'), join(folder, 'past-0 (conflicted copy).json'));
  expect(await handed(folder)).toEqual([fleet('A1-A2'), fleet('B1-B2')]);
});

test('only the most recent are handed over', async () => {
  const recent = Array(REMEMBERED_FLEETS).fill('B1-B2');
  const folder = history(['A1-A2', ...recent].map((ships) => finished(ships)));
  expect(await handed(folder)).toEqual(recent.map(fleet));
});

test.each([true, false])(
  'with learning set to %s, the saves are read or left alone',
  async (learning) => {
    const games = libraryIn(history([finished('A1-A2')]));
    games.settings.change({ learning });
    const saves = await savesOf(games);
    const load = jest.spyOn(GameFolder.prototype, 'load');
    const match = games.start(setup(RULES, { ...ANN, first: 1 }), saves);
    await letHardFire(match);
    // Once, though it is wanted both to hide and to shoot.
    expect(load.mock.calls.flat().filter((id) => id === 'past-0')).toHaveLength(learning ? 1 : 0);
    load.mockRestore();
  },
);

const LEFT = 'A1 B1 C1 A2 B2 C2 A3 B3 C3 A4 B4 C4 A5 B5 C5';

/** Ann fires all over the three columns on the left, and then resigns. */
function huntedLeft() {
  const shots = LEFT.split(' ')
    .flatMap((cell) => [cell, cell])
    .join(',');
  const played = playGame(RULES, ['E1-E2', 'E4-E5'], shots, ANN);
  return unwrap(withEvent(played, { type: 'resign', seat: 0 })).record;
}

test("hard is handed the person's shots, and its own fleet that they were fired at", async () => {
  const { hunts } = await recalled(history([huntedLeft()]));
  expect(hunts).toEqual([{ fleet: fleet('E4-E5'), shots: cells(LEFT) }]);
});

test.each([
  ['hides from her hunt', true, null, true],
  ['does not with learning off', false, null, false],
  ['does not with a seed', true, 1, false],
])('in new games and rematches, hard %s', async (_, learning, seed, hides) => {
  const folder = history(Array(6).fill(huntedLeft()));
  const games = libraryIn(folder);
  games.settings.change({ learning });
  const match = games.start(setup(RULES, { ...ANN, seed }), await savesOf(games));
  const columns = Array.from({ length: 24 }, () => {
    match.person(0).placeAtRandom('all');
    const { record } = unwrap(new GameFolder(folder).load(match.view().id));
    match.rematch();
    return record.fleets[1][0]!.bow.col;
  });
  expect(columns.every((col) => col > 2)).toBe(hides);
});

test.each([
  ['a person who places by hand', {}, 'people'],
  ['a fleet placed at random', { rules: { ...RULES, placement: 'random' as const } }, 'uniform'],
  ['a person in a seeded game', { seed: 1 }, 'people'],
])('what hard expects of %s, and its effort', async (_, changes, expected) => {
  const runJob = jest.fn(runJobInline);
  const games = libraryIn(history([]), runJob);
  const match = games.start(setup(RULES, { ...ANN, first: 1, seed: null, ...changes }), []);
  await letHardFire(match);
  expect(runJob.mock.calls[0]![1]).toMatchObject({ expect: expected, effort: GAME_EFFORT });
});

describe('behind 250 newer games', () => {
  // Another person's, and unfinished, so it answers none of these questions.
  const newer = unfinished('B1-B2', { players: against('hard', 'Ben') }).record;
  let folder: string;
  beforeAll(
    () => void (folder = history([...Array(6).fill(huntedLeft()), ...Array(250).fill(newer)])),
  );

  test('the last fleet is found', async () => {
    const games = libraryIn(folder);
    const saves = await savesOf(games);
    const view = games.start(setup(RULES, ANN), saves).view();
    expect(games.lastFleet(saves, view, 0)).toEqual(fleet('E1-E2'));
  });

  test('the drill finds its games', async () => {
    const games = libraryIn(folder);
    const drilled = games.drillRequest(await savesOf(games)).games;
    const hunts = drilled.map(({ game, seat }) => game.charts[seat].shots.map(({ cell }) => cell));
    expect(hunts.slice(0, 4)).toEqual(Array(4).fill(cells(LEFT)));
  });

  test('hard hides and shoots by what it knows', async () => {
    const runJob = jest.fn(runJobInline);
    const games = libraryIn(folder, runJob);
    const match = games.start(setup(RULES, { ...ANN, first: 1 }), await savesOf(games));
    await letHardFire(match);
    const { id } = match.view();
    const { record } = unwrap(new GameFolder(folder).load(id));
    games.remove(id);
    expect(record.fleets[1][0]!.bow.col).toBeGreaterThan(2);
    expect(runJob.mock.calls[0][1].pastFleets).toEqual(Array(6).fill(fleet('E1-E2')));
  });
});

test('a rematch learns from the game just finished', async () => {
  const runJob = jest.fn(runJobInline);
  const games = libraryIn(history([finished('A1-A2')]), runJob);
  const match = games.start(setup(RULES, ANN), await savesOf(games));
  match.person(0).place({ type: 'arrange', draft: fleet('D3-D4') });
  match.person(0).ready();
  match.person(0).resign();
  match.rematch();
  await letHardFire(match);
  expect(runJob.mock.calls[0][1].pastFleets).toEqual([fleet('A1-A2'), fleet('D3-D4')]);
});
