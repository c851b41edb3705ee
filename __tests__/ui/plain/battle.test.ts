import { describe, expect, test } from '@jest/globals';
import { parseCommand } from '../../../src/ui/plain/commands.js';
import { onlyGameIn } from '../../support/full-screen.js';
import { CLASSIC_FLEETS } from '../../support/games.js';
import { Piped, run, scratchFolder } from '../../support/program.js';
import { expectLines, script } from '../../support/script.js';

const SMALL = 'new --size 7x7 --fleet 3,2';
const PLACED = 'A1-A3; C3-C4; G1-G3; E5-E6';
const MENU = 'Type a position, or: 1 launch torpedo, 2 scores, 3 boards, 4 quit';

test('the sentences that scripts rely on, each followed by the prompt', async () => {
  const output = await script(
    `${SMALL} --turns 1 --out-of-turns forfeit`,
    `${PLACED}; B7; C3; C4; D1`,
  );
  expect(output).toContain(
    [
      `Player 1 to fire (1 turn left). ${MENU}`,
      'Player 1 fires at B7: miss.',
      `Player 2 to fire (1 turn left). ${MENU}`,
      'Player 2 fires at C3: hit.',
      `Player 2 to fire (1 turn left). ${MENU}`,
      'Player 2 fires at C4: hit. You sank a ship! (Patrol Boat)',
      "Player 1's Patrol Boat went down at C3-C4.",
      `Player 2 to fire (1 turn left). ${MENU}`,
      'Player 2 fires at D1: miss.',
      'Player 2 wins: Player 1 ran out of turns.',
      "Player 1's fleet: Destroyer A1-A3, Patrol Boat C3-C4 (sunk).",
      "Player 2's fleet: Destroyer G1-G3, Patrol Boat E5-E6.",
    ].join('\n'),
  );
});

test('a race is drawn on equal hits, and its rematch goes to more hits', async () => {
  const output = await script(
    `${SMALL} --turns 1 --shots single`,
    `${PLACED}; B7; B7; B6; rematch; ${PLACED}; A1; A1`,
  );
  expectLines(output, [
    'A draw: 0 hits each.',
    'The game is over.',
    'Player 2 fires at A1: hit.',
    'Player 2 wins: 1 hit to 0.',
  ]);
});

test('a refused line gets its reason and changes nothing', async () => {
  const folder = scratchFolder();
  const refused = [
    'g1',
    'H1',
    'A0',
    'B',
    'A1 A2',
    '\x1b[31m',
    `${' '.repeat(9998)}B10`,
    '2 a',
    'rematch',
    'replay',
    'hint',
  ];
  const lines = [...PLACED.split('; '), 'G1', ...refused];
  const { stdout } = await run([...SMALL.split(' '), '--names', 'A,B', '--saves', folder], lines);
  expectLines(stdout, [
    'G1 has already been fired at. Pick another cell.',
    'H1 is off the grid, which runs from A1 to G7.',
    'A0 is off the grid, which runs from A1 to G7.',
    '"B" is not a position. Type a letter and a number, like B7.',
    'Fire at one position, like B7, not at 2.',
    /^"\[31m" is not a position/,
    /^"B1\.\.\." is not a position/,
    'That could be a cell or a player. Type a2 or scores a.',
    'A rematch must wait until the game is over.',
    'A replay must wait until the game is over.',
    /^Hints are for/,
  ]);
  expect(onlyGameIn(folder)).toMatchObject({
    record: { hinted: false },
    game: { turn: 0, volleys: [{}] },
  });
});

test('the menu launches, and shows scores and boards', async () => {
  const asked =
    '1; Z9; b 7; launch C3; 1 C4; 1; ; 2; 1; scores player2; scores 3; 3; Ben; help; 4; D1';
  const output = await script(`${SMALL} --names Ann,Ben`, `${PLACED}; ${asked}`);
  const launch = 'Launch a torpedo: type a position, like B7.';
  expectLines(output, [
    ...[launch, /^Z9 is off the grid/, launch, 'Ann fires at B7: miss.'],
    ...['Ben fires at C3: hit.', /^Ben fires at C4/, launch, `Ben to fire. ${MENU}`],
    'Which player? Type 1 for Ann or 2 for Ben.',
    ...['Scores for Ann: 0 hits, 1 miss, accuracy 0%, 0 of 2 ships sunk.', '1. B7 miss'],
    ...[/^Scores for Ben: 2 hits/, '1. C3 hit', '2. C4 hit (sank Patrol Boat)'],
    /^There is no such player/,
    ...['    A  B  C  D  E  F  G', ' 3 [ ][ ][x][ ][ ][ ][ ]', ' 7 [ ][ ][ ][ ][ ][ ][ ]'],
    ...[/^Rules: a 7x7/, /^resign: /, /^~~~~/, /^Game saved/],
  ]);
  expect(output).not.toContain('D1');
});

