// Whether the choice of weapon matters, against the same uniform fleets. About 20 minutes.
import { importBundled } from './import-bundled.js';

const GAMES = 5000;
const SEED = 2026;
// One game in so many is played under `tabletop` too, to compare the times.
const TIMED_EVERY = 10;

const { play, Distribution, WEAPONS } = await importBundled('scripts/bench/weapon-games.js');
const turns = new Distribution();
const held = WEAPONS.map((weapon) => ({ weapon, more: new Distribution(), uses: 0 }));
const times = { arsenal: { ms: 0, moves: 0 }, tabletop: { ms: 0, moves: 0 } };

function timed(preset, number) {
  const { volleys, ms } = play(preset, SEED, number);
  times[preset].ms += ms;
  times[preset].moves += volleys.length;
  return volleys;
}

const withError = (figures) =>
  `${figures.mean().toFixed(2)} ± ${figures.standardError().toFixed(2)}`;

function report(games) {
  const allUses = held.reduce((sum, { uses }) => sum + uses, 0);
  console.log(`After ${games} games, hard needs ${withError(turns)} turns.`);
  for (const { weapon, more, uses } of held) {
    const share = ((100 * uses) / allUses).toFixed(1);
    console.log(`  ${weapon}: ${share}% of uses; held to it, ${withError(more)} more turns`);
  }
  const [ours, base] = Object.values(times).map(({ ms, moves }) => ms / moves);
  console.log(`  CPU ms a move: ${ours.toFixed(2)}, and ${base.toFixed(2)} under tabletop`);
}

for (let number = 0; number < GAMES; number++) {
  const volleys = timed('arsenal', number);
  if (number % TIMED_EVERY === 0) timed('tabletop', number);
  turns.add(volleys.length);
  for (const one of held) {
    one.uses += volleys.filter(({ weapon }) => weapon === one.weapon).length;
    one.more.add(play('arsenal', SEED, number, one.weapon).volleys.length - volleys.length);
  }
  if ((number + 1) % 500 === 0) report(number + 1);
}
