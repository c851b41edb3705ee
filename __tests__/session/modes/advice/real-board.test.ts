import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, jest, test } from '@jest/globals';
import { cellAt, formatCell } from '../../../../src/game/cell.js';
import { isSunk } from '../../../../src/game/chart.js';
import { PRESETS } from '../../../../src/game/presets.js';
import type { Rules } from '../../../../src/game/rules.js';
import { GameFolder } from '../../../../src/io/storage/game-folder.js';
import { GameLibrary } from '../../../../src/session/game-library.js';
import type { AdvisedMatch } from '../../../../src/session/modes/advice/advice.js';
import { parseReport } from '../../../../src/text/modes/advice-report.js';
import { describeReply, describeShipsLeft } from '../../../../src/text/modes/advice.js';
import { smallRules, unwrap } from '../../../support/games.js';
import { scratchFolder } from '../../../support/program.js';
import { HUDDLED, Referee } from '../../../support/referee.js';
import { runJobInline } from '../../../support/run-job-inline.js';
import { libraryIn, reopen } from '../../../support/saves.js';

function table(changes: Partial<Rules> = {}, runJob = runJobInline) {
  const folder = scratchFolder();
  const rules = smallRules([3, 2], { sinkings: 'named', ...changes });
  const games = new GameLibrary(new GameFolder(folder), libraryIn(folder).settings, null, runJob);
  const match = games.modes.advice.start({ rules, expect: 'uniform', seed: 1 }) as AdvisedMatch;
  const { board } = match;
  const runCommand = (line: string) =>
    line === 'undo' ? board.undo() : board.report(unwrap(parseReport(rules, line)));
  return {
    folder,
    match,
    board,
    /** All at once, as when typed ahead. Gives the kinds of the replies. */
    say: async (lines: string) =>
      (await Promise.all(lines.split(', ').map(runCommand))).map(({ kind }) => kind),
    /** The volleys, as they are on disk. */
    saved: () =>
      reopen(folder, match.view().id)
        .view()
        .game.volleys.map(({ shots }) =>
          shots.map(({ cell, result }) => `${formatCell(cell)} ${result}`).join(' '),
        )
        .join(', '),
  };
}

test.each([
  ['a report', 'A1 hit, C3 miss, undo', 'A1 hit'],
  [
    'a correction, before the report ahead of it',
    'A1 hit, C3 miss, A1 miss, undo',
    'A1 hit, C3 miss',
  ],
  ['all of them in turn', 'A1 hit, A1 miss, C3 miss, C3 hit, undo, undo, undo', 'A1 hit'],
  ['no more than there is', 'A1 hit, undo, undo, B2 miss', 'B2 miss'],
  [
    'the last sinking',
    'A1 hit, A2 sunk, C1 hit, C2 hit, C3 sunk, undo',
    'A1 hit, A2 sunk, C1 hit, C2 hit',
  ],
])('undo takes back %s', async (_, lines, left) => {
  const { say, saved } = table();
  await say(lines);
  expect(saved()).toBe(left);
});

test('answers typed ahead each go to the advice that followed the one before', async () => {
  const [hasty, patient] = [table(), table()];
  await hasty.say('miss, miss, hit');
  for (const answer of ['miss', 'miss', 'hit']) {
    await patient.say(`${formatCell((await patient.board.advice()).cells[0])} ${answer}`);
  }
  expect(hasty.saved()).toBe(patient.saved());
});

test('a correction may end the game sooner, and then only corrections are taken', async () => {
  const { say, saved, match } = table({ fleet: smallRules([2]).fleet, spacing: 'apart' });
  expect(await say('A1 hit, A2 miss, E5 miss, A2 sunk, C3 miss')).toEqual([
    ...['accepted', 'accepted', 'accepted', 'accepted', 'over'],
  ]);
  expect([saved(), match.view().game.outcome?.winner]).toEqual(['A1 hit, A2 sunk', 0]);
  expect(await say('A2 miss')).toEqual(['accepted']);
  expect(match.view().game.outcome).toBeNull();
});

test('a salvo is as large as your own fleet, and an undo into an earlier one restores its size', async () => {
  const { say, saved, board } = table({ shots: 'salvo' });
  await say('A1 miss, A2 miss');
  await board.setOwnShips((ships) => ships - 5);
  await say('A3 miss, A4 miss');
  expect(saved()).toBe('A1 miss A2 miss, A3 miss, A4 miss');
  await say('undo, undo, undo, B1 miss, A1 hit');
  expect(saved()).toBe('A1 hit B1 miss');
  expect((await board.advice()).cells).toHaveLength(2);
});

test('an answer with no cell goes to the advice that was given, which is not worked out again', async () => {
  const runJob = jest.fn(runJobInline);
  const { say, saved, board } = table({}, runJob);
  const { cells } = await board.advice();
  await say('miss');
  expect(saved()).toBe(`${formatCell(cells[0])} miss`);
  expect(runJob.mock.calls.map(([job]) => job)).toEqual(['advice', 'check']);
});

test('a report is saved though the game is closed at once', async () => {
  const { say, match, saved } = table();
  match.start({ pauseMs: 0 });
  const replies = say('miss, miss');
  match.close();
  expect([await replies, saved().match(/miss/g).length]).toEqual([['accepted', 'accepted'], 2]);
});

