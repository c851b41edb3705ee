import type { Placement } from './placements.js';

const NONE = -1;
const SIDES = 4;

/**
 * The cells that belong to some smallest set of shots sure to hit a two-cell ship: a minimum vertex
 * cover of its placements. The idea is from Broadside (github.com/AdminGodZ/Broadside).
 *
 * The placements join black cells to white ones, so by König's theorem a cell is in such a cover
 * exactly when every maximum matching uses it.
 */
export function coverCells(placements: readonly Placement[], cellCount: number): number[] {
  const neighbours = new Int16Array(cellCount * SIDES).fill(NONE);
  for (const { cells, top, bottom } of placements) {
    const side = top === bottom ? 0 : 2;
    neighbours[cells[0]! * SIDES + side] = cells[1]!;
    neighbours[cells[1]! * SIDES + side + 1] = cells[0]!;
  }
  const partners = maximumMatching(neighbours, cellCount);

  // A neighbour of a spare cell could take it as its partner, which makes the old partner spare.
  const isSpare = new Uint8Array(cellCount);
  const spare = (cell: number): void => {
    if (isSpare[cell]) return;
    isSpare[cell] = 1;
    for (let at = cell * SIDES; at < (cell + 1) * SIDES; at++) {
      if (neighbours[at] !== NONE) spare(partners[neighbours[at]!]!);
    }
  };
  for (let cell = 0; cell < cellCount; cell++) if (partners[cell] === NONE) spare(cell);
  const cover: number[] = [];
  for (let cell = 0; cell < cellCount; cell++) if (!isSpare[cell]) cover.push(cell);
  return cover;
}

/** Each cell's partner, found by augmenting paths. */
function maximumMatching(neighbours: Int16Array, cellCount: number): Int16Array {
  const partners = new Int16Array(cellCount).fill(NONE);
  const seenFrom = new Int16Array(cellCount).fill(NONE);
  const findPartner = (cell: number, start: number): boolean => {
    if (seenFrom[cell] === start) return false;
    seenFrom[cell] = start;
    // Twice round the sides: first for a free neighbour, and then for one whose partner can move.
    for (let turn = 0; turn < 2 * SIDES; turn++) {
      const next = neighbours[cell * SIDES + (turn % SIDES)]!;
      if (next === NONE) continue;
      if (turn < SIDES ? partners[next] !== NONE : !findPartner(partners[next]!, start)) continue;
      partners[cell] = next;
      partners[next] = cell;
      return true;
    }
    return false;
  };
  for (let cell = 0; cell < cellCount; cell++) if (partners[cell] === NONE) findPartner(cell, cell);
  return partners;
}
