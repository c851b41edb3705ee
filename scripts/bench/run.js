import { cpus } from 'node:os';
import { buildProgram } from '../bundle.js';

await buildProgram();

// Only now: on a fresh clone the build is what installs their dependencies.
const parts = {
  advice: (await import('./advice.js')).benchAdvice,
  folder: (await import('./folder.js')).benchFolder,
  keys: (await import('./keys.js')).benchKeys,
  launch: (await import('./launch.js')).benchLaunch,
  page: (await import('./page.js')).benchPage,
  review: (await import('./review.js')).benchReview,
  saves: (await import('./saves.js')).benchSaves,
  skill: (await import('./skill.js')).benchSkill,
  upkeep: (await import('./upkeep.js')).benchUpkeep,
};

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts);
if (!chosen.every((name) => name in parts)) {
  console.error(`The parts of the benchmark are: ${Object.keys(parts).join(', ')}.`);
  process.exit(2);
}

function row(name, figures, value, most) {
  if (!(value <= most)) process.exitCode = 1;
  console.log(
    `${name.padEnd(54)}${figures.padEnd(28)}${value <= most ? 'within' : 'OVER'} ${most}`,
  );
}

const short = (value) => Number(value.toPrecision(3));
const report = {
  value: (name, value, most) => row(name, `${short(value)}`, value, most),
  ratio: (name, ours, base, most) =>
    row(name, `${short(ours)} / ${short(base)} = ${(ours / base).toFixed(2)}`, ours / base, most),
};

console.log(
  `Node ${process.version} on ${process.platform}, ${cpus().length} x ${cpus()[0].model}`,
);
for (const name of chosen) await parts[name](report);
