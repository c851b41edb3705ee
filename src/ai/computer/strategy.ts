import { cellAt, indexOf, onGrid, STEPS } from '../../game/cell.js';
import type { Chart } from '../../game/chart.js';
import type { Fleet } from '../../game/fleet.js';
import type { Rules } from '../../game/rules.js';
import type { FleetPrior } from './priors.js';

/** All that the computer is told when it is to fire. */
export interface ShotRequest {
  readonly rules: Rules;
  readonly chart: Chart;
  /** How many cells the volley must have. */
  readonly count: number;
  /** Fleets that this enemy revealed in earlier games under these rules, oldest first. */
  readonly pastFleets: readonly Fleet[];
  /** Whose fleet `hard` expects; `uniform` unless given. */
  readonly expect?: FleetPrior;
  /** Multiplies how far `hard` searches an ending; 1 unless given. */
  readonly effort?: number;
}

/** A way of shooting, at one chart. It holds no randomness, so the coach can ask it too. */
export interface Strategy {
  /** Those of the open cells, at least one, that it likes equally for the volley's next shot. */
  favourites(open: readonly number[], called: readonly number[]): readonly number[];
  /** A last, costlier look at a favourite. */
  isWasted(cell: number): boolean;
}

export function unfiredCells({ marks }: Chart): number[] {
  return [...marks.keys()].filter((cell) => marks[cell] === 'unknown');
}

/** Builds a volley a shot at a time; `choose` settles each tie. */
export function callVolley(
  strategy: Strategy,
  chart: Chart,
  count: number,
  choose: (tied: readonly number[]) => number,
): number[] {
  const open = unfiredCells(chart);
  const called: number[] = [];
  const wasted: number[] = [];
  while (called.length < count && open.length > 0) {
    const cell = choose(strategy.favourites(open, called));
    open.splice(open.indexOf(cell), 1);
    (strategy.isWasted(cell) ? wasted : called).push(cell);
  }
  // A salvo must be full even when too few cells can still hold a ship.
  return [...called, ...wasted].slice(0, count);
}

/** Applies each wish in turn, passing over one that no cell meets. */
export function narrow(
  cells: readonly number[],
  wishes: readonly ((cell: number) => boolean)[],
): readonly number[] {
  return wishes.reduce((left, wish) => {
    const met = left.filter(wish);
    return met.length > 0 ? met : left;
  }, cells);
}

/** Whether a shot at the cell would extend a straight line of so many open hits. */
export function extendsHits({ rules, chart }: ShotRequest, index: number, hits: 1 | 2): boolean {
  const { col, row } = cellAt(rules, index);
  return STEPS.some((step) => {
    const isHit = (far: number): boolean => {
      const cell = { col: col + step.col * far, row: row + step.row * far };
      return onGrid(rules, cell) && chart.marks[indexOf(rules, cell)] === 'hit';
    };
    return isHit(1) && isHit(hits);
  });
}
