import { sameCell, type Cell } from './cell.js';
import { cellsLeft, isBesideWreck, markAt, scoreOf, type Chart, type Shot } from './chart.js';
import type { Answer } from './events.js';
import { placementError, type Fleet } from './fleet.js';
import { fleetCells, type Rules } from './rules.js';
import { cellsOf, covers, isNear } from './ship.js';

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
    if (cellsOf(ship).every(struck)) return { result: 'sunk', ship: index, wreck: ship };
    return rules.nameHits ? { result: 'hit', ship: index } : { result: 'hit' };
  });
}

/** Catches what no fleet could have answered, from the chart alone. Subtler lies need the audit. */
export function isPossible(rules: Rules, chart: Chart, shot: Shot): boolean {
  const hitsToGo = fleetCells(rules) - scoreOf(chart).hits;
  if (shot.result === 'miss') return cellsLeft(chart) > hitsToGo;
  if (isBesideWreck(rules, chart, shot.cell)) return false;
  const openHits = chart.shots.filter(({ cell }) => markAt(rules, chart, cell) === 'hit');
  const diagonal = ({ cell }: Shot): boolean =>
    Math.abs(cell.col - shot.cell.col) === 1 && Math.abs(cell.row - shot.cell.row) === 1;
  if (rules.spacing === 'apart' && openHits.some(diagonal)) return false;
  return shot.result === 'hit'
    ? isPossibleHit(rules, chart, shot.ship, openHits)
    : isPossibleSinking(rules, chart, shot, openHits);
}

function namedShip(shot: Shot): number | undefined {
  return shot.result === 'miss' ? undefined : shot.ship;
}

/** How many hits the chosen ships can take between them and all stay afloat. */
function roomForHits(rules: Rules, chart: Chart, chosen: (index: number) => boolean): number {
  return rules.fleet.reduce(
    (sum, { length }, index) => (chosen(index) && !chart.wrecks[index] ? sum + length - 1 : sum),
    0,
  );
}

function isPossibleHit(
  rules: Rules,
  chart: Chart,
  named: number | undefined,
  openHits: readonly Shot[],
): boolean {
  if (rules.nameHits !== (named !== undefined)) return false;
  const room = roomForHits(rules, chart, (index) => named === undefined || index === named);
  return openHits.filter((hit) => namedShip(hit) === named).length < room;
}

function isPossibleSinking(
  rules: Rules,
  chart: Chart,
  { cell, ship, wreck }: Shot & { result: 'sunk' },
  openHits: readonly Shot[],
): boolean {
  if (chart.wrecks[ship] !== null || placementError(rules, chart.wrecks, ship, wreck)) return false;
  const isOnWreck = (hit: Shot): boolean => covers(wreck, hit.cell);
  if (!covers(wreck, cell) || openHits.filter(isOnWreck).length !== wreck.length - 1) return false;
  if (rules.nameHits && openHits.some((hit) => isOnWreck(hit) !== (namedShip(hit) === ship))) {
    return false;
  }
  const others = openHits.filter((hit) => !isOnWreck(hit));
  if (rules.spacing === 'apart' && others.some((hit) => isNear(wreck, hit.cell))) return false;
  return others.length <= roomForHits(rules, chart, (index) => index !== ship);
}
