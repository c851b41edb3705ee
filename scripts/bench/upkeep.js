import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { URL } from 'node:url';
import { game, lap, newFolder, Timed } from './rig.js';

const KEYS = 10_000;
const PROBE = new URL('probe.js', import.meta.url).href;

/** What a running game holds on to: memory over many keys, and timers and output when left alone. */
export async function benchUpkeep(report) {
  const file = join(newFolder(), 'probe.json');
  const args = game(newFolder(), 'new', '--rules', 'torpedo', '--vs', 'hard');
  const program = new Timed(['--import', PROBE, ...args], { PROBE_FILE: file });
  const probe = async () => {
    program.process.kill('SIGUSR2');
    await program.next('probed');
    return JSON.parse(readFileSync(file, 'utf8'));
  };
  await program.next();

  // A shot, its splash and the computer's reply must all have run down by themselves.
  await program.press('\r');
  await sleep(3000);
  const before = program.chunks.length;
  await sleep(10_000);
  report.value('Idle: writes in 10 s', program.chunks.length - before, 0);
  report.value('Idle: timers running', (await probe()).timers, 0);

  const steps = lap(20);
  const memory = [];
  for (let key = 1; key <= KEYS; key++) {
    await program.press(steps[(key - 1) % steps.length].key);
    if (key % 500 === 0) memory.push((await probe()).megabytes);
  }
  await program.stop();
  report.value('Memory: most resident MB over 10,000 keys', Math.max(...memory), 170);
  // Peaks, since a single reading rises and falls with the garbage collector.
  const [early, late] = [memory.slice(0, 10), memory.slice(10)].map((half) => Math.max(...half));
  report.ratio('Memory in the last 5,000 keys (MB), to the first', late, early, 1.1);
}
