// Whether the choice of weapon matters, against the same uniform fleets. About 20 minutes.
import { Distribution } from '../../../src/arena/distribution.js';
import { PRESETS } from '../../../src/game/presets.js';
import { WEAPONS } from '../../../src/game/rules.js';
import { playHard, withError } from './batch.js';

const GAMES = 5000;
// One game in so many is played under `tabletop` too, to compare the times.
const TIMED_EVERY = 10;

const turns = new Distribution();
const held = WEAPONS.map((weapon) => ({ weapon, more: new Distribution(), uses: 0 }));
const moveTimes = { arsenal: new Distribution(), tabletop: new Distribution() };

function timed(preset, number) {
  const { volleys, times } = playHard(PRESETS[preset], number);
  for (const ms of times) moveTimes[preset].add(ms);
  return volleys;
}

function report(games) {
  const allUses = held.reduce((sum, { uses }) => sum + uses, 0);
  console.log(`After ${games} games, hard needs ${withError(turns, 2)} turns.`);
  for (const { weapon, more, uses } of held) {
    const share = ((100 * uses) / allUses).toFixed(1);
    console.log(`  ${weapon}: ${share}% of uses; held to it, ${withError(more, 2)} more turns`);
  }
  const [ours, base] = Object.values(moveTimes).map((times) => times.mean());
  console.log(`  CPU ms a move: ${ours.toFixed(2)}, and ${base.toFixed(2)} under tabletop`);
}

for (let number = 0; number < GAMES; number++) {
  const volleys = timed('arsenal', number);
  if (number % TIMED_EVERY === 0) timed('tabletop', number);
  turns.add(volleys.length);
  for (const one of held) {
    one.uses += volleys.filter(({ weapon }) => weapon === one.weapon).length;
    const alone = playHard({ ...PRESETS.arsenal, weapons: [one.weapon] }, number);
    one.more.add(alone.volleys.length - volleys.length);
  }
  if ((number + 1) % 500 === 0) report(number + 1);
}
