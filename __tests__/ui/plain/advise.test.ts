import { mkdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { describe, expect, test } from '@jest/globals';
import { Piped, run, scratchFolder } from '../../support/program.js';
import { HUDDLED, Referee } from '../../support/referee.js';

const TURN = /^(?:Advice: (.*)\.|All sunk in (\d+) shots\.|((?:Which|Where|No fleet) .*))\n/m;
const SEA_8 =
  'Battleship A1-D1, Destroyer F1-H1, Destroyer A3-A5, Destroyer C3-E3, Patrol Boat G3-G4, ' +
  'Patrol Boat C5-C6, Patrol Boat G8-H8';

const bare = ({ result }) => result;
const byName = ({ result, name }) => (name ? `${result} ${name}` : result);
const byLength = ({ result, length }) => (result === 'sunk' ? `sunk ${length}` : result);

test.each([
  ['', HUDDLED, byName, 1],
  ['--sinkings shown --expect uniform', HUDDLED, byLength, 1],
  ['--rules salvo --name-hits', HUDDLED, bare, 5],
  ['--rules sea-8 --shots 3', SEA_8, bare, 3],
])('advise %s sinks a whole fleet on true answers', async (flags, fleet, words, salvo) => {
  const referee = new Referee(fleet);
  const saves = ['--saves', scratchFolder()];
  const program = new Piped([
    ...saves,
    'advise',
    '--seed',
    '1',
    ...flags.split(' ').filter(Boolean),
  ]);
  let called: string[] = [];
  let last;
  for (let turn = await program.sees(TURN); !turn[2]; turn = await program.sees(TURN)) {
    const [, advice, , question] = turn;
    if (question) {
      expect(question).not.toContain('No fleet');
      program.send(`${last.name} ${last.place}`);
      continue;
    }
    const targets = [...advice.matchAll(/([A-Z]\d+) \(([<>]?\d+)%\)/g)];
    const cells = targets.map(([, cell]) => cell);
    for (const [, cell, chance] of targets) {
      expect(chance).not.toBe('0');
      if (chance === '100') expect(referee.hasShipAt(cell)).toBe(true);
      if (fleet === SEA_8) expect(referee.isBesideWreck(cell)).toBe(false);
    }
    if (referee.fired.length === 0) expect(cells).toHaveLength(salvo);
    // What is left of a salvo stays as it was called, but for a cell that it has proven empty.
    const kept = called.filter((cell) => !program.stdout.includes(`${cell} is now proven empty`));
    expect(cells.slice(0, kept.length)).toEqual(kept);
    called = referee.fired.length % salvo === 0 ? cells.slice(1) : kept.slice(1);
    program.send(words((last = referee.answer(cells[0]))));
  }
  const shots = referee.fired.length;
  expect(program.stdout).toContain(`All sunk in ${shots} shots.\n`);
  expect([referee.isBeaten, shots < 60]).toEqual([true, true]);
  const [listed] = JSON.parse((await run([...saves, 'list', '--json'])).stdout);
  expect(listed).toMatchObject({ kind: 'advice', status: 'finished', shots: [shots, 0] });
});

/** What is said between the opening advice and the farewell. */
async function said(lines: string[], flags = '', saves = scratchFolder()) {
  const args = ['--saves', saves, 'advise', '--seed', '1', ...flags.split(' ').filter(Boolean)];
  const { stdout } = await run(args, lines);
  return /^Advice: .*\n([^]*?)\n\n/m
    .exec(stdout)![1]
    .replace(/^Advice: .*/gm, 'Advice')
    .split('\n');
}

describe('people mistype', () => {
  test('a report that no fleet fits changes nothing, and names what a correction would mend', async () => {
    expect(
      await said(['A2 miss', 'J9 miss', 'B1 miss', 'A1 hit', 'B1 hit', 'A1 hit', '2']),
    ).toEqual([
      ...['Advice', 'Advice', 'Advice'],
      'No fleet fits that. If it is right, one of these answers is wrong: A2 miss, B1 miss.',
      ...['Corrected: B1 hit, not miss.', 'Advice', 'Advice'],
      expect.stringContaining('2 hits, 2 misses'),
      ...['1. A2 miss', '2. J9 miss', '3. B1 hit', '4. A1 hit'],
    ]);
  });

  test('a bare sunk asks only when several ships can be meant', async () => {
    const lines = ['A1 hit', 'B1 sunk', 'A9 hit', 'B9 hit', 'C9 sunk'];
    expect((await said(lines)).filter((line) => line.includes('?'))).toEqual([]);
    const asked = await said(['A9 hit', 'B9 hit', 'C9 sunk', 'yacht', '5', 'destroyer']);
    const question = 'Which ship sank at C9? Type Submarine/Destroyer (3) or Patrol Boat (2).';
    expect(asked.slice(2)).toEqual([
      'If your opponent will not say, type unknown.',
      ...[question, expect.stringContaining('"yacht" is no ship of this fleet.')],
      ...[question, 'That ship does not fit there.', question],
      'Ships left: Aircraft Carrier (5), Battleship (4), Submarine (3), Patrol Boat (2).',
      'Advice',
    ]);
  });

  test.each([
    ['unknown', /Patrol Boat \(2\)\. 1 of these sank/],
    ['cruiser', /Submarine \(3\), Patrol Boat \(2\)\.$/],
  ])('the question takes %s', async (answer, left) => {
    expect((await said(['A9 hit', 'B9 hit', 'C9 sunk', answer])).at(-2)).toMatch(left);
  });

  test('another report in place of the answer calls the first one off', async () => {
    const lines = await said(['A9 hit', 'B9 hit', 'C9 sunk', 'C9 hit', 'scores']);
    expect([lines[4], lines.at(-1)]).toEqual(['Nothing was reported.', '3. C9 hit']);
  });
});

test('a game started from home is resumed, replayed, and kept out of the stats', async () => {
  const saves = ['--saves', scratchFolder()];
  const started = await run(saves, ['advise', '', '', '', 'miss', 'hit']);
  const advice = started.stdout.match(/^Advice: .*/gm)!;
  expect([started.stdout.includes('Tabletop (named)'), advice.length]).toEqual([true, 3]);
  const resumed = await run([...saves, 'resume'], ['undo', 'undo', 'undo', 'A1 miss', 'resign']);
  expect(resumed.stdout.match(/^Advice: .*/gm)!.slice(0, 3)).toEqual(advice.toReversed());
  expect(resumed.stdout).toMatch(/There is nothing to undo\.[^]*Ended after 1 shot\./);
  expect((await run([...saves, 'list'])).stdout).toContain(
    'Advice, Tabletop (named), ended after 1 shot',
  );
  expect((await run([...saves, 'replay'])).stdout).toContain('fires at A1: miss.');
  expect(JSON.parse((await run([...saves, 'stats', '--json'])).stdout)).toEqual([]);
});

test('fleet gives a legal fleet, the same one again, and another by number', async () => {
  const [first, again, other] = await said(['fleet', 'fleet', 'fleet 2'], '--rules classic');
  expect([again === first, other === first]).toEqual([true, false]);
  const places = first.match(/[A-J]\d+-[A-J]\d+/g)!;
  const placed = await run(['--saves', scratchFolder(), 'new', '--vs', 'easy'], places);
  expect(placed.stdout).toContain('Player 1 to fire');
});

test('a report that cannot be saved brings no advice until a retry works', async () => {
  const folder = `${scratchFolder()}/saves`;
  mkdirSync(folder);
  const program = new Piped(['--saves', folder, 'advise']);
  await program.sees(TURN);
  renameSync(folder, `${folder}-away`);
  writeFileSync(folder, '');
  program.send('A1 hit');
  await program.sees(/type retry/);
  expect(program.stdout.match(/^Advice: /gm)).toHaveLength(1);
  rmSync(folder);
  renameSync(`${folder}-away`, folder);
  program.send('retry');
  expect((await program.sees(TURN))[1]).toMatch(/^(A2|B1) /);
});
