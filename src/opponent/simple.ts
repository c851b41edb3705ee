import { cellAt, indexOf, onGrid, type Cell } from '../game/cell.js';
import { isBesideWreck, type Chart } from '../game/chart.js';
import type { Rules } from '../game/rules.js';
import { unfiredCells, type Aim } from './aim.js';
import { beliefOf, chancesOf } from './belief.js';
import { readChart } from './evidence.js';

const STEPS: readonly Cell[] = [
  { col: 1, row: 0 },
  { col: -1, row: 0 },
  { col: 0, row: 1 },
  { col: 0, row: -1 },
];

/** The longest line of open hits that a shot at this cell would extend, counted up to two. */
function hitsInLine(rules: Rules, chart: Chart, index: number): number {
  const { col, row } = cellAt(rules, index);
  let longest = 0;
  for (const step of STEPS) {
    const isHit = (far: number): boolean => {
      const cell = { col: col + step.col * far, row: row + step.row * far };
      return onGrid(rules, cell) && chart.marks[indexOf(rules, cell)] === 'hit';
    };
    if (isHit(1)) longest = Math.max(longest, isHit(2) ? 2 : 1);
  }
  return longest;
}

/** Applies each wish in turn, passing over one that no cell meets. */
function narrow(
  cells: readonly number[],
  wishes: readonly ((cell: number) => boolean)[],
): readonly number[] {
  return wishes.reduce((left, wish) => {
    const met = left.filter(wish);
    return met.length > 0 ? met : left;
  }, cells);
}

/** Fires anywhere, and after a hit all around it, with no eye for lines or for room. */
export function aimEasy(rules: Rules, chart: Chart): Aim {
  return (called) =>
    narrow(unfiredCells(chart, called), [
      (cell) => !isBesideWreck(rules, chart, cellAt(rules, cell)),
      (cell) => hitsInLine(rules, chart, cell) > 0,
    ]);
}

// Enough to settle an ending exactly; `medium` only asks whether a chance is zero.
const MEDIUM_REACH = 500;

/** Hunts on a checkerboard, follows lines of hits, and skips water where no ship can be. */
export function aimMedium(rules: Rules, chart: Chart): Aim {
  const evidence = readChart(rules, chart);
  const chances = chancesOf(beliefOf(evidence, { reach: MEDIUM_REACH }));
  const colourOf = ({ col, row }: Cell): number => (col + row) % 2;
  const opening = chart.shots[0]?.cell;
  return (called) => {
    const first = opening ?? (called[0] === undefined ? null : cellAt(rules, called[0]));
    return narrow(unfiredCells(chart, called), [
      (cell) => chances[cell]! > 0,
      (cell) => hitsInLine(rules, chart, cell) > 1,
      (cell) => hitsInLine(rules, chart, cell) > 0,
      (cell) => !first || colourOf(cellAt(rules, cell)) === colourOf(first),
    ]);
  };
}
