import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROGRAM } from '../bundle.js';
import { release } from './releases.js';
import { medians, newFolder } from './rig.js';

const LARGE = '--rules tabletop --size 26 --fleet 8,8,7,7,6,6,5,5,5,4,4,4,3,3,3,3,2,2,2,2';

function run(program, folder, words, lines = []) {
  const args = [program, '--saves', folder, ...words.split(' ')];
  return execFileSync(process.execPath, args, { input: lines.join('\n'), maxBuffer: 2 ** 26 });
}

/** A player who pays no heed to hits, and so leaves many open, against `medium`. */
function scattered(old, folder, rules, side) {
  const cells = Array.from({ length: side ** 2 }, (_, at) => (at * 37) % side ** 2).map(
    (at) => `${String.fromCharCode(65 + (at % side))}${Math.floor(at / side) + 1}`,
  );
  run(old, folder, `new ${rules} --vs medium --seed 1`, ['random', ...cells]);
}

/** Two people, who fire as `medium` and `hard` did at the same two fleets. One shot a turn. */
function careful(old, folder, rules) {
  const [first, second] = ['medium', 'hard'].map((level, seed) => {
    const file = join(newFolder(), 'trace');
    run(old, folder, `bench ${rules} --level ${level} --games 1 --seed ${seed} --trace ${file}`);
    return JSON.parse(readFileSync(file, 'utf8'));
  });
  const turns = Math.min(first.shots.length, second.shots.length);
  const shots = first.shots.slice(0, turns).flatMap((cell, turn) => [cell, second.shots[turn]]);
  run(old, folder, `new ${rules}`, [...second.fleet, ...first.fleet, ...shots]);
}

/** Without its seed the coach allows for how people hide, as in a real game, which takes longer. */
function unseed(folder) {
  for (const name of readdirSync(folder).filter((one) => one.endsWith('.json'))) {
    const file = join(folder, name);
    writeFileSync(file, JSON.stringify({ ...JSON.parse(readFileSync(file, 'utf8')), seed: null }));
  }
}

/** `battleship replay` from launch to exit, beside the first release on the same save. */
export async function benchReview(report) {
  const old = release(1);
  for (const [name, play, rules, side, rounds, most] of [
    ['classic', scattered, '--rules classic', 10, 5, 1],
    ['26x26, scattered shots', scattered, LARGE, 26, 1, 0.25],
    ['26x26, careful shots', careful, LARGE, 26, 1, 0.25],
  ]) {
    const folder = newFolder();
    play(old, folder, rules, side);
    unseed(folder);
    const timed = (program) => () => {
      const began = performance.now();
      run(program, folder, 'replay');
      return performance.now() - began;
    };
    const { ours, base } = await medians(rounds, { ours: timed(PROGRAM), base: timed(old) });
    report.ratio(`Review, ${name} (ms), to 1.0`, ours, base, most);
  }
}
