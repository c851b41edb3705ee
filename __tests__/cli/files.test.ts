import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { join } from 'node:path';
import { expect, test } from '@jest/globals';
import { PROGRAM } from '../../scripts/bundle.js';
import { cleanEnvironment } from '../../scripts/environment.js';
import { parsePageAddress } from '../../src/text/page-address.js';
import { run, scratchFolder } from '../support/program.js';
import { fixture, folderWith } from '../support/saves.js';
import { expectLines, script } from '../support/script.js';
import { NO_MODES, skipOnWindows } from '../support/skip.js';

const { challenge } = JSON.parse(fixture('challenge-1'));

test('page writes one file of under 1.2 MB, with its licences and only the code of a line', async () => {
  const file = join(scratchFolder(), 'game.html');
  const line = `"><script>alert(1)</script> battleship accept ${challenge.toLowerCase()}`;
  expect(await run(['page', file, line])).toMatchObject({ status: 0, stderr: '' });
  const html = fs.readFileSync(file, 'utf8');
  expect(Buffer.byteLength(html)).toBeLessThan(1_200_000);
  expect(html.includes(`name="battleship-challenge" content="${challenge}" />`)).toBe(true);
  expect(html.includes('alert(1)')).toBe(false);
  for (const library of ['lowdb', 'react', 'react-dom'])
    expect(new RegExp(`^${library} [\\d.]+ \\(MIT\\)`, 'm').test(html)).toBe(true);
  expect(/^(ink|yoga-layout|@xterm\S+) \d/m.test(html)).toBe(false);
});

test('page --site writes a site, and overwrites nothing unasked', async () => {
  const site = join(scratchFolder(), 'site');
  const files = () => fs.readdirSync(site).sort();
  expect(await run(['page', '--site', site])).toMatchObject({ status: 0, stderr: '' });
  expect(files()).toEqual(['icon-192.png', 'icon-512.png', 'index.html', 'manifest.json', 'sw.js']);

  for (const name of files()) fs.rmSync(join(site, name));
  for (const name of ['notes.txt', 'sw.js']) fs.writeFileSync(join(site, name), 'mine');
  const refused = await run(['page', '--site', site]);
  expect(refused).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('already has sw.js'),
  });
  expect([files(), fs.readFileSync(join(site, 'sw.js'), 'utf8')]).toEqual([
    ['notes.txt', 'sw.js'],
    'mine',
  ]);
  expect(await run(['page', '--site', site, '--force'])).toMatchObject({ status: 0 });
  expect([files().length, fs.readFileSync(join(site, 'notes.txt'), 'utf8')]).toEqual([6, 'mine']);
});

test.each([
  [[], 2, 'Name a file'],
  [['game.html', '--site', 'site'], 2, 'Name a file'],
  [['--site', 'no/such/site'], 1, 'is in a folder that is not there'],
  [['--site', PROGRAM], 1, 'cannot be written'],
])('page %j is refused with status %i', async (words, status, cause) => {
  expect(await run(['page', ...words])).toMatchObject({
    status,
    stderr: expect.stringContaining(cause),
  });
});

test('page writes nothing for a damaged line', async () => {
  const folder = scratchFolder();
  const { status, stderr } = await run(['page', join(folder, 'game.html'), challenge.slice(0, -5)]);
  expect([status, fs.readdirSync(folder)]).toEqual([2, []]);
  expect(stderr).toContain('cut short');
});

test.each([
  ['a code', [challenge]],
  ['a whole line', ['battleship', 'accept', challenge]],
  ['a line in quotes', [`battleship accept ${challenge}`]],
])('page with %s and no file is wrong usage, and writes nothing', (_, words) => {
  const cwd = scratchFolder();
  const { status, stderr } = spawnSync(process.execPath, [PROGRAM, 'page', ...words], {
    cwd,
    encoding: 'utf8',
    env: cleanEnvironment({ BATTLESHIP_SAVES: cwd }),
  });
  expect([status, fs.readdirSync(cwd)]).toEqual([2, []]);
  expect(stderr).toContain('Name the file before the challenge');
});

test('export to a folder names the cause, even when forced', async () => {
  const folder = folderWith({ mine: 'precious' });
  expect(await run(['--saves', scratchFolder(), 'export', folder, '--force'])).toEqual({
    status: 1,
    stdout: '',
    stderr: `${folder} is a folder. Name a file to write.\n`,
  });
  expect(fs.readdirSync(folder)).toEqual(['mine']);
});

test('only its owner can read an export, also in place of a file that anyone could', async () => {
  skipOnWindows(NO_MODES);
  const folder = folderWith({ old: '' });
  fs.chmodSync(join(folder, 'old'), 0o644);
  const saves = folderWith({ 'a.json': fixture('save-1-playing') });
  for (const file of [join(folder, 'new'), join(folder, 'old')]) {
    expect(await run(['--saves', saves, 'export', file, '--force'])).toMatchObject({ status: 0 });
    expect(fs.statSync(file).mode & 0o777).toBe(0o600);
  }
});

test.each(['page', 'export'])('%s replaces a file only when forced', async (command) => {
  const file = join(folderWith({ mine: 'precious' }), 'mine');
  const args = ['--saves', scratchFolder(), command, file];
  expect(await run(args)).toMatchObject({ status: 1, stderr: expect.stringContaining('--force') });
  expect(fs.readFileSync(file, 'utf8')).toBe('precious');
  expect(await run([...args, '--force'])).toMatchObject({ status: 0 });
  expect(fs.readFileSync(file, 'utf8').startsWith('precious')).toBe(false);
});

test("what the command exports, plain mode's home imports", async () => {
  const file = join(scratchFolder(), 'my games.json');
  const saves = folderWith({ 'a.json': fixture('save-1-finished') });
  expect((await run(['--saves', saves, 'export', file])).stdout).toBe(
    `Exported 1 game to ${file}.\n`,
  );
  expectLines(await script('', `import; ${file}.gone; import; "${file}"`), [
    /gone cannot be imported: it is not there\.$/,
    'Imported 1 game: 1 new.',
  ]);
});

test('with the setting page a challenge is a link, and accept takes it', async () => {
  const saves = scratchFolder();
  await script('', 'settings page example.org/Games/BS0.html', saves);
  const [link] = /\S+#BS0\w+/.exec(await script('challenge --name Ann', 'random', saves))!;
  expect(link).toMatch(/^https:\/\/example\.org\/Games\/BS0\.html#BS0/);
  expect(await script(`accept ${link}`, 'quit')).toContain('Ann has challenged you.');
});

test('accept takes an item of a list as one argument, and not as a flag', async () => {
  const args = ['accept', `- battleship accept ${challenge}`, '--saves', scratchFolder()];
  expect(await run(args)).toEqual({
    status: 0,
    stdout: expect.stringContaining('has challenged you.'),
    stderr: '',
  });
});

test.each([
  [' None ', null],
  ['example.org', 'https://example.org/'],
  ['http://10.0.0.2:8000/a b.html#BS0OLD', 'http://10.0.0.2:8000/a%20b.html'],
  ['file:///shared/battleship.html', 'file:///shared/battleship.html'],
  ['battleship.html', undefined],
  ['./battleship.html', undefined],
  ['javascript:alert(1)', undefined],
])('the page address "%s" is %s', (typed, address) => {
  expect(parsePageAddress(typed)).toMatchObject(
    address === undefined ? { ok: false } : { value: address },
  );
});
