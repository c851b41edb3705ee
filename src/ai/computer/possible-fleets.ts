import type { Budget } from '../../game/fleet-search.js';
import type { Evidence } from './evidence.js';
import { BRANCH_STEPS, roomOf, type Explanation, type Room } from './explanations.js';
import { clearOf, productOf, type Placement } from './placements.js';

/**
 * Ways for all the ships afloat, and the wrecks that are not certain, to lie. Like ships that swap
 * placements make the same fleet.
 */
export interface PossibleFleets {
  readonly ships: number;
  /** The ids of each fleet's placements, fleet after fleet. */
  readonly placements: readonly number[];
  readonly weights: readonly number[];
}

/** Whether two fleets of the list lie on the same cells, if not ship for ship. */
export function coverAlike(
  all: readonly Placement[],
  { ships, placements }: PossibleFleets,
  first: number,
  second: number,
): boolean {
  const isInSecond = (cell: number): boolean => {
    for (let at = second * ships; at < (second + 1) * ships; at++) {
      if (all[placements[at]!]!.cells.includes(cell)) return true;
    }
    return false;
  };
  for (let ship = 0; ship < ships; ship++) {
    const id = placements[first * ships + ship]!;
    if (id !== placements[second * ships + ship] && !all[id]!.cells.every(isInSecond)) return false;
  }
  return true;
}

// Listing costs a few steps a fleet in open water, and far more where most branches are dead ends.
const LISTING_STEPS_A_FLEET = 60;

/** Every fleet that completes one of the explanations, or null if there are more than `reach`. */
export function listFleets(
  evidence: Evidence,
  explanations: readonly Explanation[],
  prior: Float64Array,
  reach: number,
): PossibleFleets | null {
  const ships = evidence.groups.reduce((sum, group) => sum + group.ships, evidence.wrecks.length);
  const placements: number[] = [];
  const weights: number[] = [];
  const budget = { steps: reach * LISTING_STEPS_A_FLEET };
  const keep = (fleet: readonly Placement[]): boolean => {
    for (const { id } of fleet) placements.push(id);
    weights.push(productOf(fleet, prior));
    return weights.length <= reach;
  };
  const listed = explanations.every((one) => visitFleets(evidence, one, budget, keep));
  return listed ? { ships, placements, weights } : null;
}

/** Visits until `visit` returns false or the budget runs out, and says whether it got to the end. */
function visitFleets(
  evidence: Evidence,
  explanation: Explanation,
  budget: Budget,
  visit: (fleet: readonly Placement[]) => boolean,
): boolean {
  const { laid, waiting } = explanation;
  const queue = waiting.flatMap((ships, group) => new Array<number>(ships).fill(group));
  const fleet = [...laid];

  const lay = (turn: number, open: Room): boolean => {
    const group = queue[turn]!;
    const isLast = turn === queue.length - 1;
    for (const [at, placement] of open[group]!.entries()) {
      fleet[laid.length + turn] = placement;
      if (isLast) {
        if (--budget.steps < 0 || !visit(fleet)) return false;
        continue;
      }
      budget.steps -= open.reduce((sum, { length }) => sum + length, BRANCH_STEPS);
      if (budget.steps < 0) return false;
      // A like ship takes only later placements, so that each fleet comes up once.
      const left = open.map((others, whose) => {
        if (whose < queue[turn + 1]!) return [];
        return clearOf(others, placement, evidence.margin, whose === group ? at + 1 : 0);
      });
      const stranded = queue.some((whose, later) => later > turn && left[whose]!.length === 0);
      if (!stranded && !lay(turn + 1, left)) return false;
    }
    return true;
  };

  return queue.length === 0 ? visit(fleet) : lay(0, roomOf(evidence, explanation));
}
