// What a real game's effort saves on `tabletop`, against the same uniform fleets. About 10 minutes.
import { beliefOf } from '../../../src/ai/computer/belief.js';
import { PlayOut, tasteFor } from '../../../src/ai/computer/endgame.js';
import { readChart } from '../../../src/ai/computer/evidence.js';
import { GAME_EFFORT } from '../../../src/ai/computer/hard.js';
import { Distribution } from '../../../src/arena/distribution.js';
import { indexOf, sameCell } from '../../../src/game/cell.js';
import { PRESETS } from '../../../src/game/presets.js';
import { playHard, withError } from './batch.js';

const GAMES = 700;
// Luck is counted once this few fleets are left.
const REACH = 100_000;
const rules = PRESETS.tabletop;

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

/** Of two plays of one game, which are alike until their shots part. */
function shotsSaved(quick, long) {
  const { shots } = quick.at(-1);
  const parting = long.at(-1).shots.findIndex(({ cell }, at) => !sameCell(cell, shots[at].cell));
  return parting < 0 ? 0 : shotsLessLuck(quick, parting) - shotsLessLuck(long, parting);
}

const [saved, rawSaved] = [new Distribution(), new Distribution()];
let longestMs = 0;
for (let number = 0; number < GAMES; number++) {
  const [quick, long] = [playHard(rules, number), playHard(rules, number, GAME_EFFORT)];
  saved.add(shotsSaved(quick.charts, long.charts));
  rawSaved.add(quick.volleys.length - long.volleys.length);
  longestMs = Math.max(longestMs, ...long.times);
  if ((number + 1) % 50 === 0) console.error(`Played ${number + 1} of ${GAMES} games`);
}

console.log(`Shots saved by effort ${GAME_EFFORT}: ${withError(saved, 3)}`);
console.log(`The same, with the luck left in: ${withError(rawSaved, 3)}`);
console.log(`Longest move: ${Math.round(longestMs)} ms of CPU time`);
