import type { Placement } from './placements.js';

/**
 * The cells that belong to some smallest set of shots sure to hit a two-cell ship: a minimum vertex
 * cover of its placements. The idea is from Broadside (github.com/AdminGodZ/Broadside).
 *
 * The placements join black cells to white ones, so by König's theorem a cell is in such a cover
 * exactly when every maximum matching uses it.
 */
export function coverCells(placements: readonly Placement[], cellCount: number): number[] {
  const neighbours = Array.from({ length: cellCount }, (): number[] => []);
  for (const { cells } of placements) {
    neighbours[cells[0]!]!.push(cells[1]!);
    neighbours[cells[1]!]!.push(cells[0]!);
  }
  const partners = maximumMatching(neighbours);
  const cells = [...neighbours.keys()];
  const spare = new Set(cells.filter((cell) => !partners.has(cell)));
  // A neighbour of a spare cell could take it as its partner, which makes the old partner spare.
  for (const cell of spare) for (const next of neighbours[cell]!) spare.add(partners.get(next)!);
  return cells.filter((cell) => !spare.has(cell));
}

/** Each cell's partner, found by augmenting paths. */
function maximumMatching(neighbours: readonly (readonly number[])[]): Map<number, number> {
  const partners = new Map<number, number>();
  const findPartner = (cell: number, seen: Set<number>): boolean => {
    if (seen.has(cell)) return false;
    seen.add(cell);
    const partner =
      neighbours[cell]!.find((next) => !partners.has(next)) ??
      neighbours[cell]!.find((next) => findPartner(partners.get(next)!, seen));
    if (partner !== undefined) partners.set(cell, partner).set(partner, cell);
    return partner !== undefined;
  };
  for (const cell of neighbours.keys()) if (!partners.has(cell)) findPartner(cell, new Set());
  return partners;
}
