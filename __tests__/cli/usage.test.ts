import { spawnSync } from 'node:child_process';
import { closeSync, openSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, expect, test } from '@jest/globals';
import { PROGRAM } from '../../scripts/bundle.js';
import { shellWord } from '../../src/text/words.js';
import { settingOverrides } from '../../src/cli/environment.js';
import { Piped, run, scratchFolder } from '../support/program.js';
import { fixture, folderWith } from '../support/saves.js';

const realEnvironment = process.env;

afterEach(() => void (process.env = realEnvironment));

test.each([
  [['ship\x1b[2J'], 'There is no command "ship[2J". Use new, resume,'],
  [['new', '--rule\x07'], "Unknown option '--rule'"],
  [['list', 'all'], 'Too many arguments'],
  [['new', '--vs', 'expert'], 'See: battleship new --help'],
  [['new', '--rules', 'chess'], 'Allowed choices are classic, torpedo,'],
  [['new', '--seed', '1.5'], 'Use a whole number'],
  [['new', '--size', '27x5'], 'use 5 to 26 cells a side'],
  [['new', '--size', '5x5'], 'No placement was found'],
  [['new', '--names', 'A,B,C'], 'one or two names'],
  [['new', '--names', 'Ann, Ann'], 'Both players are called Ann'],
  [['new', '--saves', ''], 'Name a folder'],
])('%j is wrong usage, said in one line, and starts no game', async (args, cause) => {
  const folder = scratchFolder();
  const { status, stdout, stderr } = await run(args, [], { BATTLESHIP_SAVES: folder });
  expect([status, stdout, readdirSync(folder)]).toEqual([2, '', []]);
  expect(stderr).toContain(cause);
  expect(stderr).toMatch(/^[A-Z-]\P{Cc}+\n$/u);
});

test.each([
  ['--version', /^\d+\.\d+\.\d+\n$/],
  [
    '--help',
    /^Commands:\n {2}new [^]*\n\nFor people who write bots:\n {2}bench [^]* duel [^]* bot /m,
  ],
  ['new --help', /--rules <preset>[^]*--name-hits[^]*--saves <dir>/],
])('%s answers on standard output', async (args, answer) => {
  expect(await run(args.split(' '))).toEqual({
    status: 0,
    stdout: expect.stringMatching(answer),
    stderr: '',
  });
});

test('--saves goes before BATTLESHIP_SAVES, and the line to resume repeats it', async () => {
  const [flagged, named] = [join(scratchFolder(), 'my games'), scratchFolder()];
  const options = ['--ascii', '--no-color', '--theme', 'light', '--no-mouse', '--no-animation'];
  const { stdout } = await run(['--saves', flagged, 'new', ...options], ['random'], {
    BATTLESHIP_SAVES: named,
  });
  const [, id, saves] = /battleship resume (\S+) --saves (.*)/.exec(stdout)!;
  expect([saves, readdirSync(flagged), readdirSync(named)]).toEqual([
    `"${flagged}"`,
    [`${id}.json`],
    [],
  ]);

  await run(['new'], ['random'], { BATTLESHIP_SAVES: named });
  expect(readdirSync(named)).toHaveLength(1);
});

test('a game that is left before its first ship has no save, and no line to resume', async () => {
  const folder = scratchFolder();
  const { status, stdout } = await run(['new', '--saves', folder]);
  expect([status, readdirSync(folder)]).toEqual([0, []]);
  expect(stdout).toContain('Fair winds!');
  expect(stdout).not.toContain('battleship resume');
});

test('control characters from a flag, a line or a save are never printed', async () => {
  const folder = folderWith({
    'g.json': fixture('save-1-playing').replace('Zoë', '\\u001b[2J\\u009b'),
  });
  const args = [
    'new',
    '--placement',
    'random',
    '--names',
    'A\x1b]0;x\x07,\u202eB',
    '--saves',
    folder,
  ];
  const { stdout } = await run(args, ['\x1b[2J', 'scores \x1b[2J', 'home', '\x9b2J', 'saved', 'g']);
  expect(stdout).toMatch(/A\]0;x vs B\.[^]*\[2J vs 山田\./);
  expect(stdout.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Cf}]/u);
});

test('a settings file that cannot be used is named, and the command goes on', async () => {
  const { status, stderr } = await run(['new', '--saves', folderWith({ '.settings.json': '{' })]);
  expect([status, stderr]).toEqual([
    0,
    expect.stringMatching(/^Settings ignored: .*\.settings\.json is cut short/),
  ]);
});

test('a reader that goes away ends the program quietly', async () => {
  const program = new Piped(['--saves', scratchFolder()]);
  await program.sees(/Home/);
  program.child.stdout.destroy();
  program.send('help', 'help');
  expect([await program.exited, program.stderr]).toEqual([0, '']);
});

test('output that cannot be written is a failure', () => {
  const folder = folderWith({ output: '' });
  const readOnly = openSync(join(folder, 'output'), 'r');
  const args = [PROGRAM, 'list', '--json', '--saves', folder];
  const { status, stderr } = spawnSync(process.execPath, args, {
    stdio: ['ignore', readOnly, 'pipe'],
  });
  closeSync(readOnly);
  expect([status, String(stderr)]).toEqual([
    1,
    expect.stringMatching(/^The output cannot be written: .*\.\n$/),
  ]);
});

test.each([
  [{}, {}],
  [{ LANG: 'en_GB.UTF-8', NO_COLOR: '' }, {}],
  [{ LANG: 'C', LC_CTYPE: 'de_DE.utf8' }, {}],
  [{ LANG: 'en_GB.UTF-8', LC_ALL: 'C' }, { ascii: true }],
  [{ NO_COLOR: '0' }, { color: false }],
])('the environment %j overrides the settings %j', (environment, overrides) => {
  process.env = environment;
  expect(settingOverrides({ color: true, mouse: true, animation: true })).toEqual(overrides);
});

test.each(['resume', 'replay', 'resume nothing', 'new --rules chess', '--help'])(
  'under npx, the hint after "%s" is a line that works there',
  async (words) => {
    const npx = { npm_config_user_agent: 'npm/10.9.0' };
    const { stdout, stderr } = await run(
      [...words.split(' '), '--saves', scratchFolder()],
      [],
      npx,
    );
    expect((stderr || stdout).trim().split('\n').at(-1)).toContain(`: node ${shellWord(PROGRAM)} `);
  },
);
