import { answerVolley } from '../../src/game/answer.js';
import { formatCell, indexOf, type Cell } from '../../src/game/cell.js';
import { cellsLeft, emptyChart, shipsAfloat, withShot, type Chart } from '../../src/game/chart.js';
import { placementError, placementsOf, type Fleet } from '../../src/game/fleet.js';
import type { Level } from '../../src/game/player.js';
import { seededRandom } from '../../src/game/random.js';
import type { Rules } from '../../src/game/rules.js';
import { cellsOf, type Ship } from '../../src/game/ship.js';
import type { Sight } from '../../src/opponent/aim.js';
import { chooseVolley } from '../../src/opponent/shooter.js';

/** The chart after firing at these cells of the fleet. */
export function fireAt(rules: Rules, fleet: Fleet, cells: Cell[], before = emptyChart(rules)) {
  return answerVolley(rules, fleet, before, cells).reduce(
    (chart, answer, order) => withShot(rules, chart, { ...answer, cell: cells[order]! }),
    before,
  );
}

export function volleyOf(level: Level, rules: Rules, chart: Chart, seed = 0, more = {}) {
  const sight: Sight = { rules, chart, count: 1, pastFleets: [], ...more };
  return chooseVolley(level, sight, seededRandom(seed, 'shots', chart.shots.length));
}

/** The different cells that a level fires at over several seeds, in order of name. */
export function choicesOf(level: Level, rules: Rules, chart: Chart, seeds = 12, more = {}) {
  const shots = Array.from({ length: seeds }, (_, seed) =>
    volleyOf(level, rules, chart, seed, more),
  );
  return [...new Set(shots.flat().map(formatCell))].sort();
}

/** Fires until the fleet is sunk, and returns the chart before each volley and after the last. */
export function sink(level: Level, rules: Rules, fleet: Fleet, seed = 0, pastFleets: Fleet[] = []) {
  const charts = [emptyChart(rules)];
  for (let chart = charts[0]!; shipsAfloat(chart) > 0; charts.push(chart)) {
    const count = rules.shots === 'salvo' ? Math.min(fleet.length, cellsLeft(chart)) : 1;
    const volley = volleyOf(level, rules, chart, seed, { count, pastFleets });
    chart = fireAt(rules, fleet, volley, chart);
  }
  return charts;
}

export const shotsToSink = (...args: Parameters<typeof sink>) => sink(...args).at(-1)!.shots.length;

export function meanOver(games: number, valueOf: (game: number) => number) {
  return Array.from({ length: games }, (_, game) => valueOf(game)).reduce((a, b) => a + b) / games;
}

/** Whether the fleet's ship at `index`, lying so, gives the chart's answers at its cells. */
function answersAlike(rules: Rules, chart: Chart, index: number, ship: Ship) {
  const wreck = chart.wrecks[index];
  if (wreck) return JSON.stringify(cellsOf(wreck)) === JSON.stringify(cellsOf(ship));
  const under = cellsOf(ship).map(formatCell);
  const shots = chart.shots.filter(({ cell }) => under.includes(formatCell(cell)));
  const areItsHits = shots.every((shot) => shot.result === 'hit' && (shot.ship ?? index) === index);
  return areItsHits && shots.length < ship.length;
}

/** The chance of a ship on each unfired cell, by trying every fleet. It uses only the rules. */
export function bruteForceChances(rules: Rules, chart: Chart) {
  const options = rules.fleet.map(({ length }, index) =>
    placementsOf(rules, length)
      .filter((ship) => answersAlike(rules, chart, index, ship))
      .map((ship) => ({ ship, under: cellsOf(ship).map((cell) => indexOf(rules, cell)) })),
  );
  const hits = [...chart.marks.keys()].filter((cell) => chart.marks[cell] === 'hit');
  const counts = chart.marks.map(() => 0);
  let fleets = 0;
  const place = (ships: Ship[], taken: number[]) => {
    if (ships.length < options.length) {
      for (const { ship, under } of options[ships.length]!) {
        if (placementError(rules, ships, ships.length, ship)) continue;
        place([...ships, ship], [...taken, ...under]);
      }
    } else if (hits.every((hit) => taken.includes(hit))) {
      fleets++;
      for (const cell of taken) if (chart.marks[cell] === 'unknown') counts[cell]!++;
    }
  };
  place([], []);
  return counts.map((count) => count / fleets);
}
