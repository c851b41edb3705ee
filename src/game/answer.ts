import { sameCell, type Cell } from './cell.js';
import {
  cellsLeft,
  isSunk,
  markAt,
  mustBeEmpty,
  placesForWreck,
  scoreOf,
  type Chart,
} from './chart.js';
import type { Answer, Shot } from './events.js';
import { placementError, type Fleet } from './fleet.js';
import { targetsOf } from './game.js';
import { fleetCells, type Rules } from './rules.js';
import { cellsOf, covers, isNear, type Ship } from './ship.js';
import type { Move } from './weapons.js';

/** The true answers to a volley. Of several shots that finish a ship, the last one sinks it. */
export function answerVolley(
  rules: Rules,
  fleet: Fleet,
  chart: Chart,
  cells: readonly Cell[],
): Answer[] {
  return cells.map((cell, order): Answer => {
    const index = fleet.findIndex((ship) => covers(ship, cell));
    const ship = fleet[index];
    if (!ship) return { result: 'miss' };
    const fired = cells.slice(0, order + 1);
    const struck = (part: Cell): boolean =>
      markAt(rules, chart, part) === 'hit' || fired.some((shot) => sameCell(shot, part));
    if (cellsOf(ship).every(struck)) {
      return { result: 'sunk', ship: index, ...(rules.sinkings === 'shown' && { wreck: ship }) };
    }
    return rules.nameHits ? { result: 'hit', ship: index } : { result: 'hit' };
  });
}

/** The true answers to a move. Those to a missile end where it stops. */
export function answerMove(rules: Rules, fleet: Fleet, chart: Chart, move: Move): Answer[] {
  const answers = answerVolley(rules, fleet, chart, targetsOf(rules, chart, move));
  const stop = answers.findIndex(({ result }) => result !== 'miss');
  return move.weapon === 'missile' && stop >= 0 ? answers.slice(0, stop + 1) : answers;
}

/** Catches what no fleet could have answered, from the chart alone. Subtler lies need the audit. */
export function isPossible(rules: Rules, chart: Chart, shot: Shot): boolean {
  const hitsToGo = fleetCells(rules) - scoreOf(chart).hits;
  if (shot.result === 'miss') return cellsLeft(chart) > hitsToGo;
  if (mustBeEmpty(rules, chart, shot.cell)) return false;
  const openHits = chart.shots.filter(({ cell }) => markAt(rules, chart, cell) === 'hit');

  return shot.result === 'hit'
    ? isPossibleHit(rules, chart, shot.ship, openHits)
    : isPossibleSinking(rules, chart, shot, openHits);
}

function namedShip(shot: Shot): number | undefined {
  return shot.result === 'miss' ? undefined : shot.ship;
}

/** How many more hits the fleet can take with no further sinking, unless it is of `sinking`. */
function roomForHits(rules: Rules, chart: Chart, sinking?: number): number {
  const room = rules.fleet.reduce(
    (sum, { length }, index) =>
      sum + (isSunk(chart, index) || index === sinking ? length : length - 1),
    0,
  );
  return room - scoreOf(chart).hits;
}

function isPossibleHit(
  rules: Rules,
  chart: Chart,
  named: number | undefined,
  openHits: readonly Shot[],
): boolean {
  if (rules.nameHits !== (named !== undefined)) return false;
  if (named === undefined) return roomForHits(rules, chart) > 0;
  const room = isSunk(chart, named) ? 0 : (rules.fleet[named]?.length ?? 0) - 1;
  return openHits.filter((hit) => namedShip(hit) === named).length < room;
}

function isPossibleSinking(
  rules: Rules,
  chart: Chart,
  shot: Shot & { result: 'sunk' },
  openHits: readonly Shot[],
): boolean {
  const { cell, ship } = shot;
  if (!rules.fleet[ship] || isSunk(chart, ship) || roomForHits(rules, chart, ship) < 1)
    return false;
  if ((rules.sinkings === 'shown') !== (shot.wreck !== undefined)) return false;
  const canLie = (wreck: Ship): boolean => {
    if (placementError(rules, chart.wrecks, ship, wreck) || !covers(wreck, cell)) return false;
    const isOnWreck = (hit: Shot): boolean => covers(wreck, hit.cell);
    if (openHits.filter(isOnWreck).length !== wreck.length - 1) return false;
    if (rules.nameHits && openHits.some((hit) => isOnWreck(hit) !== (namedShip(hit) === ship))) {
      return false;
    }
    const touches = (hit: Shot): boolean => !isOnWreck(hit) && isNear(wreck, hit.cell);
    return rules.spacing === 'touching' || !openHits.some(touches);
  };
  return placesForWreck(rules, chart, shot).some(canLie);
}
