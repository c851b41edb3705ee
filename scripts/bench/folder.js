import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { PseudoTerminal } from '../pseudo-terminal.js';
import { folderOfGames, game, newFolder } from './rig.js';

const SAVES = 10_000;
// Spread out, as at any one moment Node's exit may have to wait for its compiler, or may not.
const QUIT_AFTER_MS = [0, 100, 200, 300, 400, 500, 600, 700, 800];
const USAGE = ['--import', import.meta.resolve('./usage.js')];
const env = { USAGE_FILE: join(newFolder(), 'megabytes') };

/** For each screen: its command, what to click on or `first` to wait for and type, and what shows. */
const SCREENS = {
  home: { shows: 'New game' },
  daily: { words: ['daily'], shows: 'Daily' },
  calendar: { words: ['daily'], first: ['Daily', '6'], shows: 'Calendar' },
  'new, hard': { words: ['new', '--vs', 'hard'], shows: 'Battleship' },
  resume: { words: ['resume'], shows: 'Player 1' },
  review: { words: ['replay'], shows: 'Review' },
  records: { clicks: ['Records'], shows: '[Games]' },
  stats: { clicks: ['Records', 'Stats'], shows: '[Stats]' },
  campaign: { words: ['campaign'], shows: 'CAMPAIGN' },
  drill: { words: ['drill'], shows: 'Drill' },
  'plain home': { words: ['--plain'], shows: 'Home.' },
  'plain stats': {
    words: ['--plain'],
    first: ['Home.', 'stats\r'],
    shows: /Reading saves|No finished game/,
  },
};

async function open(folder, { words = [], clicks = [], first, shows }) {
  const terminal = new PseudoTerminal(process.execPath, [...USAGE, ...game(folder, ...words)], {
    env,
  });
  for (const text of clicks) {
    await terminal.sees(text);
    const row = terminal.lines.findIndex((line) => line.includes(text));
    terminal.click(terminal.lines[row].indexOf(text), row);
  }
  if (first) await terminal.sees(first[0]).then(() => terminal.send(first[1]));
  await terminal.sees(shows);
  return terminal;
}

/** From the launch to the screen, and from Ctrl+C so much later to the exit. */
async function visit(folder, screen, quitAfter) {
  const before = new Set(readdirSync(folder));
  const began = performance.now();
  const terminal = await open(folder, screen);
  const frame = performance.now() - began;
  await sleep(quitAfter);
  const pressed = performance.now();
  terminal.send('\x03');
  await terminal.exited;
  const quit = performance.now() - pressed;
  // The cache goes too.
  for (const name of readdirSync(folder).filter((one) => !before.has(one)))
    rmSync(join(folder, name), { recursive: true });
  return { frame, quit };
}

/** Every screen with 10,000 saves and no cache, beside the same with only the game that it needs. */
export async function benchFolder(report) {
  const large = folderOfGames(SAVES);
  // So that `hard` has something to study.
  for (let copy = SAVES - 100; copy < SAVES; copy++) {
    const file = join(large, `copy-${copy}.json`);
    writeFileSync(file, readFileSync(file, 'utf8').replace('"medium"', '"hard"'));
  }
  const [empty, single] = [newFolder(), newFolder()];
  cpSync(join(large, 'copy-10.json'), join(single, 'copy-10.json'));
  for (const [name, screen] of Object.entries(SCREENS)) {
    const small = ['resume', 'review', 'stats'].includes(name) ? single : empty;
    const [base, ours] = [[], []];
    for (const quitAfter of QUIT_AFTER_MS) {
      base.push(await visit(small, screen, quitAfter));
      ours.push(await visit(large, screen, quitAfter));
    }
    for (const [figure, label] of Object.entries({ frame: 'first frame', quit: 'Ctrl+C' })) {
      // Not the median, which would hide one long wait.
      const mean = (visits) => visits.reduce((sum, one) => sum + one[figure], 0) / visits.length;
      report.ratio(`${name}: ${label} (ms), to an empty folder`, mean(ours), mean(base), 2);
    }
  }
  for (const cache of ['no cache', 'the cache']) {
    const terminal = await open(large, SCREENS.stats);
    // The dots go when the last game is scored.
    while (!/skill: \d+ out of 100(?!…)/.test(terminal.text)) await sleep(200);
    terminal.send('\x03');
    await terminal.exited;
    const megabytes = Number(readFileSync(env.USAGE_FILE, 'utf8'));
    report.value(`stats to the end, with ${cache}: most memory (MB)`, megabytes, 200);
  }
}
