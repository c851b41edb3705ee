import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildProgram, PROGRAM } from './bundle.js';
import { ROOT } from './dependencies.js';
import { screenToSvg } from './screen-to-svg.js';

// Draws the pictures in the docs from the built game, played with a fixed seed.

const SHOTS = 'E5 C3 G7 B8 H2 D1 C1 F6 I9 A5 A6 A4 A7 J4 E8 F2 H3 G3';

await buildProgram();
const { KEY, PseudoTerminal } = await import('./pseudo-terminal.js');
const saves = mkdtempSync(join(tmpdir(), 'battleship-'));
const folder = join(ROOT, 'docs', 'pictures');
mkdirSync(folder, { recursive: true });

const start = (...args) =>
  new PseudoTerminal(process.execPath, [PROGRAM, '--saves', saves, '--no-animation', ...args]);

async function picture(terminal, name, keys, shown) {
  await terminal.press(keys, shown);
  writeFileSync(join(folder, `${name}.svg`), screenToSvg(terminal.screen));
}

const game = start('new', '--vs', 'hard', '--names', 'Ada', '--seed', '4');
await game.sees('0 of 5 placed');
const typed = SHOTS.split(' ').map((cell) => `1${cell}${KEY.enter}`);
const aim = KEY.right.repeat(8) + KEY.down.repeat(2);
await picture(game, 'battle', `xc${typed.join('')}${aim}`, 'Aim: I3');
await game.press(`${KEY.escape}${KEY.down}${KEY.enter}y`, 'Ada resigned');
await game.press('p', 'Lesson:');
await picture(game, 'replay', '\r', /Move (?!1 )\d+ of/);
await game.kill();

const home = start();
await picture(home, 'home', '', /Load previous game +Ada/);
await home.kill();
rmSync(saves, { recursive: true });
