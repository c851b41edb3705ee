import { onGrid, type Cell, type Size } from './cell.js';
import { fail, ok, type Result } from './result.js';
import { perRules, type Rules } from './rules.js';
import { distance, sameShip, shipAt, sternOf, type Ship } from './ship.js';

/** Ships in the order of the rules' fleet. */
export type Fleet = readonly Ship[];

/** A fleet with gaps: ships not yet placed, or not yet known. */
export type Draft = readonly (Ship | null)[];

/** `ship` and `blocker` are places in the rules' fleet. */
export type FleetError =
  | { readonly code: 'wrong-ship-count' }
  | { readonly code: 'wrong-length' | 'ship-off-grid'; readonly ship: number }
  | { readonly code: 'overlaps' | 'touches'; readonly ship: number; readonly blocker: number };

export function emptyDraft(rules: Rules): Draft {
  return rules.fleet.map(() => null);
}

export function isComplete(draft: Draft): draft is Fleet {
  return !draft.includes(null);
}

/** Whether every ship that the draft has placed lies just so in the other. */
export function isPartOf(part: Draft, whole: Draft): boolean {
  return part.every((ship, at) => !ship || (whole[at] && sameShip(ship, whole[at])));
}

/** The least `distance` that the rules allow between two ships. */
export function leastDistance(rules: Rules): number {
  return rules.spacing === 'apart' ? 2 : 1;
}

/** Every place for a ship of this length on an empty grid. */
export function placementsOf(size: Size, length: number): Ship[] {
  const ships: Ship[] = [];
  for (let row = 0; row < size.height; row++) {
    for (let col = 0; col < size.width; col++) {
      if (col + length <= size.width) ships.push(shipAt({ col, row }, length, 'across'));
      if (length > 1 && row + length <= size.height) {
        ships.push(shipAt({ col, row }, length, 'down'));
      }
    }
  }
  return ships;
}

/** `placementsOf` each ship of the rules' fleet. */
export const placementsFor = perRules((rules): readonly (readonly Ship[])[] =>
  rules.fleet.map(({ length }) => placementsOf(rules, length)),
);

/** Every place on an empty grid in which a ship of this length covers the cell. */
export function placementsOver(size: Size, { col, row }: Cell, length: number): Ship[] {
  const ships: Ship[] = [];
  for (let back = 0; back < length; back++) {
    if (back <= col && col - back + length <= size.width) {
      ships.push(shipAt({ col: col - back, row }, length, 'across'));
    }
    if (length > 1 && back <= row && row - back + length <= size.height) {
      ships.push(shipAt({ col, row: row - back }, length, 'down'));
    }
  }
  return ships;
}

/** Why the fleet's ship at `index` may not lie there among the draft's others, if it may not. */
export function placementError(
  rules: Rules,
  draft: Draft,
  index: number,
  ship: Ship,
): FleetError | null {
  if (rules.fleet[index]?.length !== ship.length) return { code: 'wrong-length', ship: index };
  if (!onGrid(rules, ship.bow) || !onGrid(rules, sternOf(ship))) {
    return { code: 'ship-off-grid', ship: index };
  }
  const gaps = draft.map((placed, at) => (placed && at !== index ? distance(placed, ship) : 2));
  const least = Math.min(...gaps);
  if (least >= leastDistance(rules)) return null;
  return { code: least === 0 ? 'overlaps' : 'touches', ship: index, blocker: gaps.indexOf(least) };
}

export function draftError(rules: Rules, draft: Draft): FleetError | null {
  if (draft.length !== rules.fleet.length) return { code: 'wrong-ship-count' };
  for (const [index, ship] of draft.entries()) {
    const error = ship && placementError(rules, draft, index, ship);
    if (error) return error;
  }
  return null;
}

export type PlacingAction =
  | { readonly type: 'drop'; readonly index: number; readonly ship: Ship }
  | { readonly type: 'pick-up'; readonly index: number }
  /** Swaps the whole draft: a shuffle, or an undo. */
  | { readonly type: 'arrange'; readonly draft: Draft };

/** The private reducer over one player's fleet. Each ship has one slot, so none is ever added. */
export function reducePlacing(
  rules: Rules,
  draft: Draft,
  action: PlacingAction,
): Result<Draft, FleetError> {
  switch (action.type) {
    case 'drop': {
      const error = placementError(rules, draft, action.index, action.ship);
      return error ? fail(error) : ok(draft.with(action.index, action.ship));
    }
    case 'pick-up':
      return ok(draft.map((ship, index) => (index === action.index ? null : ship)));
    case 'arrange': {
      const error = draftError(rules, action.draft);
      return error ? fail(error) : ok(action.draft);
    }
  }
}
