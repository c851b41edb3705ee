import { chooseVolley } from '../../../ai/computer/shooter.js';
import { answerVolley } from '../../../game/answer.js';
import { emptyChart, shipsAfloat, withShot } from '../../../game/chart.js';
import type { Fleet } from '../../../game/fleet.js';
import { seededRandom, type Random } from '../../../game/random.js';
import { dailyFleet } from './fleet.js';
import { DAILY_RULES as rules } from './save.js';

// Games at one fleet spread by 4 to 7 shots, so their mean is good to within one.
const PAR_GAMES = 50;

function shotsToSink(fleet: Fleet, random: Random): number {
  let chart = emptyChart(rules);
  while (shipsAfloat(chart) > 0) {
    const cells = chooseVolley('hard', { rules, chart, count: 1, pastFleets: [] }, random);
    const [answer] = answerVolley(rules, fleet, chart, cells);
    chart = withShot(rules, chart, { ...answer!, cell: cells[0]! });
  }
  return chart.shots.length;
}

/** The mean of `hard`'s shots at that date's fleet. Its games are seeded, so all get the same. */
export function parOf(date: string): number {
  const fleet = dailyFleet(date);
  let shots = 0;
  for (let game = 0; game < PAR_GAMES; game++) {
    shots += shotsToSink(fleet, seededRandom(game, 'par', date));
  }
  return Math.round(shots / PAR_GAMES);
}
