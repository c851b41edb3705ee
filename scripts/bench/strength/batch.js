import { chooseMove, turnOf } from '../../../src/ai/computer/moves.js';
import { randomFleet } from '../../../src/game/random-fleet.js';
import { seededRandom } from '../../../src/game/random.js';
import { sinkFleet } from '../../../src/game/solo.js';

// The games of `battleship bench --seed 2026`, by their numbers. Nothing is tuned on this seed.
export const SEED = 2026;

export const fleetOf = (rules, number) => randomFleet(rules, seededRandom(SEED, 'fleet', number));

/** Plays one with `hard`. Gives the chart before each move and after the last, and each move's CPU time. */
export function playHard(rules, number, effort = 1) {
  const [charts, times] = [[], []];
  const end = sinkFleet(rules, fleetOf(rules, number), (game) => {
    const request = { ...turnOf(game, 0), pastFleets: [], effort };
    const random = seededRandom(SEED, 'shots', number, request.chart.shots.length);
    const began = process.cpuUsage();
    const move = chooseMove('hard', request, random);
    const { user, system } = process.cpuUsage(began);
    charts.push(request.chart);
    times.push((user + system) / 1000);
    return move;
  });
  return { volleys: end.volleys, charts: [...charts, end.charts[0]], times };
}

export function withError(distribution, digits) {
  return `${distribution.mean().toFixed(digits)} ± ${distribution.standardError().toFixed(digits)}`;
}
