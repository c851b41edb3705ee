// Bundled with the game's source by effort.js.
import { beliefOf } from '../../src/ai/computer/belief.js';
import { PlayOut, tasteFor } from '../../src/ai/computer/endgame.js';
import { readChart } from '../../src/ai/computer/evidence.js';
import { chooseVolley } from '../../src/ai/computer/shooter.js';
import { answerVolley } from '../../src/game/answer.js';
import { indexOf, sameCell } from '../../src/game/cell.js';
import { emptyChart, shipsAfloat, withShot } from '../../src/game/chart.js';
import { PRESETS } from '../../src/game/presets.js';
import { randomFleet } from '../../src/game/random-fleet.js';
import { seededRandom } from '../../src/game/random.js';

export { Distribution } from '../../src/arena/distribution.js';
export { GAME_EFFORT } from '../../src/ai/computer/hard.js';

const rules = PRESETS.tabletop;
// Luck is counted once this few fleets are left.
const REACH = 100_000;

/** The chart before each shot and after the last, and the most CPU time that a move took. */
function sink(fleet, effort, randomAt) {
  const charts = [emptyChart(rules)];
  let longestMs = 0;
  for (let chart = charts[0]; shipsAfloat(chart) > 0; charts.push(chart)) {
    const began = process.cpuUsage();
    const sight = { rules, chart, count: 1, pastFleets: [], effort };
    const [cell] = chooseVolley('hard', sight, randomAt(chart.shots.length));
    const { user, system } = process.cpuUsage(began);
    longestMs = Math.max(longestMs, (user + system) / 1000);
    chart = withShot(rules, chart, { ...answerVolley(rules, fleet, chart, [cell])[0], cell });
  }
  return { charts, longestMs };
}

function listed(chart, reach) {
  return beliefOf(readChart(rules, chart), { spareShips: Infinity, steps: Infinity, reach });
}

function meanMisses({ fleets, weight }, taste, firstShot) {
  return new PlayOut(rules, fleets, taste, { steps: Infinity }).missesAfter(firstShot) / weight;
}

/**
 * The shots of a game, less its bad luck: how far each answer moved the misses that a play-out
 * expects. Over all the fleets that could give an answer, that is 0, so the mean stays as it was.
 */
function shotsLessLuck(charts, from) {
  let shots = charts.length - 1;
  let after = null;
  for (let move = from; move < charts.length - 1; move++) {
    const before = after ?? listed(charts[move], REACH);
    if (!before.fleets) continue;
    const { cell, result } = charts[move + 1].shots.at(-1);
    const shot = indexOf(rules, cell);
    const taste = tasteFor(before.evidence);
    after = listed(charts[move + 1], Infinity);
    const toCome = meanMisses(after, { ...taste, favours: taste.favours.with(shot, 0) });
    shots -= (result === 'miss' ? 1 : 0) + toCome - meanMisses(before, taste, shot);
  }
  return shots;
}

/** Plays `bench`'s game of that number at the released effort and at another. */
export function comparePlay(seed, number, effort) {
  const fleet = randomFleet(rules, seededRandom(seed, 'fleet', number));
  const randomAt = (shot) => seededRandom(seed, 'shots', number, shot);
  const released = sink(fleet, 1, randomAt).charts;
  const { charts, longestMs } = sink(fleet, effort, randomAt);
  const { shots } = released.at(-1);
  const parting = charts.at(-1).shots.findIndex(({ cell }, at) => !sameCell(cell, shots[at].cell));
  const saved = parting < 0 ? 0 : shotsLessLuck(released, parting) - shotsLessLuck(charts, parting);
  return { saved, rawSaved: released.length - charts.length, longestMs };
}
