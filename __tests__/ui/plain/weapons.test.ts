import { expect, test } from '@jest/globals';
import { CLASSIC_FLEETS } from '../../support/games.js';
import { run, scratchFolder } from '../../support/program.js';
import { script } from '../../support/script.js';

const PLACING = CLASSIC_FLEETS.flatMap((fleet) => fleet.split(' '));
const CHARGING = 'J1 J6 J2 I6 J3 H6 J4 G6 J5 F6 J6 E6'.split(' ');

const play = async (flags: string, lines: string[], folder = scratchFolder()) =>
  (await run([...flags.split(' '), '--saves', folder], lines)).stdout;

test('two people use weapons, and status, last, replay and stats tell of them', async () => {
  const folder = scratchFolder();
  const moves = [
    'bomb K1',
    'status',
    'bomb E7',
    'launch missile c10 up',
    'bomb A1',
    'last',
    'resign',
  ];
  const said = await play('new --rules arsenal', [...PLACING, ...CHARGING, ...moves], folder);
  expect(said).toContain('bomb E5: for 6 charge, fires at a cross');
  expect(said).toMatch(
    /K1 is off the grid[^]*\nCharge: 6, enough for a strike, a bomb or a missile\. Player 2 has 6\./,
  );
  expect(said).toContain(
    'Player 1 uses a bomb.\nPlayer 1 fires at E7: miss.\nPlayer 1 fires at E6: miss.',
  );
  expect(said).toMatch(
    /Player 2 uses a missile\.\n(Player 2 fires at C\d+: miss\.\n){6}Player 2 fires at C4: hit\.\nPlayer 1 to fire\. Charge: 0\./,
  );
  expect(said).toMatch(
    /A bomb takes 6 charge, and you have 0[^]*Player 1 uses a bomb\.\nPlayer 1 fires at E7, E6, F7/,
  );
  expect(await play('replay', [], folder)).toMatch(
    /Move 13\. Player 1 uses a bomb\..*(would have done more|save the charge|good use)/,
  );
  const [stats] = JSON.parse(await play('stats --json', [], folder));
  expect(stats.weapons).toMatchObject({
    uses: { strike: 0, bomb: 1, missile: 0 },
    meanChargeLeft: 0,
  });
});

test('brief mode names a weapon once it is paid for, and the hint suggests a move', async () => {
  const lines = [...CLASSIC_FLEETS[0].split(' '), 'A1', 'A10', 'B9', 'hint', 'strike B2 C3 D4'];
  const said = await play('new --rules arsenal --vs easy --seed 1 --brief', lines);
  expect(said).toMatch(/Strike ready\. Fire\?[^]*Best now: [^]*Player 1 uses a strike\./);
});

test('without the rule, a bomb and a strike are words for an ordinary shot', async () => {
  const said = await play('new --rules tabletop', [...PLACING, 'bomb E5', 'strike E6', 'status']);
  expect(said).toMatch(/Player 1 fires at E5: miss\.[^]*Player 2 fires at E6: miss\./);
  expect(said).not.toMatch(/uses a|charge/i);
});

test.each([
  ['advise --weapons', 'The adviser does not play with weapons'],
  ['advise --rules arsenal', 'The adviser does not play with weapons'],
  ['new --rules salvo --weapons', 'Weapons do not go with salvos'],
])('%s is refused', async (flags, reason) => {
  const { status, stderr } = await run([...flags.split(' '), '--saves', scratchFolder()]);
  expect([status, stderr]).toEqual([2, expect.stringContaining(reason)]);
});

test('with letters down the side, a ship that is typed as down is drawn down', async () => {
  const said = await script('new --vs easy --fleet 3,2 --letters rows', 'A1 down; E1 across');
  expect(said).toContain("Player 1's fleet: Destroyer A1-C1, Patrol Boat E1-E2.");
});
