import { clash, clearOf, type Berth } from './berths.js';
import type { Evidence } from './evidence.js';

/** Work is capped by counting berths looked at, never time, so that a seeded game repeats. */
export interface Budget {
  steps: number;
}

/** Setting up a branch of a search costs about as much as looking at this many berths. */
export const BRANCH_STEPS = 40;

/** One way to lay ships over all the open hits. */
export interface Explanation {
  readonly laid: readonly Berth[];
  /** For each squadron, how many ships are still to be laid, and the berths left to them. */
  readonly waiting: readonly number[];
  readonly room: readonly (readonly Berth[])[];
}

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
  const budget = { steps };
  const visitUpTo = explainer(evidence, hits, budget);
  let fewest = 0;
  while (fewest + spareShips < hits.length && visitUpTo(fewest, () => false)) fewest++;
  const found: Explanation[] = [];
  const finished = visitUpTo(fewest + spareShips, (one) => found.push(one) > 0);
  return finished ? found : null;
}

/** Visits until `visit` returns false or the budget runs out, and says whether it got to the end. */
type Explainer = (mostShips: number, visit: (explanation: Explanation) => boolean) => boolean;

/**
 * Finds each explanation once, by branching on the first cell that no ship covers yet. `cells` are
 * the open hits, and any others that must hold a ship.
 */
export function explainer(evidence: Evidence, cells: readonly number[], budget: Budget): Explainer {
  const { margin, squadrons, hits } = evidence;
  const berthsOver = new Map<number, Berth[][]>();
  const optionsFor = (cell: number): Berth[][] => {
    const options =
      berthsOver.get(cell) ??
      squadrons.map(({ struck, hidden }) => {
        const berths = hits.includes(cell) ? struck : struck.concat(hidden);
        budget.steps -= berths.length;
        return berths.filter((berth) => berth.cells.includes(cell));
      });
    berthsOver.set(cell, options);
    return options;
  };

  return (mostShips, visit) => {
    const laid: Berth[] = [];
    const waiting = squadrons.map(({ ships }) => ships);

    const finish = (): boolean => {
      const room = squadrons.map(({ hidden }, at) => {
        if (waiting[at] === 0) return [];
        budget.steps -= hidden.length * laid.length;
        return laid.reduce((open, berth) => clearOf(open, berth, margin), hidden);
      });
      const stranded = waiting.some((ships, at) => ships > room[at]!.length);
      return stranded || visit({ laid: [...laid], waiting: [...waiting], room });
    };

    const cover = (bare: readonly number[]): boolean => {
      if ((budget.steps -= BRANCH_STEPS + bare.length) < 0) return false;
      if (bare.length === 0) return finish();
      if (laid.length === mostShips) return true;
      return optionsFor(bare[0]!).every((berths, squadron) => {
        if (waiting[squadron] === 0) return true;
        budget.steps -= berths.length * laid.length;
        return berths.every((berth) => {
          if (laid.some((other) => clash(berth, other, margin))) return true;
          laid.push(berth);
          waiting[squadron]!--;
          const goOn = cover(bare.filter((cell) => !berth.cells.includes(cell)));
          waiting[squadron]!++;
          laid.pop();
          return goOn;
        });
      });
    };

    return cover(cells);
  };
}
