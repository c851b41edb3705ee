import { cellAt, type Cell } from '../game/cell.js';
import { markAt, type Chart } from '../game/chart.js';
import { reportOf } from '../game/events.js';
import { Prover } from '../game/fleet-search.js';
import { placementError, placementsOver, type Fleet } from '../game/fleet.js';
import type { Rules } from '../game/rules.js';
import { cellsOf, covers, type Ship } from '../game/ship.js';

/** What an unfired cell is in every fleet that fits a chart. A false answer proves nothing. */
interface Proofs {
  readonly isWater: (cell: number) => boolean;
  readonly isShip: (cell: number) => boolean;
  /** Whether no search has given up so far. */
  readonly isThorough: () => boolean;
}

// For one cell, and for all of them together: about 2 ms and 20 ms.
const STEPS_A_CELL = 80_000;
const MOST_STEPS = 800_000;

export function proofsFor(rules: Rules, chart: Chart): Proofs {
  const clues = chart.shots.map(reportOf);
  const prover = new Prover(rules, MOST_STEPS, STEPS_A_CELL);
  return {
    isWater(index) {
      const cell = cellAt(rules, index);
      return !prover.mayFit(
        [...clues, { cell, result: 'ship' }],
        (fleet) => hasShipOn(fleet, cell) || canMoveOnto(rules, chart, fleet, cell),
      );
    },
    isShip(index) {
      const cell = cellAt(rules, index);
      return !prover.mayFit(
        [...clues, { cell, result: 'miss' }],
        (fleet) => !hasShipOn(fleet, cell),
      );
    },
    isThorough: () => prover.isThorough,
  };
}

function hasShipOn(fleet: Fleet, cell: Cell): boolean {
  return fleet.some((ship) => covers(ship, cell));
}

/** Saves most searches: in a fleet that fits, an unhit ship may move to any free water. */
function canMoveOnto(rules: Rules, chart: Chart, fleet: Fleet, cell: Cell): boolean {
  const isUnhit = (ship: Ship): boolean =>
    cellsOf(ship).every((part) => markAt(rules, chart, part) === 'unknown');
  return fleet.some(
    (ship, index) =>
      isUnhit(ship) &&
      placementsOver(rules, cell, ship.length).some(
        (place) => isUnhit(place) && !placementError(rules, fleet, index, place),
      ),
  );
}
