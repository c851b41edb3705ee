import { copyFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, jest, test } from '@jest/globals';
import { gradeVolley } from '../../../../src/ai/coach/grade.js';
import { formatCell } from '../../../../src/game/cell.js';
import { checkRules } from '../../../../src/game/limits.js';
import type { Result } from '../../../../src/game/result.js';
import { GameFolder } from '../../../../src/io/storage/game-folder.js';
import { reviewedFrom } from '../../../../src/session/coach.js';
import type { Match } from '../../../../src/session/match/match.js';
import { campaignProgressOf } from '../../../../src/session/modes/campaign/progress.js';
import { STAGE_IDS, STAGES } from '../../../../src/session/modes/campaign/stages.js';
import { recall } from '../../../../src/session/past-games.js';
import { statsOf } from '../../../../src/session/stats.js';
import { summarize } from '../../../../src/session/summary.js';
import { MODE_TEXT } from '../../../../src/text/modes/table.js';
import { folderOf, stageGame } from '../../../support/campaign.js';
import { against, cells, unwrap } from '../../../support/games.js';
import { runJobInline } from '../../../support/run-job-inline.js';
import { fixture, folderWith, libraryIn, reopen, savesIn } from '../../../support/saves.js';

const progressOf = (...games) => campaignProgressOf(games.map(summarize).reverse());
const progressIn = async (folder: string) => campaignProgressOf(await savesIn(folder));
const lost = (stage: number) => stageGame(stage, { end: 'lost' });

test('the ids that saves hold never change, and every stage has playable rules', () => {
  expect(STAGE_IDS.join(' ')).toBe(
    'patrol crab trawler herring octopus penguins angler waterspout narwhal ghost whale flagship',
  );
  for (const { rules } of STAGES) expect(checkRules(rules).ok).toBe(true);
});

describe('stars', () => {
  const { par } = STAGES[0]!;

  test.each([
    ['a win at par', { misses: par - 1 }, 'win par afloat'],
    ['a win a turn over par', { misses: par }, 'win afloat'],
    ['a win with just enough ships', { misses: 1, shipsLost: 1 }, 'win par afloat'],
    ['a win with a ship too few', { misses: 1, shipsLost: 2 }, 'win par'],
    ['a hinted win', { hinted: true }, 'win'],
    ['a loss', { end: 'lost' }, ''],
  ] as const)('%s', (_, story, stars) => {
    expect(summarize(stageGame(1, story)).campaign!.stars.join(' ')).toBe(stars);
  });

  test('add up over the games of a stage, each kind once', () => {
    const [slow, costly] = [
      stageGame(1, { misses: par }),
      stageGame(1, { misses: 1, shipsLost: 2 }),
    ];
    expect(progressOf(slow, slow)).toMatchObject({ stars: 2, rank: { name: 'Sailor' } });
    expect(progressOf(slow, costly).stars).toBe(3);
  });

  test('go by the goals in the save, whatever the stage asks today', () => {
    const { record, game } = stageGame(1, { misses: par });
    const earlier = { ...record, campaign: { ...record.campaign!, par: par + 1 } };
    expect(progressOf({ record: earlier, game }).stars).toBe(3);
  });

  test('all of them make an Admiral', () => {
    const progress = progressOf(...STAGES.map(({ number }) => stageGame(number)));
    expect(progress).toMatchObject({ stars: 36, rank: { name: 'Admiral' }, next: { number: 12 } });
  });

  test('a game that holds one says so before it is deleted', () => {
    const games = [stageGame(1), stageGame(1, { hinted: true }), stageGame(2), lost(3)].map(
      summarize,
    );
    expect(games.map((one) => MODE_TEXT.campaign.deletionWarning!(one, games))).toEqual([
      'This game holds 3 stars of the campaign. You would lose 2 stars, and go back to Sailor.',
      'This game holds 1 star of the campaign, but other games have earned the same.',
      'This game holds 3 stars of the campaign. You would lose 3 stars, and go back to Sailor.',
      null,
    ]);
  });
});

test.each([
  ['no game', () => [], 1, 1],
  ['a win', () => [stageGame(1)], 2, 2],
  ['two losses', () => [lost(1), lost(1)], 1, 1],
  ['three losses', () => [lost(1), lost(1), lost(1)], 2, 2],
  ['a win at 3, the earlier ones deleted', () => [stageGame(3)], 4, 4],
  ['an earlier stage begun again', () => [stageGame(3), stageGame(2, { end: 'begun' })], 4, 2],
  ['the last stage won, and one passed by', () => [stageGame(12), stageGame(11)], 12, 10],
])('after %s', (_, games, open, next) => {
  const progress = progressOf(...games());
  expect(progress.stages.map((one) => one.open)).toEqual(STAGES.map((_, at) => at < open));
  expect(progress.next.number).toBe(next);
});

test('a shut stage is refused with what would open it, and nothing is saved', async () => {
  const folder = folderOf(lost(1), lost(1));
  const progress = await progressIn(folder);
  const open = (at: number) => libraryIn(folder).modes.campaign.open(progress, STAGES[at - 1]);
  expect([open(2), open(5)].map((refused) => !refused.ok && refused.error)).toEqual([
    'Stage 2 is not open yet. Win stage 1 to open it, or lose there once more.',
    'Stage 5 is not open yet. Win stage 4 to open it. You have reached stage 1.',
  ]);
  expect(readdirSync(folder).filter((name) => name.endsWith('.json'))).toHaveLength(2);
});

