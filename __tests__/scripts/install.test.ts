import { execSync } from 'node:child_process';
import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { ROOT } from '../../scripts/dependencies.js';
import { cleanEnvironment } from '../../scripts/environment.js';
import { scratchFolder } from '../support/program.js';

const GAME = 'new --size 5x5 --fleet 1';
const MOVES = 'A1\nB2\nB2\n';

/** A copy with no build of its own, so that the `dist` that other tests are running stays put. */
function checkout() {
  const folder = scratchFolder();
  for (const name of [
    'package.json',
    'LICENSE',
    '.npmrc',
    'src',
    'scripts',
    'examples',
    'saves/.gitignore',
  ]) {
    cpSync(join(ROOT, name), join(folder, name), { recursive: true });
  }
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'), 'junction');
  return folder;
}

function shell(command: string, cwd: string, home: string, input = '') {
  const commands = process.platform === 'win32' ? home : join(home, 'bin');
  const env = cleanEnvironment({
    PATH: [commands, process.env.PATH].join(delimiter),
    HOME: home,
    LOCALAPPDATA: home,
    npm_config_offline: 'true',
    npm_config_update_notifier: 'false',
  });
  return execSync(command, { cwd, env, input, encoding: 'utf8', stdio: 'pipe' });
}

test('the packed program installs with no download, plays, and saves to the data folder', async () => {
  const [source, home] = [checkout(), scratchFolder()];
  const tarball = shell('npm pack --silent', source, home).trim();
  shell(`npm install --global --prefix "${home}" ./${tarball}`, source, home);
  const installed = () => readdirSync(home, { recursive: true, encoding: 'utf8' });
  const hasCodeCache = () => installed().some((path) => /program-.*\.cache$/.test(path));
  expect(hasCodeCache()).toBe(false);

  const output = shell(`battleship ${GAME}`, home, home, MOVES);

  expect(output).toContain("Player 1 wins: Player 2's fleet is sunk.");
  const [, id] = /Review it with: battleship replay (\S+)/.exec(output)!;
  while (!hasCodeCache()) await setTimeout(50);
  const files = installed();
  const dataFolder =
    /^(\.local\/share|Library\/Application Support)\/battleship\/|^battleship\\Data/;
  expect(files.filter((path) => path.endsWith(`${id}.json`))).toEqual([
    expect.stringMatching(dataFolder),
  ]);
  expect(files).toContainEqual(expect.stringMatching(/examples.bot\.mjs$/));
  const licenses = files.find((path) => path.endsWith('licenses.txt'))!;
  expect(readFileSync(join(home, licenses), 'utf8')).toMatch(/^lowdb .*\n\nMIT License/m);
  shell('battleship page game.html', home, home);
  expect(readFileSync(join(home, 'game.html'), 'utf8')).toContain('<title>Battleship</title>');
}, 120_000);

test('under npx the farewell gives a line that works without it', () => {
  const [source, home] = [checkout(), scratchFolder()];
  const tarball = shell('npm pack --silent', source, home).trim();
  const spec = JSON.stringify(`file:${join(source, tarball)}`);
  const output = shell(`npx -y ${spec} ${GAME}`, home, home, 'A1\nB2\n');

  const [, line] = /Resume it with: (.*)/.exec(output)!;

  expect(shell(line, home, home, 'B2\n')).toContain('Player 1 wins');
}, 120_000);

test('npm start builds, leaves piped input to the game, and saves in the clone', () => {
  const source = checkout();

  const output = shell(`npm start -- ${GAME}`, source, scratchFolder(), MOVES);

  expect(output).toContain("Player 1 wins: Player 2's fleet is sunk.");
  const [, id] = /Review it with: npm start -- replay (\S+)/.exec(output)!;
  expect(readdirSync(join(source, 'dist'))).not.toContain('page.html');
  expect(readdirSync(join(source, 'saves'))).toContain(`${id}.json`);
}, 120_000);

test("in a clone, a page that cannot be built is refused with the build's own error", () => {
  const source = checkout();
  writeFileSync(join(source, 'src', 'web', 'main.tsx'), "import './nowhere.js';");

  expect(() => shell('npm start -- page game.html', source, scratchFolder())).toThrow(
    /The page cannot be built:\n[^]*Could not resolve "\.\/nowhere\.js"/,
  );
}, 120_000);
