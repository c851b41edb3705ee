import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildProgram, PROGRAM } from './bundle.js';
import { ROOT } from './dependencies.js';
import { screenToSvg } from './screen-to-svg.js';

// Draws the pictures in the docs from the built game, played with a fixed seed.

const SHOTS = 'C3 E5 E4 E3 H2 B8 A5 J4 A4 A6 A7 A8 C1 I9 G7 G6';

await buildProgram();
const { KEY, PseudoTerminal } = await import('./pseudo-terminal.js');
const saves = mkdtempSync(join(tmpdir(), 'battleship-'));
const folder = join(ROOT, 'docs', 'pictures');
mkdirSync(folder, { recursive: true });

const start = (words) =>
  new PseudoTerminal(process.execPath, [
    PROGRAM,
    '--saves',
    saves,
    '--no-animation',
    ...words.split(' ').filter(Boolean),
  ]);

async function picture(terminal, name, keys, shown) {
  await terminal.press(keys, shown);
  writeFileSync(join(folder, `${name}.svg`), screenToSvg(terminal.screen));
}

const game = start('new --vs hard --names Ada --seed 4');
await game.sees('0 of 5 placed');
const typed = SHOTS.split(' ').map((cell) => cell + KEY.enter);
await picture(game, 'battle', `x5${typed.join('')}${KEY.down.repeat(2)}`, 'Aim: G8');
game.resize(160, 45);
await picture(game, 'large-battle', '', 'BATTLESHIP');
await game.press(KEY.escape, 'Resign');
await game.press(`${KEY.down}${KEY.enter}y`, 'Ada resigned');
await game.kill();

const review = start('replay');
await review.sees('out of 100');
await picture(review, 'review', '1\t', /Move (?!1 )\d+ of/);
await review.kill();

const home = start('');
await picture(home, 'home', '', /Load previous game +Ada/);
await home.kill();
rmSync(saves, { recursive: true });
