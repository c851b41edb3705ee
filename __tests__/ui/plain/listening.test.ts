import { expect, test } from '@jest/globals';
import { allCells, formatCell } from '../../../src/game/cell.js';
import { PRESETS } from '../../../src/game/presets.js';
import { Piped, scratchFolder } from '../../support/program.js';
import { expectLines, script } from '../../support/script.js';

const GAME = 'new --size 7 --fleet 3,2,2 --name1 Ann --name2 Ben';
const PLAYED = 'A1-A3; C1-D1; G6-G7; C4-E4; A1-A2; G1-G2; A1; A2; D4; G4; C1; B7';

const wordsIn = (text: string) => text.split(/\s+/).filter(Boolean).length;

test('questions are answered in a sentence or two', async () => {
  const asked = [
    [
      'status',
      'Ann: 3 hits, 1 miss, accuracy 75%, 1 of 3 ships sunk, 0 lost. Ships left: Destroyer 3, Patrol Boat 2; unfinished hits: D4.',
    ],
    ['status ben', /^Ben: 1 hit, .* 1 lost\. .* Patrol Boat 2 \(x2\); unfinished hits: C1\.$/],
    ['row 4', 'Row 4: hit D4; miss G4; not fired at A4 to C4, E4, F4.'],
    ['"Column a".', 'Column A: sunk A1, A2; must be empty A3; not fired at A4 to A7.'],
    ['row1 for Ben', 'Row 1: hit C1; not fired at A1, B1, D1 to G1.'],
    ['cell a 2', 'A2: hit and sunk (Patrol Boat).'],
    ['cell B2', 'B2: must be empty, as it lies beside a wreck.'],
    ['cell G4', 'G4: miss.'],
    // A ship lies there, which no answer may give away.
    ['cell C4', 'C4: not fired at.'],
    ['cell H1', 'H1 is off the grid, which runs from A1 to G7.'],
    ['row 8', 'The rows run from 1 to 7. Type it like: row 7'],
    ['column 3', 'The columns run from A to G. Type it like: column G'],
    ['row 1 for Cy', /^There is no such player/],
    ['settings letters rows', 'Letters label: rows.'],
    ['row G', 'Row G: miss G4; not fired at G1 to G3, G5 to G7.'],
    ['boards 1', ' A [x][x][ ][ ][ ][ ][ ]'],
  ] as const;
  const output = await script(GAME, [PLAYED, ...asked.map(([line]) => line)].join('; '));
  expectLines(
    output,
    asked.map(([, answer]) => answer),
  );
  expect(output.match(/ fires at /g)).toHaveLength(6);
});

test("last repeats each player's latest turn, and no earlier one", async () => {
  const output = await script(`${GAME} --brief`, `${PLAYED}; F7; last`);
  expect(output.split(', fire?\n').at(-2)).toBe(
    'Ben fires at C1: hit.\nBen fires at B7: miss.\nAnn fires at F7: miss.\nBen',
  );
});

test('with --brief, boards and hints are sentences, and nothing is drawn', async () => {
  const lines = 'random; A1; B2; C3; boards 1; hint; resign; home; new';
  const output = await script('new --seed 1 --vs easy --brief', lines);
  expectLines(output, [
    'Fire?',
    "Player 1's shots. Unfinished hits: C3. Misses: A1, B2.",
    /^Likeliest.*: [A-J]\d+ \d+%/,
    'Home?',
  ]);
  expect(output).not.toMatch(/[[\]|~_]| {2}/);
});

/** Fires at the cells in order, as many as the prompt asks for. */
async function wholeGame(...flags: string[]) {
  const args = ['new', ...'--seed 1 --vs hard --placement random'.split(' '), ...flags];
  const program = new Piped([...args, '--saves', scratchFolder()]);
  const cells = allCells(PRESETS.classic).map(formatCell);
  for (;;) {
    const [prompt, size] = await program.sees(/Game over|(?:Fire|to fire\. Type) ?(\d?)/);
    if (prompt === 'Game over') break;
    program.send(cells.splice(0, Number(size || 1)).join(' '));
  }
  program.child.stdin.end();
  await program.exited;
  return program.stdout;
}

test.each(['classic', 'salvo'])(
  'with --brief, a %s game takes at most half the words',
  async (rules) => {
    const [full, brief] = await Promise.all([
      wholeGame('--rules', rules),
      wholeGame('--rules', rules, '--brief'),
    ]);
    expect(brief.match(/sank .*/g)).toEqual(full.match(/sank .*/g));
    expect(wordsIn(brief)).toBeLessThan(wordsIn(full) / 2);
  },
);

test('the setting lasts, and --no-brief overrides it', async () => {
  const folder = scratchFolder();
  expectLines(
    await script(
      '',
      'Settings brief ON!; settings brief maybe; settings volume 3; settings relay [::1]:4001',
      folder,
    ),
    [
      'Brief plain mode: on.',
      'Home?',
      'Brief plain mode can be on or off, but not "maybe".',
      /^There is no setting "volume"\. Use name, theme, /,
      /^Relay.*: \[::1\]:4001\.$/,
    ],
  );
  expect(await script('', '', folder)).toMatch(
    /^Battleship\nType new, .*\nHome\?\nHome\?\nFair winds!\n$/,
  );
  expect(await script('--no-brief', '', folder)).toContain('1. New game');
});
