import fs from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeAll, expect, jest, test } from '@jest/globals';
import fc from 'fast-check';
import { cellsOf } from '../../src/game/ship.js';
import type { GameLibrary } from '../../src/session/game-library.js';
import { campaignProgressOf } from '../../src/session/modes/campaign/progress.js';
import { dailyFleet } from '../../src/session/modes/daily/fleet.js';
import { allSeries } from '../../src/session/rivals.js';
import { statsOf } from '../../src/session/stats.js';
import { gamesAmong } from '../../src/session/summary.js';
import { describeListing } from '../../src/text/listing.js';
import { describeRivalry } from '../../src/text/rivals.js';
import {
  accept,
  battleIn,
  BENS,
  challengeBy,
  hide,
  inMemory,
  lineOf,
  replyBy,
} from '../support/challenges.js';
import { cells, setup, smallRules, unwrap } from '../support/games.js';
import { scratchFolder } from '../support/program.js';
import { fixture, folderWith, libraryIn, savesOf } from '../support/saves.js';

// A game is known by what it holds: nothing may depend on its file's name or times.

const setClock = (moment: string) =>
  jest.useFakeTimers({ now: new Date(moment), doNotFake: ['setImmediate', 'nextTick'] });
// Par takes seconds, and is not needed.
const libraryOf = (folder: string) => libraryIn(folder, () => new Promise(() => {}));
const filesIn = (folder: string) => fs.readdirSync(folder).filter((name) => !name.startsWith('.'));
const textsIn = (folder: string) =>
  filesIn(folder).map((name) => fs.readFileSync(join(folder, name), 'utf8'));

afterEach(() => void jest.useRealTimers());

const origin = folderWith(
  Object.fromEntries(
    ['1-finished', '2-advice', '3-campaign', '3-challenge-offer', '3-weapons'].map((name) => [
      `${name}.json`,
      fixture(`save-${name}`),
    ]),
  ),
);
/** Each with the name of whoever opens it. */
const lines: [string, string?][] = [[JSON.parse(fixture('challenge-1')).reply]];
/** Every file as it was at some time, as a sync tool or a backup may bring it back. */
const earlier = new Set<string>();

/** A family's folder, with a streak, stars, a series, and challenges at every stage. */
beforeAll(async () => {
  const games = libraryOf(origin);
  const backUp = () => textsIn(origin).forEach((text) => earlier.add(text));
  for (const day of ['2027-03-01', '2027-03-02', '2027-03-03']) {
    setClock(`${day}T12:00`);
    const match = unwrap(games.modes.daily.open(await savesOf(games)));
    backUp();
    for (const cell of dailyFleet(day).flatMap(cellsOf)) match.person(0).fire([cell]);
  }
  const own = challengeBy(games);
  const bens = await replyBy(inMemory(), own);
  unwrap(await accept(games, bens));
  backUp();
  await battleIn(games, bens);
  const dee = inMemory();
  const dees = challengeBy(dee, 'Dee');
  unwrap(await accept(games, dees, 'Ann'));
  backUp();
  const anns = await replyBy(games, dees, 'Ann');
  backUp();
  const result = lineOf(await battleIn(dee, anns));
  unwrap(await accept(games, result));
  // The clock is set back before the last game.
  setClock('2027-03-03T09:00');
  const cat = hide(unwrap(await accept(games, dees, 'Cat')), BENS);
  backUp();
  cat.person(0).fire(cells('J10'));
  lines.push([own], [bens], [dees, 'Ann'], [dees, 'Cat'], [anns], [result]);
  lines.push([await replyBy(inMemory(), own, 'Eve')]);
});

/** All that a player is told, without any file's name. */
async function factsOf(games: GameLibrary) {
  const saves = await savesOf(games);
  const counted = gamesAmong(saves);
  const { streak, scored } = games.modes.daily.progress(saves);
  const facts = {
    games: counted.map((game) => ({ ...game, id: null })),
    latest: describeListing(games.latest(saves)!),
    streak,
    today: unwrap(games.modes.daily.open(saves)).view().game.outcome,
    days: [...scored.keys()],
    stars: campaignProgressOf(saves).stars,
    series: allSeries(counted).map(describeRivalry),
    stats: statsOf(saves).map((stats) => ({ ...stats, played: null })),
    opened: [] as unknown[],
  };
  for (const [line, name] of lines) {
    const opened = await accept(games, line, name);
    const { players, game, challenge } = opened.ok ? opened.value.view() : {};
    facts.opened.push(opened.error ?? { players, game, challenge });
  }
  return facts;
}