test.each<[string, (save) => unknown, string]>([
  ['a report changed', (save) => (save.advice.reports[0].result = 'miss'), 'reports do not fit'],
  ['a report missing', (save) => save.advice.reports.pop(), 'reports do not fit'],
  ['an unknown ship', (save) => save.advice.reports[1].ships.push(9), 'reports do not fit'],
  ['no reports', (save) => delete save.advice, 'reports do not fit'],
  ['too large a salvo', (save) => (save.advice.ownShips = 3), 'reports do not fit'],
  ['another kind', (save) => (save.kind = 'battle'), 'players cannot play'],
])('a save with %s is refused', async (_, damage, cause) => {
  const { say, folder, match } = table();
  await say('A1 hit, A2 sunk 2');
  const path = join(folder, `${match.view().id}.json`);
  const save = JSON.parse(readFileSync(path, 'utf8'));
  damage(save);
  writeFileSync(path, JSON.stringify(save));
  expect(libraryIn(folder).open(match.view().id)).toMatchObject({
    error: expect.stringContaining(cause),
  });
});

const FIVE = PRESETS.tabletop;

/** What is said of the last of these lines, and the lengths of the ships known to be sunk. */
async function told(lines: string) {
  const { board, match } = table({ ...FIVE, sinkings: 'named' });
  let reply;
  for (const line of lines.split(', '))
    reply = await board.report(unwrap(parseReport(match.view().game.rules, line)));
  const { rules, charts } = match.view().game;
  const sunk = rules.fleet.filter((_, ship) => isSunk(charts[0], ship)).map(({ length }) => length);
  return [describeReply(rules, reply).join(' '), sunk];
}

const AN_L = 'E5 hit, F5 hit, E6 hit';

test.each([
  ['A1 water', '', []],
  ['A1 hit, A2 hit, A3 sunk cruiser', '', [3]],
  ['E5 hit, E6 sunk destroyer', 'Taken as a ship of 2 cells. If it has 3, type: E6 sunk 3', [2]],
  [`${AN_L}, G5 sunk destroyer`, 'Taken as a ship of 3 cells. If it has 2, type: G5 sunk 2', [3]],
  [`${AN_L}, G5 sunk destroyer 2`, '', [2]],
  [
    `${AN_L}, G5 sunk destroyer, G5 sunk 2`,
    'Corrected: G5 sunk Patrol Boat, not sunk Destroyer.',
    [2],
  ],
  [
    `A1 hit, A2 hit, A3 sunk cruiser, ${AN_L}, G5 sunk destroyer`,
    'Taken as a ship of 2 cells. If it has 3, type: G5 sunk 3',
    [3, 2],
  ],
  ['C3 hit, C4 sunk, C4 sunk', 'Already reported: C4 sunk.', [2]],
  ['C3 hit, C4 sunk, C4 sunk patrol', 'Already reported: C4 sunk.', [2]],
  ['C3 miss, C3 miss', 'Already reported: C3 miss.', []],
  ['E1 hit, E2 hit, E3 sunk unknown', '', []],
  ['E1 hit, E2 hit, E3 sunk unknown, D1 miss, F1 miss', '', [3]],
  ['E1 hit, E2 hit, E3 sunk unknown, A1 hit, A2 sunk', '', [3, 2]],
  ['E1 hit, E2 hit, E3 sunk unknown, D1 hit, C1 sunk sub', '', [3, 2]],
  [
    'E1 hit, E2 hit, E3 sunk unknown, E3 sunk 2',
    'Corrected: E3 sunk Patrol Boat, not sunk unknown.',
    [2],
  ],
])('after %s', async (lines, said, sunk) => {
  expect(await told(lines)).toEqual([said, sunk]);
});

test('an unknown ship is saved, and the advice allows for each ship that it may be', async () => {
  const { say, board, folder, match } = table({ ...FIVE, sinkings: 'named' });
  await say('E1 hit, E2 hit');
  const question = await board.report(unwrap(parseReport(FIVE, 'E3 sunk')));
  expect((await question.choose(question.unknown)).kind).toBe('accepted');
  await say('F1 miss');
  const again = reopen(folder, match.view().id) as AdvisedMatch;
  const { rules, charts } = again.view().game;
  expect(describeShipsLeft(rules, charts[0])).toMatch(/Patrol Boat \(2\)\. 1 of these sank/);
  // If it was the two-cell ship, another lies over E1 and D1.
  const [atD1, atJ10] = [3, 99].map((at) =>
    again.board.advice().then(({ chances }) => chances[at]),
  );
  expect(await atD1).toBeGreaterThan(await atJ10);
  expect(await atD1).toBeLessThan(0.9);
});

test('an opponent who never names a ship is beaten on true advice', async () => {
  const referee = new Referee(HUDDLED);
  const { board, match, say } = table({ ...FIVE, sinkings: 'named' });
  for (let advice = await board.advice(); advice; advice = await board.advice()) {
    for (const [at, certain] of advice.certain.entries()) {
      if (certain) expect(referee.hasShipAt(formatCell(cellAt(FIVE, at)))).toBe(certain === 'ship');
    }
    expect(
      await say(
        `${referee.answer(formatCell(advice.cells[0])).result} unknown`.replace(
          'miss unknown',
          'miss',
        ),
      ),
    ).toEqual(['accepted']);
  }
  expect([referee.isBeaten, match.view().game.outcome?.winner]).toEqual([true, 0]);
});
