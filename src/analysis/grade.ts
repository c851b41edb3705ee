import { cellAt, indexOf, type Cell } from '../game/cell.js';
import { isBesideWreck, type Chart, type Shot } from '../game/chart.js';
import type { Rules } from '../game/rules.js';
import { callVolley } from '../opponent/aim.js';
import { readChart } from '../opponent/evidence.js';
import { aimHard } from '../opponent/hard.js';
import type { Odds } from './odds.js';

export type Fault = 'beside-wreck' | 'no-ship-fits' | 'left-a-hit' | 'long-odds';

export interface Grade {
  readonly shot: Shot;
  readonly chance: number;
  /** The shot that `hard` would have taken in its place: the same cell if it could choose it. */
  readonly best: Cell;
  readonly bestChance: number;
  /** From 0 to 1. */
  readonly quality: number;
  readonly fault: Fault | null;
}

// A shot with half the chance of the best, or more, is a matter of taste.
const FAULTY_BELOW = 0.5;

/** Compares a volley with the one that `hard` would have fired at the same chart. */
export function gradeVolley(
  rules: Rules,
  before: Chart,
  { chances }: Odds,
  shots: readonly Shot[],
): { best: Cell[]; grades: Grade[] } {
  const fired = shots.map(({ cell }) => indexOf(rules, cell));
  const likeliestFirst = (cells: readonly number[]): number[] =>
    cells.toSorted((a, b) => chances[b]! - chances[a]!);
  // Ties go the player's way: to their own shot, or else to the mildest that `hard` might take.
  const best = callVolley(
    aimHard({ rules, chart: before, count: fired.length, pastFleets: [] }),
    before,
    fired.length,
    (tied) => fired.find((cell) => tied.includes(cell)) ?? likeliestFirst(tied).at(-1)!,
  );
  const strays = likeliestFirst(fired.filter((cell) => !best.includes(cell)));
  const passedOver = likeliestFirst(best.filter((cell) => !fired.includes(cell)));

  const grades = shots.map((shot, order): Grade => {
    const cell = fired[order]!;
    const better = passedOver[strays.indexOf(cell)] ?? cell;
    const chance = chances[cell]!;
    const bestChance = chances[better]!;
    const quality = chance >= bestChance ? 1 : chance / bestChance;
    const fault = quality < FAULTY_BELOW ? faultOf(rules, before, cell, better, chance) : null;
    return { shot, chance, best: cellAt(rules, better), bestChance, quality, fault };
  });
  return { best: best.map((cell) => cellAt(rules, cell)), grades };
}

function faultOf(rules: Rules, chart: Chart, cell: number, best: number, chance: number): Fault {
  if (isBesideWreck(rules, chart, cellAt(rules, cell))) return 'beside-wreck';
  if (chance === 0) return 'no-ship-fits';
  const struck = readChart(rules, chart).groups.flatMap((group) => group.struck);
  const followsHit = (at: number): boolean => struck.some(({ cells }) => cells.includes(at));
  return followsHit(best) && !followsHit(cell) ? 'left-a-hit' : 'long-odds';
}
