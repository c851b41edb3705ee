import { expect, test } from '@jest/globals';
import { run } from '../support/program.js';
import { fixture, folderWith } from '../support/saves.js';

const DAMAGE = 'The save bad.json is damaged: it is empty. It was left untouched.';
const MODES = ['campaign', 'daily', 'voyage'];

const runBeside = (files: Record<string, string>, words: string) =>
  run([...words.split(' '), '--saves', folderWith(files)]);

test.each([...MODES, 'stats'])('%s names a damaged save, and goes on', async (command) => {
  const warned = { status: 0, stderr: `Not counted: ${DAMAGE}\n` };
  expect(await runBeside({ 'bad.json': '' }, command)).toMatchObject(warned);
  const { stdout, ...ended } = await runBeside({ 'bad.json': '' }, `${command} --json`);
  expect(ended).toEqual(warned);
  expect(stdout).toBe((await runBeside({}, `${command} --json`)).stdout);
});

test.each(MODES)('%s says nothing of a mere copy', async (command) => {
  const save = fixture('save-4-voyage');
  const ended = await runBeside({ 'one.json': save, 'two.json': save }, `${command} --json`);
  expect(ended).toMatchObject({ status: 0, stderr: '' });
});

test("a date's own damaged save stops the daily, and is named once", async () => {
  expect(await runBeside({ 'daily-2020-01-01.json': '' }, 'daily --date 2020-01-01')).toEqual({
    status: 1,
    stdout: '',
    stderr: `${DAMAGE.replace('bad', 'daily-2020-01-01')}\n`,
  });
});
