import type { Cell } from '../../../game/cell.js';
import { clamp } from '../../../game/clamp.js';
import { placementError, placementsOf, type Draft } from '../../../game/fleet.js';
import type { Rules } from '../../../game/rules.js';
import { covers, shipAt, sternOf, type Direction, type Ship } from '../../../game/ship.js';

// Which ship a player has in hand while placing, and where.

export interface Hold {
  readonly cell: Cell;
  readonly direction: Direction;
  /** The ship last asked for; if it is placed, the next unplaced one is in hand instead. */
  readonly wanted: number;
}

export interface Held {
  readonly index: number;
  readonly ship: Ship;
}

export interface Placed {
  readonly rules: Rules;
  readonly draft: Draft;
}

/** The first unplaced ship from `from` on, going round in the direction of `step`. */
export function nextUnplaced(draft: Draft, from: number, step: 1 | -1 = 1): number | null {
  const round = draft.map((_, at) => (from + step * at + draft.length) % draft.length);
  return round.find((index) => !draft[index]) ?? null;
}

export function shipInHand({ rules, draft }: Placed, hold: Hold): Held | null {
  const index = nextUnplaced(draft, hold.wanted);
  if (index === null) return null;
  return { index, ship: shipAt(hold.cell, rules.fleet[index]!.length, hold.direction) };
}

export function shipUnder(draft: Draft, cell: Cell): number | null {
  const index = draft.findIndex((ship) => ship && covers(ship, cell));
  return index < 0 ? null : index;
}

/** Moves the ship in hand to the nearest place where it fits, turned only if it must be. */
function onFreeWater(placed: Placed, hold: Hold): Hold {
  const held = shipInHand(placed, hold);
  if (!held) return hold;
  const { col, row } = hold.cell;
  const cost = ({ bow, direction }: Ship): number =>
    Math.hypot(bow.col - col, bow.row - row) + (direction === held.ship.direction ? 0 : 100);
  // Of places equally near, the last: going on down the grid is what a player expects.
  const [nearest] = placementsOf(placed.rules, held.ship.length)
    .filter((ship) => !placementError(placed.rules, placed.draft, held.index, ship))
    .reverse()
    .sort((a, b) => cost(a) - cost(b));
  if (!nearest) return hold;
  return {
    ...hold,
    cell: nearest.bow,
    direction: nearest.length > 1 ? nearest.direction : hold.direction,
  };
}

/** The ship that lies on the cell, or else the one in hand if that is over it. */
export function shipTouched({ draft }: Placed, held: Held | null, cell: Cell): Held | null {
  if (held && covers(held.ship, cell)) return held;
  const index = shipUnder(draft, cell);
  return index === null ? null : { index, ship: draft[index]! };
}

/** Moved as a finger has, but never off the grid. */
export function draggedShip(rules: Rules, ship: Ship, from: Cell, to: Cell): Ship {
  const [{ bow }, stern] = [ship, sternOf(ship)];
  const col = clamp(to.col - from.col, -bow.col, rules.width - 1 - stern.col);
  const row = clamp(to.row - from.row, -bow.row, rules.height - 1 - stern.row);
  return { ...ship, bow: { col: bow.col + col, row: bow.row + row } };
}

/** Turned about the cell, and then moved as little as it must be to fit. */
export function turnedShip({ rules, draft }: Placed, { index, ship }: Held, about: Cell): Ship {
  const step = about.col - ship.bow.col + about.row - ship.bow.row;
  const [direction, cell] =
    ship.direction === 'across'
      ? (['down', { ...about, row: about.row - step }] as const)
      : (['across', { ...about, col: about.col - step }] as const);
  const turned = onFreeWater(
    { rules, draft: draft.with(index, null) },
    { cell, direction, wanted: index },
  );
  return shipAt(turned.cell, ship.length, turned.direction);
}

export function firstHold(placed: Placed): Hold {
  return onFreeWater(placed, { cell: { col: 0, row: 0 }, direction: 'across', wanted: 0 });
}

/** A ship that has just left the grid is in hand, where it lay. */
export function following(hold: Hold, before: Draft, now: Placed): Hold {
  const wanted = before.findIndex((ship, index) => ship && !now.draft[index]);
  const ship = before[wanted];
  return onFreeWater(
    now,
    ship ? { ...hold, wanted, cell: ship.bow, direction: ship.direction } : hold,
  );
}

/** While it is being typed, the start of `down` or `across` stands for the word. */
export function withWholeWord(text: string): string {
  return text.replace(/(?<=\d[ ,]*)[ ,]([a-z]+)\s*$/i, (whole, word: string) => {
    const way = ['across', 'down'].find((one) => one.startsWith(word.toLowerCase()));
    return way ? ` ${way}` : whole;
  });
}
