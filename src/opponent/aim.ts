import type { Chart } from '../game/chart.js';

/**
 * A way of shooting, at one chart. Given the cells already called in this volley, it lists those
 * that it likes equally for the next shot: at least one, all of them legal.
 */
export type Aim = (called: readonly number[]) => readonly number[];

export function unfiredCells({ marks }: Chart, called: readonly number[]): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < marks.length; cell++) {
    if (marks[cell] === 'unknown' && !called.includes(cell)) cells.push(cell);
  }
  return cells;
}

/** Builds a volley a shot at a time; `choose` settles each tie. */
export function callVolley(
  aim: Aim,
  count: number,
  choose: (cells: readonly number[]) => number,
): number[] {
  const called: number[] = [];
  while (called.length < count) called.push(choose(aim(called)));
  return called;
}