test('an unfinished stage is carried on with, and a rematch is the same stage with a new fleet', async () => {
  const folder = folderOf(stageGame(1));
  const open = async () => unwrap(libraryIn(folder).modes.campaign.open(await progressIn(folder)));
  const begun = await open();
  expect(await savesIn(folder)).toHaveLength(1);
  begun.person(0).placeAtRandom('all');
  const { id } = begun.view();
  const match = await open();
  expect(match.view()).toMatchObject({ id, campaign: { stage: 'crab' }, game: { first: 0 } });
  match.person(0).ready();
  match.person(0).resign();
  match.rematch();
  expect(match.view()).toMatchObject({ campaign: { stage: 'crab' }, game: { first: 0 } });
  match.person(0).placeAtRandom('all');
  const fleetOf = (game: string) => unwrap(new GameFolder(folder).load(game)).record.fleets[1];
  expect(fleetOf(match.view().id)).not.toEqual(fleetOf(id));
});

test("a sync tool's copy doubles no win and no loss", async () => {
  const folder = folderOf(lost(1), lost(1));
  for (const name of readdirSync(folder))
    copyFileSync(join(folder, name), join(folder, `copy-${name}`));
  expect((await progressIn(folder)).stages.slice(0, 2)).toMatchObject([
    { losses: 2 },
    { open: false },
  ]);
});

test.each(STAGES)('$name is told nothing of the fleet that it fires at', async ({ number }) => {
  const { record } = stageGame(number, { end: 'begun' });
  const water = cells('A1 A2 A3 A4 A5 A6 F1 F2 F3 F4 F5 F6 C1 C2 C3 C4 C5 C6 J10 J9 J8 J7 J6');
  const toldWith = async (fleet) => {
    const runJob = jest.fn(runJobInline);
    const folder = folderOf({ record: { ...record, fleets: [fleet, record.fleets[1]] } } as never);
    const match = unwrap(
      libraryIn(folder, runJob as never).open(record.id, []) as Result<Match, string>,
    );
    const left = [...water];
    while (match.view().game.turn === 0) match.person(0).fire(left.splice(0, number === 5 ? 5 : 1));
    match.start({ pauseMs: 0 });
    match.close();
    return runJob.mock.calls[0]!.slice(0, 2);
  };
  const another = stageGame(number, { end: 'begun' }).record.fleets[0];
  expect(another).not.toEqual(record.fleets[0]);
  expect(await toldWith(another)).toEqual(await toldWith(record.fleets[0]));
});

test('the hint and the coach allow for the rumour', async () => {
  const begun = stageGame(2, { end: 'begun' });
  const folder = folderOf(begun);
  const match = reopen(folder, begun.record.id);
  const { chances } = await runJobInline('odds', match.hintRequest(0));
  expect(chances[4]).toBeGreaterThan(50 * chances[44]!);

  const octopus = stageGame(5, { end: 'begun' });
  const salvo = cells('H7 G8 I8 H9 F6');
  const other = reopen(folderOf(octopus), octopus.record.id);
  other.person(0).fire(salvo);
  other.person(0).resign();
  const request = libraryIn(folderOf(octopus)).coach(reviewedFrom(other.view())).gradeRequest(0);
  const costly = (tried) => gradeVolley(request, tried).grades.filter(({ reason }) => reason);
  expect(costly(salvo)).toEqual([]);
  // The corners of her quarter are poor cells, but they are where the rumour points.
  expect(costly(cells('E5 J5 E10 J10 J9'))).toEqual([]);
  expect(costly(cells('H7 G8 I8 H9 D4')).map(({ cell }) => formatCell(cell))).toEqual(['D4']);
});

test('a stage teaches hard nothing, and is no win against it in the stats', async () => {
  const won = stageGame(12);
  const setup = { rules: won.record.rules, players: against('hard'), seed: null };
  const battle = { ...won.record, mode: 'battle' };
  delete battle.campaign;
  const learnt = async (record) => {
    const folder = folderOf({ ...won, record });
    const services = { store: new GameFolder(folder), settings: libraryIn(folder).settings };
    return recall(services, await savesIn(folder), setup).fleets.length;
  };
  expect([await learnt(won.record), await learnt(battle)]).toEqual([0, 1]);
  expect(statsOf([summarize(won)])[0]!.against).toMatchObject({
    hard: { games: 0 },
    campaign: { wins: 1 },
  });
});

describe('the frozen sample', () => {
  const sample = fixture('save-3-campaign');

  test('still holds its stars', async () => {
    const { stages } = await progressIn(folderWith({ 'sample.json': sample }));
    expect(stages[0]).toMatchObject({ wins: 1, stars: ['win', 'par'] });
  });

  test.each([
    ['an unknown stage', '"patrol"', '"kraken"', /campaign\.stage/],
    ['a par of 0', /"par":\d+/, '"par": 0', /campaign\.par/],
    ['another kind', '"kind": "campaign"', '"kind": "battle"', /campaign/],
  ])('is refused with %s', (_, from, to, cause) => {
    const loaded = new GameFolder(folderWith({ 'x.json': sample.replace(from, to) })).load('x');
    expect(loaded).toMatchObject({ ok: false, error: expect.stringMatching(cause) });
  });
});
