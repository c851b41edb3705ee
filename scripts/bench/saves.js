import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROGRAM } from '../bundle.js';
import { cleanEnvironment } from '../environment.js';
import { PseudoTerminal } from '../pseudo-terminal.js';
import { release } from './releases.js';
import { medians, newFolder, folderOfGames } from './rig.js';

const USAGE = ['--import', import.meta.resolve('./usage.js')];
const env = { USAGE_FILE: join(newFolder(), 'megabytes') };

function command(words) {
  return (program, folder) => {
    const began = performance.now();
    execFileSync(process.execPath, [...USAGE, program, '--saves', folder, words], {
      env: cleanEnvironment(env),
      maxBuffer: Infinity,
    });
    return performance.now() - began;
  };
}

/** From the click on home's entry until the list is whole. */
async function recordsScreen(program, folder, count) {
  const terminal = new PseudoTerminal(process.execPath, [...USAGE, program, '--saves', folder], {
    env,
  });
  await terminal.sees('Computer');
  const entry = program === PROGRAM ? 'Records' : 'Saved games';
  const row = terminal.lines.findIndex((line) => line.includes(entry));
  const began = performance.now();
  terminal.click(terminal.lines[row].indexOf(entry), row);
  // A single wait would give up on the first release.
  while (!terminal.text.includes(`1 of ${count}`)) {
    const shown = terminal.text;
    await terminal.until(() => terminal.text !== shown);
  }
  const time = performance.now() - began;
  terminal.send('q');
  await terminal.exited;
  return time;
}

/** The second time, beside the first release, on finished `classic` games that it played. */
export async function benchSaves(report) {
  const old = release(1);
  const measures = {
    list: command('list'),
    stats: command('stats'),
    Records: recordsScreen,
  };
  for (const [count, rounds, most] of [
    [1000, 5, 1 / 4],
    [10_000, 1, 1 / 8],
  ]) {
    const folder = folderOfGames(count, old);
    measures.stats(PROGRAM, folder);
    for (const [name, measure] of Object.entries(measures)) {
      const { base, ours } = await medians(rounds, {
        base: () => measure(old, folder, count),
        ours: () => measure(PROGRAM, folder, count),
      });
      const megabytes = Number(readFileSync(env.USAGE_FILE, 'utf8'));
      report.ratio(`${name}, ${count} saves (ms), to the first release`, ours, base, most);
      report.value(`${name}, ${count} saves, most memory (MB)`, megabytes, 200);
    }
  }
}
