// Bundled with the game's source by weapons.js.
import { chooseMove, turnOf } from '../../src/ai/computer/moves.js';
import { PRESETS } from '../../src/game/presets.js';
import { randomFleet } from '../../src/game/random-fleet.js';
import { seededRandom } from '../../src/game/random.js';
import { sinkFleet } from '../../src/game/solo.js';

export { Distribution } from '../../src/arena/distribution.js';
export { WEAPONS } from '../../src/game/weapons.js';

/** Plays `bench`'s game of that number with `hard`, which may be held to one weapon. */
export function play(preset, seed, number, only) {
  const rules = only ? { ...PRESETS[preset], weapons: [only] } : PRESETS[preset];
  const fleet = randomFleet(rules, seededRandom(seed, 'fleet', number));
  const began = process.cpuUsage();
  const { volleys } = sinkFleet(rules, fleet, (game) => {
    const request = { ...turnOf(game, 0), pastFleets: [] };
    const random = seededRandom(seed, 'shots', number, request.chart.shots.length);
    return chooseMove('hard', request, random);
  });
  const { user, system } = process.cpuUsage(began);
  return { volleys, ms: (user + system) / 1000 };
}