test('a salvo is called on one line, refused whole, and answered together', async () => {
  const lines = `${PLACED}; E5; E5 e5; E5 H1; E5, E6; A1 A2; B1; boards 2; resign`;
  expectLines(await script(`${SMALL} --shots salvo --name-hits`, lines), [
    /^Player 1 to fire. Type 2 positions on one line/,
    ...['This salvo takes 2 shots, not 1.', 'E5 is in the salvo twice.', /^H1 is off the grid/],
    ...['Player 1 fires at E5: hit. (Patrol Boat)', /^Player 1 fires at E6: hit. You sank/],
    ...[`Player 2 to fire. ${MENU}`, /^Fire at one position/, ' 1 [ ][0][ ][ ][ ][ ][ ]'],
    'Player 2 wins: Player 1 resigned.',
  ]);
});

describe('placing', () => {
  test('takes each form, refuses with the reason, and resumes half done', async () => {
    const folder = scratchFolder();
    const lines =
      'undo; J7 down; A1 down; B2 across; A3-D3; A1-B2; C1-C6; B7; j10-i10; undo; J9 J10';
    expectLines(await script('new --vs easy', lines, folder), [
      'No ship is placed yet.',
      'The Aircraft Carrier would run off the grid.',
      'The Battleship would touch the Aircraft Carrier: leave a gap.',
      'The Battleship would overlap the Aircraft Carrier.',
      /^That is not a place for a ship/,
      /^No unplaced ship is 6 cells long/,
      /^No unplaced ship is 1 cell long/,
      'Took back the Patrol Boat.',
    ]);
    expectLines(await script('resume', 'C1 across; random; hint', folder), [
      /^Player 1, place your Battleship \(4 cells\)/,
      /^Player 1's fleet: Aircraft Carrier A1-A5, Battleship C1-F1, .*Patrol Boat J9-J10\.$/,
      /^Where ships are likely/,
      /^Likeliest/,
    ]);
    expect(onlyGameIn(folder).record).toMatchObject({ hinted: true });
  });

  test('for two people, what is printed does not depend on where the ships lie', async () => {
    const [one, another] = await Promise.all(
      [CLASSIC_FLEETS, CLASSIC_FLEETS.toReversed()].map(async (fleets) => {
        const placed = fleets.join(' ').split(' ').join('; fleet; ');
        const output = await script('new', `${placed}; B7; D6; fleet; boards 1; scores 2; help`);
        return output.replaceAll(/\d{8}-\w+|--saves .*/g, '');
      }),
    );
    expect(one).toContain('Player 2 fires at D6: miss.');
    expect(one).toBe(another);
  });
});

test('input may have a byte order mark, any line ends, and none at its end', async () => {
  const program = new Piped(['new', '--size', '5', '--fleet', '1', '--saves', scratchFolder()]);
  program.child.stdin.end('\ufeffA1\r\nB2\r\n\r\nC3\rA1');
  expect(await program.exited).toBe(0);
  expectLines(program.stdout, ['Player 1 fires at C3: miss.', /^Player 2 wins/]);
});

test.each([
  ['1 launch torpedo', { name: 'launch', rest: '' }],
  ['Launch torpedo B7', { name: 'launch', rest: 'b7' }],
  ['2 scores', { name: 'scores', rest: '' }],
  ['scores Torpedo Joe', { name: 'scores', rest: 'torpedo joe' }],
  ['4 quit', { name: 'quit', rest: '' }],
  ['q 4', null],
  ['3 b', null],
  ['resign now', null],
  ['constructor', null],
])('%j as a command is %j', (line, command) => expect(parseCommand(line)).toEqual(command));

test('a command typed in place of an answer is obeyed, as the mode would have it', async () => {
  const battle = await script(SMALL, `${PLACED}; scores; last; boards; nobody; scores; quit; A1`);
  expectLines(battle, ['No shot has been fired yet.', /^There is no such player/]);
  expect(battle).not.toContain('fires at');
  expectLines(await script('daily', '1; fleet; 1; share'), [
    'You have no fleet in the daily challenge: nobody fires back.',
    'There is nothing to share until the game is over.',
  ]);
});

test('last fleet lays the fleet of your last game under the same rules', async () => {
  const folder = scratchFolder();
  const play = (args: string, lines: string) => script(`${args} --vs easy`, lines, folder);
  expect(await play(SMALL, 'last fleet; A1-A3; C3-C4')).toContain('None of your games');
  expect(await play(`${SMALL} --shots single`, 'last fleet')).toContain('None of your games');
  expect(await play(`${SMALL} --names Ben`, 'last fleet')).toContain('None of your games');
  expect(await play(SMALL, 'Last fleet')).toContain('Destroyer A1-A3, Patrol Boat C3-C4');
});
