import { expect, test } from '@jest/globals';
import { Command, Option } from 'commander';
import { tidyArguments } from '../../src/cli/arguments.js';
import { run, scratchFolder } from '../support/program.js';

const program = new Command().option('--saves <dir>').option('--no-color').version('1');
program
  .command('new')
  .addOption(new Option('--vs <who>').choices(['easy', 'hard']))
  .option('--names <A,B>')
  .option('--name1 <name>')
  .option('--fleet <lengths>')
  .option('--size <WxH>');
program.command('resume [id]');

test.each([
  ['NEW --VS HARD', 'new --vs=hard'],
  ['New --Vs=Hard --No-Color', 'new --vs=hard --no-color'],
  ['new —vs “easy” -names Ann,BEN', 'new --vs=easy --names=Ann,BEN'],
  ['ＮＥＷ --vs Expert', 'new --vs=Expert'],
  ['HELP New', 'help new'],
  ['--HELP --Version -V', '--help --version -V'],
  ['-- new --vs easy', 'new --vs=easy'],
  ['--saves NEW -- NEW -- --vs easy', '--saves=NEW new --vs=easy'],
  ['new --names --VS', 'new --names=--VS'],
  ['new --fleet 5 4 3 hard', 'new --fleet=5 4 3 hard'],
  ['new --fleet=5, 4 --size 8 x 9', 'new --fleet=5, 4 --size=8 x 9'],
  ['new --size 8 9', 'new --size=8x9'],
  ['new --names Ann Ben —vs easy', 'new --names=Ann,Ben --vs=easy'],
  ['new --names Mary Ann, Ben', 'new --names=Mary Ann, Ben'],
  ['new --name1 Mary Ann', 'new --name1=Mary Ann'],
  ['new --vs', 'new --vs'],
  ['resume NEW', 'resume NEW'],
  ['resume -- -odd --VS', 'resume -- -odd --VS'],
])('%j is read as %j', (typed, tidy) => {
  expect(tidyArguments(program, typed.split(' ')).join(' ')).toBe(tidy);
});

test('the program takes its arguments that way', async () => {
  const args = [
    '--',
    'NEW',
    '--Vs',
    'HARD',
    '--RULES=Salvo',
    '--name1',
    'Lee, Ann',
    '--saves',
    scratchFolder(),
  ];
  expect((await run(args)).stdout).toMatch(/Lee, Ann vs Computer \(hard\)\.\nSalvo/);
});

test('a fleet and names may be typed as separate words', async () => {
  const words = 'new --fleet 5 4 3 --size 8 9 --names Ann Ben'.split(' ');
  const { stdout } = await run([...words, '--saves', scratchFolder()]);
  expect(stdout).toMatch(/Ann vs Ben\.\n.*8x9/);
});
