import type { Placement } from './placements.js';

const UNMATCHED = -1;

/**
 * The cells that belong to some smallest set of shots sure to hit a two-cell ship: a minimum vertex
 * cover of its placements. The idea is from Broadside (github.com/AdminGodZ/Broadside).
 *
 * The placements join black cells to white ones, so by König's theorem a cell is in such a cover
 * exactly when every maximum matching uses it.
 */
export function coverCells(placements: readonly Placement[], cellCount: number): number[] {
  const neighbours: number[][] = [];
  for (let cell = 0; cell < cellCount; cell++) neighbours.push([]);
  for (const { cells } of placements) {
    neighbours[cells[0]!]!.push(cells[1]!);
    neighbours[cells[1]!]!.push(cells[0]!);
  }
  const partners = maximumMatching(neighbours);

  // A neighbour of a spare cell could take it as its partner, which makes the old partner spare.
  const spare = new Set<number>();
  for (let cell = 0; cell < cellCount; cell++) if (partners[cell] === UNMATCHED) spare.add(cell);
  for (const cell of spare) for (const next of neighbours[cell]!) spare.add(partners[next]!);
  return [...partners.keys()].filter((cell) => !spare.has(cell));
}

/** Each cell's partner, found by augmenting paths. */
function maximumMatching(neighbours: readonly (readonly number[])[]): number[] {
  const partners = neighbours.map(() => UNMATCHED);
  const seenFrom = neighbours.map(() => UNMATCHED);
  const findPartner = (cell: number, start: number): boolean => {
    if (seenFrom[cell] === start) return false;
    seenFrom[cell] = start;
    const partner =
      neighbours[cell]!.find((next) => partners[next] === UNMATCHED) ??
      neighbours[cell]!.find((next) => findPartner(partners[next]!, start));
    if (partner === undefined) return false;
    partners[cell] = partner;
    partners[partner] = cell;
    return true;
  };
  for (let cell = 0; cell < partners.length; cell++) {
    if (partners[cell] === UNMATCHED) findPartner(cell, cell);
  }
  return partners;
}
