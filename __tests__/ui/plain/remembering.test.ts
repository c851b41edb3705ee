import { expect, test } from '@jest/globals';
import { scratchFolder } from '../../support/program.js';
import { folderWith, libraryIn } from '../../support/saves.js';
import { expectLines, script } from '../../support/script.js';

const storedIn = (folder: string) => libraryIn(folder).settings.stored();
const HOST = 'host --listen 127.0.0.1 --port 0';

test('the first name typed into a form is kept, and a later one lasts for its game', async () => {
  const folder = scratchFolder();
  await script('', 'new; ; easy; ; ', folder);
  expect(storedIn(folder).name).toBeUndefined();
  await script('', 'challenge; ; Ann', folder);
  expect(await script(HOST, 'quit', folder)).toContain('hosted by Ann.');
  expect(await script('', 'new; ; ; Cy; ; home; new; ; ; ; ', folder)).toMatch(
    /: Cy vs Computer[^]*: Ann vs Computer/,
  );
});

test('flags last for one game', async () => {
  const folder = scratchFolder();
  const offer = await script('challenge --name Cy --rules tabletop', 'random', folder);
  const [line] = /accept BS\S+/.exec(offer)!;
  await script(`${line} --name Di`, 'quit', folder);
  await script(`${HOST} --names Ed --rules salvo`, 'quit', folder);
  const flags = 'new --names Ann,Ben --rules tabletop --vs hard --first 2 --placement random';
  await script(flags, 'resign; rematch; home', folder);
  expect(storedIn(folder)).toEqual({});
  expectLines(await script(flags, 'home; new; ; ; ; ; ', folder), [
    /: Player 1 vs Player 2\.$/,
    /^Classic: /,
  ]);
});

test.each([{ name1: 'Ann' }, { name1: 'Player 1', guest: 'Ann' }])(
  'a name that version 3 left in %j is kept, and can be taken back',
  async (setup) => {
    const folder = folderWith({ '.settings.json': JSON.stringify({ version: 1, setup }) });
    expect(await script('new', 'settings name Player 1', folder)).toContain(': Ann vs Player 2.');
    expect(await script('', 'new; ; ; ; ; ', folder)).toContain(': Player 1 vs Player 2.');
  },
);

test('the rare settings follow one more question, and a refusal stores nothing', async () => {
  const folder = scratchFolder();
  const answers = (relay: string) => `settings; Ann; ; ; ; ; ; yes; ; ; vi; rows; ; ${relay}; `;
  expect(await script('', answers('nonsense'), folder)).toContain('were not saved');
  expect(storedIn(folder)).toEqual({});
  expect(await script('--ascii', answers('127.0.0.1:1'), folder)).toContain('Settings saved.');
  expect(storedIn(folder)).toEqual({
    name: 'Ann',
    keys: 'vi',
    letters: 'rows',
    relay: '127.0.0.1:1',
  });
});

test("a setting by line takes the flag's word too, and outlasts the same flag", async () => {
  const folder = scratchFolder();
  await script('--brief', 'settings brief on; settings keys columns; settings theme pink', folder);
  expect(storedIn(folder)).toEqual({ brief: true, keys: 'columns' });
});
