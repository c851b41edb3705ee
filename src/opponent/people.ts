import { cellAt } from '../game/cell.js';
import { perRules } from './per-rules.js';
import { placementTable } from './placements.js';

/** Whose fleet the shooter expects: a person's, or one drawn at random. */
export const EXPECTS = ['people', 'uniform'] as const;

export type Expect = (typeof EXPECTS)[number];

/**
 * How much people like a cell, by its distances from the nearest side and from the nearest top or
 * bottom; further in than this table goes, it is all the middle. Fitted so that drawn fleets match
 * the counts of 56,837 online games in github.com/cliambrown/battleship-data (MIT licence).
 */
const CELL_LIKINGS = [
  [2.23, 1.38, 1.18, 1.18],
  [1.38, 1.25, 1.16, 1.11],
  [1.18, 1.16, 1.1, 1.01],
  [1.18, 1.11, 1.01, 1],
];

/** For each placement, how much people like it: the product of their likings for its cells. */
export const peopleLikings = perRules((rules): Float64Array => {
  const depth = (at: number, size: number): number =>
    Math.min(at, size - 1 - at, CELL_LIKINGS.length - 1);
  const likingOf = (cell: number): number => {
    const { col, row } = cellAt(rules, cell);
    return CELL_LIKINGS[depth(row, rules.height)]![depth(col, rules.width)]!;
  };
  return Float64Array.from(placementTable(rules).all, ({ cells }) =>
    cells.reduce((product, cell) => product * likingOf(cell), 1),
  );
});
