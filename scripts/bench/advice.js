import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { URL } from 'node:url';
import xterm from '@xterm/headless';
import { game, lap, newFolder, percentile, Timed } from './rig.js';

const REPORTS = 200;
// Far less than it takes to call a shot across a table and hear the answer.
const ASKING_MS = 400;
const GIVE_UP_MS = 60_000;
const ADVICE = /Fire at (\w+)/;
const FLEETS = [
  'A1 B1 C1 D1 E1, J3 J4 J5 J6, C5 C6 C7, F9 G9 H9, E4 F4',
  'C3 D3 E3 F3 G3, C4 D4 E4 F4, G4 G5 G6, D5 E5 F5, H3 I3',
  'B10 C10 D10 E10 F10, A2 A3 A4 A5, H1 I1 J1, G5 G6 G7, J9 J10',
].map((fleet) => fleet.split(', ').map((ship) => ship.split(' ')));
const VAST = '--size 26x26 --fleet 5,5,5,5,4,4,4,4,3,3,3,3,3,3,2,2,2,2,2,2';
const SALVOS = 12;
const PROBE = new URL('probe.js', import.meta.url).href;

const open = (words) => game(newFolder(), '--no-animation', ...words.split(' '));

/** A timed program whose screen can be read, between the measurements. */
class Watched extends Timed {
  text = '';
  #screen = new xterm.Terminal({ cols: 80, rows: 24, allowProposedApi: true });
  #read = 0;

  /** Pauses as a person would, as often as it takes for the screen to match. */
  async sees(pattern) {
    const giveUpAt = performance.now() + GIVE_UP_MS;
    do {
      if (performance.now() > giveUpAt) throw new Error(`Gave up on ${pattern}:\n${this.text}`);
      await sleep(ASKING_MS);
      const fresh = this.chunks.slice(this.#read).map((chunk) => chunk.text);
      this.#read += fresh.length;
      await new Promise((resolve) => this.#screen.write(fresh.join(''), resolve));
      const { active } = this.#screen.buffer;
      const line = (_, row) => active.getLine(active.baseY + row).translateToString();
      this.text = Array.from({ length: 24 }, line).join('\n');
    } while (!pattern.test(this.text));
    return pattern.exec(this.text);
  }

  /** Gives the time from the keys to the last of what they draw. An idle game draws nothing. */
  async settle(keys, pattern) {
    const sent = performance.now();
    await this.press(keys);
    await this.sees(pattern);
    return this.chunks.at(-1).at - sent;
  }
}

/** Whole advised games. Yields the time from each report's last key to the next advice. */
async function* reports() {
  for (let seed = 0; ; seed++) {
    const program = new Watched(open(`advise --seed ${seed}`));
    const fired = new Set();
    try {
      await program.sees(ADVICE);
      while (!program.text.includes('All sunk')) {
        const [, cell] = ADVICE.exec(program.text);
        fired.add(cell);
        const ship = FLEETS[seed % FLEETS.length].find((cells) => cells.includes(cell));
        const key = !ship ? '1' : ship.every((part) => fired.has(part)) ? '3' : '2';
        const next = `Fire at (?!${cell} )|All sunk`;
        const time = await program.settle(key, new RegExp(`${next}|Which ship`));
        const isAsked = program.text.includes('Which ship');
        yield isAsked ? await program.settle(`${ship.length}`, new RegExp(next)) : time;
      }
    } finally {
      await program.stop();
    }
  }
}

/** Battles between two people. Yields the time from each Enter to its result. */
async function* shots() {
  for (let seed = 0; ; seed++) {
    const program = new Watched(open(`new --rules tabletop --placement random --seed ${seed}`));
    try {
      await program.sees(/to fire/);
      for (let shot = 0; shot < 50; shot++) {
        const at = (Math.floor(shot / 2) * 37) % 100;
        const cell = `${'ABCDEFGHIJ'[at % 10]}${Math.floor(at / 10) + 1}`;
        await program.settle(`1${cell}`, new RegExp(`at: ${cell}`));
        yield await program.settle('\r', /to fire/);
      }
    } finally {
      await program.stop();
    }
  }
}

/** Arrow keys on the largest grid, while `hard` works out a salvo of 20. */
async function keysBesideComputer() {
  const file = join(newFolder(), 'probe.json');
  const args = open(`new --rules salvo --placement random --vs hard --seed 1 ${VAST}`);
  const program = new Watched(['--import', PROBE, ...args], { PROBE_FILE: file });
  const times = { keys: [], salvos: [], megabytes: [] };
  for (let row = 1; row <= SALVOS; row++) {
    const [, size] = await program.sees(/to fire.* of (\d+) marked/);
    const cells = Array.from({ length: size }, (_, col) => String.fromCharCode(65 + col) + row);
    await program.settle(`1${cells.join(' ')}`, new RegExp(`${cells.at(-1)}_`));
    times.salvos.push(await program.press('\r'));
    for (const { key } of lap(4)) times.keys.push(await program.press(key));
    await program.sees(/to fire/);
    program.process.kill('SIGUSR2');
    await program.next('probed');
    times.megabytes.push(JSON.parse(readFileSync(file, 'utf8')).megabytes);
  }
  await program.stop();
  return times;
}

export async function benchAdvice(report) {
  // By turns, so that the machine's moods fall on both alike.
  const sources = [reports(), shots()];
  const times = [[], []];
  for (let round = 0; round < REPORTS; round++) {
    for (const [at, source] of sources.entries()) times[at].push((await source.next()).value);
  }
  await Promise.all(sources.map((source) => source.return()));
  for (const share of [0.5, 0.99]) {
    const [advice, shot] = times.map((all) => percentile(all, share));
    report.ratio(`Advice after a report, p${share * 100} (ms), to a shot`, advice, shot, 2);
  }
  const { keys, salvos, megabytes } = await keysBesideComputer();
  // A key may wait while the computer's salvo is saved and drawn, but not while it is chosen.
  const [key, salvo] = [keys, salvos].map((all) => percentile(all, 0.99));
  report.ratio('Key as hard aims, 26x26, p99 (ms), to a salvo', key, salvo, 2);
  report.value('Memory: most resident MB in that game', Math.max(...megabytes), 170);
}
