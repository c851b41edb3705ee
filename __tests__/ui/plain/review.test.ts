import { beforeAll, expect, test } from '@jest/globals';
import { PROGRAM } from '../../../scripts/bundle.js';
import { allCells, formatCell } from '../../../src/game/cell.js';
import { onTerminal } from '../../support/full-screen.js';
import { Piped, scratchFolder } from '../../support/program.js';
import { expectLines, script } from '../../support/script.js';
import { NO_SIGNALS, skipOnWindows } from '../../support/skip.js';

const NEW_GAME = 'new --rules tabletop --size 7 --fleet 3,2 --names Ann,Ben';
// Ann hits C4, leaves it for G7, and later leaves the line at D3.
const MOVES = 'A1-A3; G1-G2; C3-C5; F6-G6; C4; D4; G7; C3; C3; E5; D3; B6; C5; E2; F6; F4; G6';

const folder = scratchFolder();
beforeAll(() => script(NEW_GAME, MOVES, folder));

test('a review gives the moves with their reasons, then the figures and the summary', async () => {
  expectLines(await script('replay', '', folder), [
    /^Replay: Ann vs Ben, /,
    /^Ben's fleet: Destroyer C3-C5/,
    /^Move 3\. Ann fires at G7: miss\. G7 had a chance of \d+%; hard would fire at \w+ \(\d+%\)\.$/,
    /^ {2}Likeliest: /,
    /^ {2}Costly: G7 does not follow up the hit at C4\. \w+ had a better chance: \d+% against \d+%\.$/,
    /^ {2}Costly: The hits from C3 to C4 make a line, and D3 is not on it\./,
    /^Ann had 5 hits, where \d\.\d were expected\.$/,
    /^Worst, move \d: .* had a (better )?chance/,
    'Ann had more hits from turn 1 to the end.',
    /^ +1 +1 +2 +2 +3 +4 +5 {2}hits by Ann$/,
    'Ann fired too few shots for a skill score.',
    /^Lesson for Ann: Keep to a line of hits: after C3 and C4, you fired at D3/,
    /^Ann had good luck, with \d more hits/,
    /^Under rules like these, the computer's skill is about \d+ on easy/,
    /^Fleet of Ann\. Your fleet was harder to find than most: /,
  ]);
});

test('for a listener the summary comes first, and ships and moves only when asked for', async () => {
  const said = await script('--brief', '4; 1; mistakes; 7; fleets; done', folder);
  const [opening = ''] = said.slice(said.indexOf('Replay: ')).split('Review?');
  expectLines(opening, [/^Ann wins/, /^Lesson for Ann/]);
  expect(opening).not.toMatch(/Move \d|C3-C5|hits by/);
  expectLines(said, [
    'Review?',
    /^Costly, move 3: G7/,
    /^Move 7\. Ann fires at D3/,
    /^Ben's fleet: /,
  ]);
});

test('trying again judges the choice and not its luck, and shows no ship', async () => {
  // F6 holds a ship and C2 none.
  const said = await script('replay --try', 'c4; z9; f6; c2; show; done', folder);
  expectLines(said, [
    /^Try again 1 of 2: move 7, where Ann chose D3\.$/,
    ' 4 [ ][ ][x][ ][ ][ ][ ]',
    'C4 had been fired at already.',
    'Z9 is off the grid.',
    /^F6 does not follow up the hits at C3 and C4\./,
    /^Good shot\. C2 has a chance of \d+%\.$/,
    /^The shot in the game was D3\. The hits from C3 to C4 /,
    /^Try again 2 of 2: move 3/,
    'You got 0 of 2 right the first time.',
  ]);
  expect(said).not.toMatch(/C3-C5|F6-G6/);
});

test('a game on a real board is reviewed for its one shooter', async () => {
  const saves = scratchFolder();
  await script('advise --size 6 --fleet 2', 'A1 miss; C3 hit; F6 miss; C4 sunk', saves);
  const said = await script('replay', '', saves);
  expectLines(said, [/on a real board/, 'All sunk in 4 shots.', /^Lesson for /]);
  expect(said).not.toMatch(/No shots fired|aimed (better|about)|Fleet of|not revealed|habit/);
});

test('at a terminal, the end of a game tells the skill and the lesson', async () => {
  const args = [PROGRAM, ...NEW_GAME.split(' '), '--plain', '--saves', scratchFolder()];
  const terminal = onTerminal(process.execPath, args, { columns: 200, rows: 100 });
  await terminal.sees('place your');
  await terminal.press(`${MOVES.replaceAll('; ', '\r')}\r`, 'Game over');
  expect(terminal.text).toMatch(/skill score.*\nLesson for Ann: Keep to a line/);
});

test('Ctrl+C ends a long review before it is done', async () => {
  skipOnWindows(NO_SIGNALS);
  const saves = scratchFolder();
  const sweep = allCells({ width: 20, height: 20 }).slice(0, 130).map(formatCell);
  const moves = ['A20-E20; G20-K20; M20-P20; R20-T20', 'A20-E20; G20-K20; M20-P20; R20-T20'];
  const both = sweep.flatMap((cell) => [cell, cell]);
  await script('new --size 20 --fleet 5,5,4,3', [...moves, ...both, 'resign'].join('; '), saves);
  const program = new Piped(['replay', '--saves', saves]);
  await program.sees(/Reviewing: 0%/);
  program.child.kill('SIGINT');
  expect(await program.exited).toBe(0);
  expect(program.stdout).not.toContain('Replay:');
});