const anyName = fc.constantFrom(
  'a',
  'game (conflicted copy)',
  'daily-2027-03-03',
  'daily-2027-03-04',
  'challenge-2nyavy',
  '山田',
  'zzz',
);
const anyChange = fc.record({
  kind: fc.constantFrom('rename', 'copy', 'retime', 'restore', 'list', 'carry', 'merge'),
  which: fc.nat(),
  name: anyName,
  time: fc.date({ min: new Date(0), max: new Date('2037'), noInvalidDate: true }),
});

/** Returns the folder that holds the games afterwards. */
async function change(folder: string, { kind, which, name, time }) {
  const files = filesIn(folder).sort();
  const from = join(folder, files[which % files.length]);
  let to = join(folder, `${name}.json`);
  while (fs.existsSync(to)) to = to.replace(/\.json$/, ' 2.json');
  if (kind === 'rename') fs.renameSync(from, to);
  if (kind === 'copy') fs.copyFileSync(from, to);
  if (kind === 'retime') fs.utimesSync(from, time, time);
  if (kind === 'restore') fs.writeFileSync(to, [...earlier][which % earlier.size]);
  if (kind === 'list') await savesOf(libraryOf(folder));
  if (kind !== 'carry' && kind !== 'merge') return folder;
  const file = join(scratchFolder(), 'games.json');
  // The other folder is new, or has one of the games as it once was.
  const other = folderWith(
    kind === 'merge' ? { [`${name}.json`]: [...earlier][which % earlier.size] } : {},
  );
  unwrap(await libraryOf(folder).transfer.export(file));
  unwrap(await libraryOf(other).transfer.import(file));
  return other;
}

function copyOfOrigin() {
  const folder = scratchFolder();
  fs.cpSync(origin, folder, { recursive: true });
  return folder;
}

test('however the files are renamed, copied, re-timed, exported and imported, all is the same', async () => {
  setClock('2027-03-03T10:00');
  const truth = await factsOf(libraryOf(copyOfOrigin()));
  expect(truth).toMatchObject({
    latest: "Dee's challenge, Classic, your move, turn 2",
    streak: 3,
    today: { winner: 0 },
    stars: 2,
    series: expect.arrayContaining(['Dee leads Ann 1-0.']),
  });
  const changes = fc.array(anyChange, { minLength: 3, maxLength: 10 });
  const property = fc.asyncProperty(changes, async (changes) => {
    let folder = copyOfOrigin();
    for (const one of changes) folder = await change(folder, one);
    expect(await factsOf(libraryOf(folder))).toEqual(truth);
  });
  await fc.assert(property, { seed: 1, numRuns: 20 });
});

test('a hint that was taken in an old copy costs the same stars, beside the game or imported', async () => {
  const won = JSON.parse(fixture('save-3-campaign'));
  const hinted = { ...won, hinted: true, events: won.events.slice(0, 4) };
  const folder = folderWith({ 'a.json': JSON.stringify(won), 'b.json': JSON.stringify(hinted) });
  const carried = await change(folder, { kind: 'carry', which: 0, name: 'a', time: null });
  for (const one of [folder, carried])
    expect(campaignProgressOf(await savesOf(libraryOf(one))).stars).toBe(1);
});

test('the game played last is the latest, though the clock was set back', async () => {
  const folder = scratchFolder();
  const order = async () => (await savesOf(libraryOf(folder))).map(({ id }) => id);
  const ids = [];
  for (const time of ['11:30', '12:00', '11:00', '11:10']) {
    setClock(`2026-03-01T${time}Z`);
    const games = libraryOf(folder);
    const rules = smallRules([2], { placement: 'random' });
    ids.push(games.start(setup(rules), await savesOf(games)).view().id);
  }
  expect(await order()).toEqual(ids.toReversed());
  // Its times are still those that the clock showed.
  expect((await savesOf(libraryOf(folder)))[0].playedAt).toBe('2026-03-01T11:10:00.000Z');
  setClock('2026-03-01T13:00Z');
  const games = libraryOf(folder);
  unwrap(games.open(ids[1], await savesOf(games))).takeHint();
  expect((await order())[0]).toBe(ids[1]);
});
