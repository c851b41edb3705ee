// Sails whole voyages, with the charts and without, and checks that they are graded as the docs say.
// Usage: npm run bench -- voyage [--voyages N] [--first NUMBER]
import { parseArgs } from 'node:util';
import { habitSeenIn } from '../../../src/ai/coach/habit-seen.js';
import { beliefOf, GLANCE } from '../../../src/ai/computer/belief.js';
import { characterMove } from '../../../src/ai/computer/character.js';
import { readChart } from '../../../src/ai/computer/evidence.js';
import { REMEMBERED_FLEETS } from '../../../src/ai/computer/habits.js';
import { chooseMove } from '../../../src/ai/computer/moves.js';
import { patternPrior } from '../../../src/ai/computer/patterns.js';
import { emptyChart } from '../../../src/game/chart.js';
import { randomFleet } from '../../../src/game/random-fleet.js';
import { seededRandom } from '../../../src/game/random.js';
import {
  enemyOf,
  keepsHabit,
  LEGS,
  VOYAGE_RULES as rules,
} from '../../../src/session/modes/voyage/enemies.js';
import { HABITS } from '../../../src/session/modes/voyage/habits.js';
import { LIVES } from '../../../src/session/modes/voyage/save.js';
import { reportCheck } from '../report.js';
import { play } from './campaign-games.js';

const { values } = parseArgs({
  // What follows the name of this part.
  args: process.argv.slice(3),
  // The legs are tuned on voyages below 10,000.
  options: {
    voyages: { type: 'string', default: '500' },
    first: { type: 'string', default: '500001' },
  },
});
const numbers = Array.from(
  { length: Number(values.voyages) },
  (_, at) => Number(values.first) + at,
);

const blank = readChart(rules, emptyChart(rules));
const fleetsKeeping = (habit) =>
  beliefOf(blank, GLANCE, patternPrior(blank, habit).map(Math.floor)).weight;
const NARROWEST_FIRST = Object.values(HABITS)
  .flat()
  .map((habit) => ({ habit, fleets: fleetsKeeping(habit) }))
  .sort((a, b) => a.fleets - b.fleets);

/** Of the habits that every chart keeps, the likeliest is the one with the fewest fleets. */
function guessFrom(charts) {
  return NARROWEST_FIRST.find(({ habit }) => charts.every((chart) => keepsHabit(habit, chart)))
    .habit;
}

/** The battles of a `medium` player who hides at random. */
function sail(voyage, reads) {
  const [battles, fleets] = [[], []];
  while (battles.filter(({ isWon }) => !isWon).length < LIVES) {
    const number = battles.length + 1;
    const enemy = enemyOf(voyage, number);
    const [ours, theirs] = ['ours', 'theirs'].map((side) => seededRandom(voyage, number, side));
    const expect = reads ? guessFrom(enemy.charts) : 'uniform';
    const pastFleets = fleets.slice(-REMEMBERED_FLEETS);
    fleets.push(randomFleet(rules, ours));
    const { outcome, charts } = play(
      rules,
      [fleets.at(-1), enemy.fleet],
      [
        (turn) => chooseMove('medium', { ...turn, pastFleets: [], expect }, ours),
        (turn) => characterMove(enemy, { ...turn, pastFleets }, theirs),
      ],
    );
    const { verdict } = habitSeenIn(rules, charts[0], enemy.habit);
    battles.push({ number, isWon: outcome.winner === 0, verdict });
  }
  return battles;
}

const share = (all, holds) => (100 * all.filter(holds).length) / all.length;
const shown = (percent) => (Number.isNaN(percent) ? '-' : `${percent.toFixed(0)}%`);
const row = (...cells) => console.log(cells.map((cell) => String(cell).padEnd(20)).join(''));

function namedAt(number) {
  return share(numbers, (voyage) => {
    const { charts, habit } = enemyOf(voyage, number);
    return guessFrom(charts) === habit;
  });
}

const [reading, ignoring] = [true, false].map((reads) => numbers.map((one) => sail(one, reads)));
row('From enemy', 'Habit named', 'Won, reading', 'Won, ignoring');
for (const [at, { from }] of LEGS.entries()) {
  const isOfLeg = ({ number }) => number >= from && number < (LEGS[at + 1]?.from ?? Infinity);
  const wins = [reading, ignoring].map((voyages) => {
    const battles = voyages.flat().filter(isOfLeg);
    return `${shown(share(battles, ({ isWon }) => isWon))} of ${battles.length}`;
  });
  row(from, shown(namedAt(from)), ...wins);
}
for (const verdict of ['read', 'half-read', 'unread', 'unknown']) {
  const said = (voyages) => shown(share(voyages.flat(), (one) => one.verdict === verdict));
  row(`Coach: ${verdict}`, '', said(reading), said(ignoring));
}

const named = Math.min(...Array.from({ length: 10 }, (_, at) => namedAt(at + 1)));
const [read, ignored] = [reading, ignoring].map(
  (voyages) =>
    voyages.map(({ length }) => length - LIVES).sort((a, b) => a - b)[numbers.length >> 1],
);
const longest = Math.max(...reading.map(({ length }) => length));
reportCheck('Habits, at least 100', `${NARROWEST_FIRST.length}`, NARROWEST_FIRST.length >= 100);
reportCheck('The hardest of the first ten is named, at least 90%', shown(named), named >= 90);
reportCheck('Median beaten by a reader, 8 to 25', `${read}`, read >= 8 && read <= 25);
reportCheck('Median beaten without the charts, at most a third', `${ignored}`, 3 * ignored <= read);
reportCheck('Enemies in the longest voyage, under 100', `${longest}`, longest < 100);
