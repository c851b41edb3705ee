import { chooseVolley } from '../../src/ai/computer/shooter.js';
import type { ShotRequest } from '../../src/ai/computer/strategy.js';
import { answerVolley } from '../../src/game/answer.js';
import { allCells, formatCell, indexOf, type Cell } from '../../src/game/cell.js';
import {
  emptyChart,
  hasOpenWreck,
  shipsAfloat,
  withShot,
  type Chart,
} from '../../src/game/chart.js';
import type { Shot } from '../../src/game/events.js';
import { placementError, placementsOf, type Fleet } from '../../src/game/fleet.js';
import { newGame, volleySize } from '../../src/game/game.js';
import type { Level } from '../../src/game/player.js';
import { randomFleet } from '../../src/game/random-fleet.js';
import { seededRandom, shuffled } from '../../src/game/random.js';
import type { Rules } from '../../src/game/rules.js';
import { cellsOf, covers, formatShip, type Ship } from '../../src/game/ship.js';

/** The chart after firing at these cells of the fleet. */
export function fireAt(rules: Rules, fleet: Fleet, cells: Cell[], before = emptyChart(rules)) {
  return answerVolley(rules, fleet, before, cells).reduce(
    (chart, answer, order) => withShot(rules, chart, { ...answer, cell: cells[order]! }),
    before,
  );
}

export function volleyOf(level: Level, rules: Rules, chart: Chart, seed = 0, more = {}) {
  const sight: ShotRequest = { rules, chart, count: 1, pastFleets: [], ...more };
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
  const start = newGame(rules, 0);
  const charts = [emptyChart(rules)];
  for (let chart = charts[0]!; shipsAfloat(chart) > 0; charts.push(chart)) {
    const count = volleySize({ ...start, charts: [chart, start.charts[1]] }, 0);
    const volley = volleyOf(level, rules, chart, seed, { count, pastFleets });
    chart = fireAt(rules, fleet, volley, chart);
  }
  return charts;
}

export const shotsToSink = (...args: Parameters<typeof sink>) => sink(...args).at(-1)!.shots.length;

export function meanOver(games: number, valueOf: (game: number) => number) {
  return Array.from({ length: games }, (_, game) => valueOf(game)).reduce((a, b) => a + b) / games;
}

/** Whether the fleet's ship at `index`, lying so, gives the answers to the shots at its cells. */
function answersAlike(shots: readonly Shot[], index: number, ship: Ship) {
  const own = shots.filter(({ cell }) => covers(ship, cell));
  return own.every((shot, order) => {
    if (shot.result === 'miss' || (shot.ship ?? index) !== index) return false;
    if (shot.result === 'hit') return order < ship.length - 1;
    return order === ship.length - 1 && formatShip(shot.wreck ?? ship) === formatShip(ship);
  });
}

/** Visits every fleet that gives these answers, by trying them all. It uses only the rules. */
export function forEachFleet(rules: Rules, shots: readonly Shot[], visit: (fleet: Fleet) => void) {
  const options = rules.fleet.map(({ length }, index) =>
    placementsOf(rules, length).filter((ship) => answersAlike(shots, index, ship)),
  );
  const place = (ships: Ship[], bare: readonly Shot[]) => {
    if (ships.length === options.length) return bare.length === 0 && visit(ships);
    for (const ship of options[ships.length]!) {
      if (placementError(rules, ships, ships.length, ship)) continue;
      place(
        [...ships, ship],
        bare.filter(({ cell }) => !covers(ship, cell)),
      );
    }
  };
  place(
    [],
    shots.filter(({ result }) => result !== 'miss'),
  );
}

/** The chance of a ship on each unfired cell. */
export function bruteForceChances(rules: Rules, chart: Chart) {
  const counts = chart.marks.map(() => 0);
  let fleets = 0;
  forEachFleet(rules, chart.shots, (fleet) => {
    fleets++;
    for (const ship of fleet) for (const cell of cellsOf(ship)) counts[indexOf(rules, cell)]!++;
  });
  return counts.map((count, cell) => (chart.marks[cell] === 'unknown' ? count / fleets : 0));
}

/** Charts of random games on which a wreck's place is in doubt, or was until the last shot. */
export function chartsWithOpenWrecks(rules: Rules, wanted: number) {
  const charts: Chart[] = [];
  for (let seed = 0; charts.length < wanted; seed++) {
    const random = seededRandom(seed);
    const ships = randomFleet(rules, random);
    let chart = emptyChart(rules);
    let taken = 0;
    for (const cell of shuffled(random, allCells(rules))) {
      const next = fireAt(rules, ships, [cell], chart);
      if ((hasOpenWreck(chart) || hasOpenWreck(next)) && taken++ < 5) charts.push(next);
      chart = next;
    }
  }
  return charts;
}
