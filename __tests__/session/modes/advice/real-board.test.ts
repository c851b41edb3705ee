import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, jest, test } from '@jest/globals';
import { formatCell } from '../../../../src/game/cell.js';
import type { Rules } from '../../../../src/game/rules.js';
import { GameFolder } from '../../../../src/io/storage/game-folder.js';
import { Games } from '../../../../src/session/games.js';
import type { AdvisedMatch } from '../../../../src/session/modes/advice/advice.js';
import { parseReport } from '../../../../src/text/modes/advice-report.js';
import { smallRules, unwrap } from '../../../support/games.js';
import { scratchFolder } from '../../../support/program.js';
import { runJobInline } from '../../../support/run-job-inline.js';
import { libraryIn, reopen } from '../../../support/saves.js';

function table(changes: Partial<Rules> = {}, runJob = runJobInline) {
  const folder = scratchFolder();
  const rules = smallRules([3, 2], { sinkings: 'named', ...changes });
  const games = new Games(new GameFolder(folder), libraryIn(folder).settings, null, runJob);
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

test('given time, the advice after each answer is ready before it is reported', async () => {
  const runJob = jest.fn(runJobInline);
  const { match, say, board } = table({}, runJob);
  match.start({ pauseMs: 0 });
  for (const answer of ['miss', 'hit']) {
    await new Promise(setImmediate);
    const before = runJob.mock.calls.length;
    match.stop();
    await say(answer);
    await board.advice();
    expect(runJob.mock.calls.length).toBe(before);
    match.start({ pauseMs: 0 });
  }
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
