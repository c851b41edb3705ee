import type { Cell } from '../../game/cell.js';
import type { Draft } from '../../game/fleet.js';
import type { Rules } from '../../game/rules.js';
import { covers, shipAt, type Direction, type Ship } from '../../game/ship.js';

/** What a player is doing with their ships while placing: interface state, never saved. */
export interface Hand {
  readonly cursor: Cell;
  readonly direction: Direction;
  /** The ship last asked for; if it is placed, the next unplaced one is held instead. */
  readonly wanted: number;
}

export const EMPTY_HAND: Hand = { cursor: { col: 0, row: 0 }, direction: 'across', wanted: 0 };

/** The first unplaced ship from `from` on, going round in the direction of `step`. */
export function nextUnplaced(draft: Draft, from: number, step: 1 | -1 = 1): number | null {
  const round = draft.map((_, at) => (from + step * at + draft.length) % draft.length);
  return round.find((index) => !draft[index]) ?? null;
}

export function ghostOf(
  rules: Rules,
  draft: Draft,
  hand: Hand,
): { index: number; ship: Ship } | null {
  const index = nextUnplaced(draft, hand.wanted);
  if (index === null) return null;
  return { index, ship: shipAt(hand.cursor, rules.fleet[index]!.length, hand.direction) };
}

export function shipUnder(draft: Draft, cell: Cell): number | null {
  const index = draft.findIndex((ship) => ship && covers(ship, cell));
  return index < 0 ? null : index;
}
