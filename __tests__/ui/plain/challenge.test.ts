import { expect, test } from '@jest/globals';
import { readdirSync } from 'node:fs';
import { Piped, run, scratchFolder } from '../../support/program.js';
import { fixture } from '../../support/saves.js';
import { expectLines, script } from '../../support/script.js';

const SMALL = '--size 5x5 --fleet 2 --shots single';
const codeIn = (text: string) => /^battleship accept (\w+)$/m.exec(text)![1];

/** Types the lines, waits for the text, and is killed with no warning. */
async function killedAt(text: RegExp, args: string, lines: string[], folder: string) {
  const program = new Piped([...args.split(' '), '--saves', folder]);
  program.send(...lines);
  await program.sees(text);
  await program.kill();
}

test('a battle travels in three lines, and a kill at each step loses nothing', async () => {
  const [ann, ben] = [scratchFolder(), scratchFolder()];
  await killedAt(/battleship accept/, `challenge --name Ann ${SMALL}`, ['A1-A2'], ann);
  const first = codeIn(await script('resume', '', ann));

  await killedAt(/E5: miss/, `accept ${first} --name Ben`, ['C3-D3', 'E5'], ben);
  const hunt = await script(`accept ${first.toLowerCase()}`, 'A1; A2; line', ben);
  expectLines(hunt, [
    "You sank Ann's fleet in 3 turns.",
    'Send Ann this line:',
    'Send Ann this line:',
  ]);

  await killedAt(/Ben fires at A1: hit/, `accept ${codeIn(hunt)}`, ['C3'], ann);
  const battle = await script(`accept ${codeIn(hunt)}`, 'D3; rematch; B1-B2', ann);
  expectLines(battle, [
    "Ann wins: Ben's fleet is sunk.",
    'Ann leads Ben 1-0.',
    'Send Ben this line:',
    'Send Ben this line:',
    /^battleship accept BS\w+ BS\w+$/,
  ]);

  await killedAt(/Ann wins/, `accept ${codeIn(battle)}`, [], ben);
  expectLines(await script(`accept ${codeIn(battle)}`, 'replay', ben), [
    'Ben fires at E5: miss.',
    'Ann fires at C3: hit.',
    "Ann wins: Ben's fleet is sunk.",
    'Ann leads Ben 1-0.',
    /^Replay: Ann vs Ben/,
  ]);
});

test('a challenge and its rematch go through empty folders', async () => {
  const elsewhere = (args: string, lines: string) => script(args, lines, scratchFolder());
  const offer = await elsewhere(`challenge --name Ann ${SMALL}`, 'A1-A2');
  const hunt = await elsewhere(`accept ${codeIn(offer)} --name Ben`, 'C3-D3; E5; A1; A2');
  const battle = await elsewhere(`accept ${codeIn(hunt)}`, 'C3; D3; rematch; B1-B2');
  expectLines(battle, ['This line is for Ann, so you are Ann in this game.']);
  const [, both] = /^battleship accept (\w+ \w+)$/m.exec(battle)!;
  expectLines(await elsewhere(`accept ${both}`, 'replay; next; C3-D3; B1; B2'), [
    'This line is for Ben, so you are Ben in this game.',
    "Ann wins: Ben's fleet is sunk.",
    'One more line is waiting in that message: a challenge. To go on, type next.',
    /^Replay: Ann vs Ben/,
    /^Ann has challenged you/,
    'Ben fires at B1: hit.',
    'Send Ann this line:',
  ]);
});

test.each([
  ['challenge --rules salvo', /cannot use salvo rules/],
  ['challenge --vs hard', /leave out --vs/],
  ['accept hello', /no challenge in that/],
  [`accept ${JSON.parse(fixture('challenge-1')).challenge.slice(0, 40)}`, /cut short/],
])('%s is refused, and saves nothing', async (words, cause) => {
  const folder = scratchFolder();
  expect(await run([...words.split(' '), '--saves', folder])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(cause),
  });
  expect(readdirSync(folder)).toEqual([]);
});

test('once a challenge is sent, help lists only what applies', async () => {
  const said = await script(`challenge --name Ann ${SMALL}`, 'A1-A2; help');
  const help = said.slice(said.indexOf('Type line to see it again'));
  expectLines(help, [/^home: /, /^line: /]);
  expect(help).not.toMatch(/places|fires|resign/);
});
