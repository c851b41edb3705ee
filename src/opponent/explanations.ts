import { clash, clearOf, marginOf, type Berth } from './berths.js';
import type { Evidence } from './evidence.js';

/** Work is capped by counting berths looked at, never time, so that a seeded game repeats. */
export interface Budget {
  steps: number;
}

/** One way to lay ships over all the open hits. */
export interface Explanation {
  readonly laid: readonly Berth[];
  /** For each squadron, how many ships are still to be laid, and the berths left to them. */
  readonly waiting: readonly number[];
  readonly room: readonly (readonly Berth[])[];
}

/** Says whether to go on. */
export type Visit<T> = (found: T) => boolean;

// Setting up a branch costs about as much as looking at this many berths.
const BRANCH_STEPS = 40;

/**
 * Visits each explanation once, by branching on the first cell that no ship covers yet. `cells` are
 * the open hits, and any others that must hold a ship. False if stopped or out of budget.
 */
export function visitExplanations(
  { rules, squadrons, hits }: Evidence,
  cells: readonly number[],
  budget: Budget,
  visit: Visit<Explanation>,
): boolean {
  const margin = marginOf(rules);
  const berthsOver = cells.map((cell) =>
    squadrons.map(({ struck, hidden }) =>
      (hits.includes(cell) ? struck : [...struck, ...hidden]).filter((berth) =>
        berth.cells.includes(cell),
      ),
    ),
  );

  const extend = (partial: Explanation): boolean => {
    const { laid, waiting, room } = partial;
    const bare = cells.findIndex((cell) => !laid.some((berth) => berth.cells.includes(cell)));
    if (bare < 0) return waiting.some((ships, at) => ships > room[at]!.length) || visit(partial);
    for (const [squadron, berths] of berthsOver[bare]!.entries()) {
      if (waiting[squadron] === 0) continue;
      const stillWaiting = waiting.with(squadron, waiting[squadron]! - 1);
      budget.steps -= berths.length;
      for (const berth of berths) {
        if (laid.some((other) => clash(berth, other, margin))) continue;
        budget.steps -= room.reduce((sum, { length }) => sum + length, BRANCH_STEPS + cells.length);
        if (budget.steps < 0) return false;
        const left = room.map((open, at) => (stillWaiting[at] ? clearOf(open, berth, margin) : []));
        if (!extend({ laid: [...laid, berth], waiting: stillWaiting, room: left })) return false;
      }
    }
    return true;
  };

  return extend({
    laid: [],
    waiting: squadrons.map(({ ships }) => ships),
    room: squadrons.map(({ hidden }) => hidden),
  });
}

/**
 * Visits each whole fleet that completes an explanation; like ships that swap berths make the same
 * fleet. The visitor must copy what it keeps. False if stopped or out of budget.
 */
export function visitFleets(
  { rules }: Evidence,
  { laid, waiting, room }: Explanation,
  budget: Budget,
  visit: Visit<readonly Berth[]>,
): boolean {
  const margin = marginOf(rules);
  const queue = waiting.flatMap((ships, squadron) => new Array<number>(ships).fill(squadron));
  const fleet = [...laid];

  const lay = (turn: number, open: Explanation['room']): boolean => {
    const squadron = queue[turn]!;
    const berths = open[squadron]!;
    const isLast = turn === queue.length - 1;
    for (let at = 0; at < berths.length; at++) {
      const berth = berths[at]!;
      fleet[laid.length + turn] = berth;
      if (isLast) {
        if (--budget.steps < 0 || !visit(fleet)) return false;
        continue;
      }
      budget.steps -= open.reduce((sum, { length }) => sum + length, BRANCH_STEPS);
      if (budget.steps < 0) return false;
      const left = open.map((others, whose) => {
        if (whose < queue[turn + 1]!) return [];
        return clearOf(others, berth, margin, whose === squadron ? at + 1 : 0);
      });
      const stranded = queue.some((whose, later) => later > turn && left[whose]!.length === 0);
      if (!stranded && !lay(turn + 1, left)) return false;
    }
    return true;
  };

  return queue.length === 0 ? visit(fleet) : lay(0, room);
}

// A fleet through a cell is nearly always found at the first try; this allows about 200 tries.
const PROOF_STEPS = 100_000;

/** Whether a search for a fleet with a ship on this unfired cell ends without finding one. */
export function isProvenEmpty(evidence: Evidence, cell: number): boolean {
  const budget = { steps: PROOF_STEPS };
  return visitExplanations(evidence, [cell, ...evidence.hits], budget, (explanation) =>
    visitFleets(evidence, explanation, budget, () => false),
  );
}
