import type { Budget } from '../../game/fleet-search.js';
import type { Evidence } from './evidence.js';
import { clash, clearOf, over, type Placement } from './placements.js';

/** Setting up a branch of a search costs about as much as looking at this many placements. */
export const BRANCH_STEPS = 40;

/** One way to lay ships over all the open hits, wrecks whose place is not certain included. */
export interface Explanation {
  readonly laid: readonly Placement[];
  /** For each group afloat, how many ships are still to be laid. */
  readonly waiting: readonly number[];
}

/** For each group afloat, the placements left to its waiting ships. */
export type Room = readonly (readonly Placement[])[];

export interface Scope {
  /** How many more ships an explanation may use than the simplest one does. */
  readonly spareShips: number;
  readonly steps: number;
}

/** The explanations within the scope, or null if they are too many. */
export function explainHits(
  evidence: Evidence,
  { spareShips, steps }: Scope,
): Explanation[] | null {
  const { hits } = evidence;
  const visitUpTo = explainer(evidence, { steps });
  let fewest = 0;
  while (fewest + spareShips < hits.length && visitUpTo(fewest, () => false)) fewest++;
  const found: Explanation[] = [];
  const finished = visitUpTo(fewest + spareShips, (one) => found.push(one) > 0);
  return finished ? found : null;
}

/** It is no part of the explanation, since keeping them all would take tens of megabytes. */
export function roomOf({ groups, margin }: Evidence, { laid, waiting }: Explanation): Room {
  return groups.map(({ hidden }, at) =>
    waiting[at] === 0 ? [] : laid.reduce((open, taken) => clearOf(open, taken, margin), hidden),
  );
}

/** Visits until `visit` returns false or the budget runs out, and says whether it got to the end. */
type Explainer = (mostShips: number, visit: (explanation: Explanation) => boolean) => boolean;

/**
 * Finds each explanation once, by branching on the first cell that no ship covers yet. `mostShips`
 * counts only ships afloat.
 */
function explainer(evidence: Evidence, budget: Budget): Explainer {
  const { chart, margin, hits, wrecks } = evidence;
  const groups = [...evidence.groups, ...wrecks];
  // Each wreck alone can cover its sinking shot, so covering these cells lays them all.
  const underWrecks = new Set(wrecks.flatMap(({ struck }) => struck.flatMap((one) => one.cells)));
  const sunkCells = [...underWrecks].filter((cell) => chart.marks[cell] === 'sunk');
  const placementsOver = new Map<number, Placement[][]>();
  const optionsFor = (cell: number): Placement[][] => {
    const options =
      placementsOver.get(cell) ??
      groups.map(({ struck }) => {
        budget.steps -= struck.length;
        return over(struck, cell);
      });
    placementsOver.set(cell, options);
    return options;
  };

  return (mostShips, visit) => {
    const laid: Placement[] = [];
    const waiting = groups.map(({ ships }) => ships);

    const finish = (): boolean => {
      let stranded = false;
      for (const [at, { hidden }] of groups.entries()) {
        let unplaced = waiting[at]!;
        if (unplaced > 0) budget.steps -= hidden.length * laid.length;
        for (let next = 0; unplaced > 0 && next < hidden.length; next++) {
          if (!laid.some((other) => clash(hidden[next]!, other, margin))) unplaced--;
        }
        stranded ||= unplaced > 0;
      }
      return (
        stranded || visit({ laid: laid.slice(), waiting: waiting.slice(0, evidence.groups.length) })
      );
    };

    const cover = (bare: readonly number[]): boolean => {
      if ((budget.steps -= BRANCH_STEPS + bare.length) < 0) return false;
      if (bare.length === 0) return finish();
      if (laid.length === mostShips + wrecks.length) return true;
      return optionsFor(bare[0]!).every((placements, group) => {
        if (waiting[group] === 0) return true;
        budget.steps -= placements.length * laid.length;
        return placements.every((placement) => {
          if (laid.some((other) => clash(placement, other, margin))) return true;
          laid.push(placement);
          waiting[group]!--;
          const goOn = cover(bare.filter((cell) => !placement.cells.includes(cell)));
          waiting[group]!++;
          laid.pop();
          return goOn;
        });
      });
    };

    return cover([...sunkCells, ...hits]);
  };
}
