import { expect, test } from '@jest/globals';
import { formatCell } from '../../../src/game/cell.js';
import { folderOf, peekingVolley, stageGame } from '../../support/campaign.js';
import { onlyGameIn } from '../../support/full-screen.js';
import { Piped, run, scratchFolder } from '../../support/program.js';
import { expectLines, script } from '../../support/script.js';

const json = async (folder: string) => JSON.parse(await script('campaign --json', '', folder));

/** Sinks the enemy without a miss, or fires so many volleys. */
async function fire(program: Piped, folder: string, volleys = Infinity) {
  while ((await program.sees(/ to fire\b|^Game over/m))[0] !== 'Game over' && volleys-- > 0) {
    program.send(peekingVolley(onlyGameIn(folder), 'ships').map(formatCell).join(' '));
  }
}

test('the first stage survives a kill, and its stars count once', async () => {
  const folder = scratchFolder();
  const first = new Piped(['campaign', '--saves', folder]);
  first.send('random');
  await fire(first, folder, 3);
  await first.kill();
  expect(first.stdout).toMatch(/^Stage 1: The Sleepy Patrol\n/);
  expectLines(first.stdout, [/^Forty Winks: "Halt/, /^Tip: To fire/, /^Tip: A hit!/]);

  const second = new Piped(['campaign', '--stage', '1', '--saves', folder]);
  await fire(second, folder);
  await second.kill();
  expect(second.stdout).toMatch(/Stage 2 is open\.\n.*Sailor!\n(.*\n){3}Stars: 3 of 3\nGame over/);

  expectLines(await script('resume', 'chart; stage 3; next; rumour', folder), [
    'Stars: 3 of 3',
    'Your rank is Sailor, with 3 of 36 stars.',
    'Stage 3 is not open yet. Win stage 2 to open it, or lose there 3 times.',
    'Stage 2: The Rock Pools',
    /^Rumour: Bess/,
    /^Rumour: Bess/,
  ]);
  const { stages, ...whole } = await json(folder);
  expect([whole, stages.length]).toEqual([{ rank: 'Sailor', stars: 3 }, 12]);
  expect(stages.slice(0, 3)).toEqual([
    { stage: 1, title: 'The Sleepy Patrol', open: true, stars: 3, wins: 1, losses: 0 },
    { stage: 2, title: 'The Rock Pools', open: true, stars: 0, wins: 0, losses: 0 },
    { stage: 3, title: 'The Fishing Grounds', open: false, stars: 0, wins: 0, losses: 0 },
  ]);
});

test('three losses open the next stage, and the second tells the habit', async () => {
  const again = 'rematch; random; resign';
  const said = await script(
    'campaign',
    `random; resign; ${again}; ${again}`,
    folderOf(stageGame(1)),
  );
  expectLines(said, [
    'Win to open the next stage. If you are stuck, it opens anyway after 2 more tries.',
    /^Behind the rumour: Bess lays her ships along the edges/,
    /^[.#]( [.#]){9}$/,
    'Win to open the next stage. If you are stuck, it opens anyway after 1 more try.',
    /^Stuck\? In the battle, type hint/,
    'Barnacle Bess admires your pluck, and lets you by. Stage 3 is open.',
  ]);
  expect(said).not.toContain('Stars:');
});

test('a hinted win at the last stage has one star, and the ending', async () => {
  const folder = folderOf(stageGame(12, { end: 'begun' }));
  const program = new Piped(['campaign', '--saves', folder]);
  await program.sees(/ to fire\b/);
  program.send('hint');
  await fire(program, folder);
  expectLines(program.stdout, [
    'A game with a hint earns only the first star.',
    'The Lamp Comes Home',
    /^Admiral Iron is moored/,
    'Stars: 1 of 3',
  ]);
});

test.each([
  ['campaign --stage 2', 'Win stage 1 to open it'],
  ['campaign --stage 13', 'The stages are 1 to 12.'],
  ['duel campaign:0 easy', 'campaign:1 to campaign:12'],
  ['duel campaign:1 campaign:2', 'different rules'],
  ['duel campaign:1 easy --rules salvo', 'rules of its own'],
])('%s is refused', async (words, cause) => {
  const { status, stderr } = await run([...words.split(' '), '--saves', scratchFolder()]);
  expect([status, stderr]).toEqual([2, expect.stringContaining(cause)]);
});

test("an enemy is a side in a duel, under its stage's rules", async () => {
  const report = JSON.parse(
    await script('duel campaign:1 medium --games 40 --threads 1 --json', ''),
  );
  expect(report).toMatchObject({ sides: ['campaign:1', 'medium'], forfeits: [0, 0] });
  expect(report.options).toContain('6x6');
  expect(report.wins[1]).toBeGreaterThan(30);
});

test('a stage is on the map, and no listing calls its rules custom', async () => {
  const folder = scratchFolder();
  const said = await script(
    'campaign',
    'random; resign; map; chart; home; stats; replays; 1',
    folder,
  );
  expectLines(said, [
    /^Your rank is/,
    /^Your rank is/,
    /^Player 1, Campaign \(--size/,
    /^Replay: .*, Campaign\.$/,
  ]);
  expect(said).not.toMatch(/Custom \d/);
});
