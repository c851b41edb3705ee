import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { encodeSave } from '../../src/io/storage/save-format.js';
import type { GameLibrary } from '../../src/session/game-library.js';
import type { RunJob } from '../../src/session/jobs.js';
import { latestToReview, skillTrend } from '../../src/session/skill-trend.js';
import { statsOf } from '../../src/session/stats.js';
import { against, playGame, smallRules, TWO_PEOPLE } from '../support/games.js';
import { runJobInline } from '../support/run-job-inline.js';
import { folderWith, libraryIn, savesIn, savesOf } from '../support/saves.js';
import { expectLines, script } from '../support/script.js';

// Eight misses each, so that the games are long enough for a score.
const SEARCH = 'B2 D4 D2 B4 C1 A3 E3 C5'.replace(/\w+/g, '$&, $&,');
const TIDY = `${SEARCH} C3, E5, C4`;
const WANDERING = `${SEARCH} C3, E5, A5, E4, E1, D1, C4`;

function save(day: number, volleys: string, players = against('easy', 'Ann')) {
  const playedAt = new Date(Date.UTC(2026, 0, day, 12)).toISOString();
  const { record } = playGame(smallRules([2]), ['A1-A2', 'C3-C4'], volleys, { players, playedAt });
  return JSON.stringify(encodeSave({ ...record, startedAt: playedAt }));
}

const threeGames = () =>
  folderWith({ 'a.json': save(1, TIDY), 'b.json': save(2, WANDERING), 'c.json': save(3, TIDY) });

async function trendsIn(games: GameLibrary, latest?: number, signal?: AbortSignal) {
  const records = statsOf(await savesOf(games));
  const skills = await games.skills(latestToReview(records, latest), { signal });
  return records.map((record) => skillTrend(record, skills));
}

/** The trends, and how many reviews they took. */
async function counted(folder: string, latest?: number) {
  let reviews = 0;
  const runJob: RunJob = (...job) => (reviews++, runJobInline(...job));
  const trends = await trendsIn(libraryIn(folder, runJob), latest);
  return { trends, reviews };
}

test('the trend has the latest games, oldest first, and the commonest mistake', async () => {
  const { trends, reviews } = await counted(threeGames(), 2);
  const [wandering, tidy] = trends[0]!.games;
  expect([reviews, wandering!.id, tidy!.id]).toEqual([2, 'b', 'c']);
  expect(wandering!.score).toBeLessThan(tidy!.score - 10);
  expect(trends[0]).toMatchObject({
    mean: (wandering!.score + tidy!.score) / 2,
    commonestMistake: 'left-a-hit',
    mistakes: { 'left-a-hit': 2 },
  });
});

test('a game of under ten shots has no score, and leaves the mean alone', async () => {
  const long = { 'a.json': save(1, WANDERING) };
  const withShort = await counted(folderWith({ ...long, 'b.json': save(2, 'C3, E5, C4') }));
  expect(withShort).toEqual(await counted(folderWith(long)));
});

test.each([
  ['tidy', 40, 25, 7],
  ['tiny', 10, 1, 20],
  ['untidy', 40, 150, 2],
  ['huge', 600, 900, 1],
])('unless asked for more, of %s games few are reviewed', async (_, shots, openHits, reviewed) => {
  const [one] = await savesIn(threeGames());
  const records = statsOf(
    Array.from({ length: 30 }, (_, at) => ({
      ...one!,
      id: `${at}`,
      identity: `${at}`,
      shots: [shots, 0],
      openHits: [openHits, 0],
    })),
  );
  expect([latestToReview(records).length, latestToReview(records, 25).length]).toEqual([
    reviewed,
    25,
  ]);
});

test('a game is reviewed once for each person in it, and again only if it changes', async () => {
  const folder = folderWith({ 'a.json': save(1, WANDERING, TWO_PEOPLE) });
  const first = await counted(folder);
  expect(first.reviews).toBe(2);
  expect(await counted(folder)).toEqual({ ...first, reviews: 0 });
  writeFileSync(join(folder, 'a.json'), save(1, TIDY, TWO_PEOPLE));
  expect((await counted(folder)).trends[0]!.mean).toBeGreaterThan(first.trends[0]!.mean);
});

test('reviews that are broken off keep those that were done', async () => {
  const [folder, leaving] = [threeGames(), new AbortController()];
  const runJob: RunJob = (...job) => runJobInline(...job).finally(() => leaving.abort());
  await expect(trendsIn(libraryIn(folder, runJob), undefined, leaving.signal)).rejects.toThrow(
    'aborted',
  );
  expect((await counted(folder)).reviews).toBe(2);
});

test('stats tell it with its scale, and can do without', async () => {
  const folder = threeGames();
  expectLines(await script('stats', '', folder), [
    /^Skill: \d+ over the last 3 games\. .* \d+ on easy, \d+ on medium and \d+ on hard\.$/,
    /^Skill by game, oldest first: \d+, \d+, \d+\.$/,
    /^Commonest mistake: not following up a hit \(2 shots\)\.$/,
  ]);
  expect(JSON.parse(await script('stats --json --review 0', '', folder))[0].skill).toBeNull();
});
