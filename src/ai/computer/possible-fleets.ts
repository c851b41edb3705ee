import type { Budget } from '../../game/fleet-search.js';
import type { Evidence } from './evidence.js';
import { BRANCH_STEPS, roomFinder, type Explanation, type Room } from './explanations.js';
import { clearOf, productOf, type Placement } from './placements.js';

/**
 * Ways for all the ships afloat, and the wrecks that are not certain, to lie. Like ships that swap
 * placements make the same fleet.
 */
export interface PossibleFleets {
  readonly ships: number;
  /** The ids of each fleet's placements, fleet after fleet. */
  readonly placements: Int32Array;
  readonly weights: Float64Array;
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
const FIRST_ROOM = 512;
const GROWTH = 8;

function copyInto<List extends Int32Array | Float64Array>(larger: List, list: List): List {
  larger.set(list);
  return larger;
}

/** Every fleet that completes one of the explanations, or null if there are more than `reach`. */
export function listFleets(
  evidence: Evidence,
  explanations: readonly Explanation[],
  prior: Float64Array,
  reach: number,
): PossibleFleets | null {
  const ships = evidence.groups.reduce((sum, group) => sum + group.ships, evidence.wrecks.length);
  // Growing plain arrays took most of the time of a long list.
  let placements = new Int32Array(FIRST_ROOM * ships);
  let weights = new Float64Array(FIRST_ROOM);
  let count = 0;
  const budget = { steps: reach * LISTING_STEPS_A_FLEET };
  const keep = (fleet: readonly Placement[]): boolean => {
    if (count + 1 > reach) return false;
    if (count === weights.length) {
      const most = Math.min(GROWTH * count, Math.ceil(reach));
      placements = copyInto(new Int32Array(most * ships), placements);
      weights = copyInto(new Float64Array(most), weights);
    }
    for (let ship = 0; ship < ships; ship++) placements[count * ships + ship] = fleet[ship]!.id;
    weights[count++] = productOf(fleet, prior);
    return true;
  };
  const roomOf = roomFinder(evidence);
  const listed = explanations.every((one) => visitFleets(evidence, one, roomOf(one), budget, keep));
  if (!listed) return null;
  return {
    ships,
    placements: placements.subarray(0, count * ships),
    weights: weights.subarray(0, count),
  };
}

/** Visits until `visit` returns false or the budget runs out, and says whether it got to the end. */
function visitFleets(
  { margin }: Evidence,
  { laid, waiting }: Explanation,
  room: Room,
  budget: Budget,
  visit: (fleet: readonly Placement[]) => boolean,
): boolean {
  const queue: number[] = [];
  for (const [group, ships] of waiting.entries()) {
    for (let ship = 0; ship < ships; ship++) queue.push(group);
  }
  const fleet = [...laid];

  const lay = (turn: number, open: Room): boolean => {
    const group = queue[turn]!;
    const placements = open[group]!;
    const isLast = turn === queue.length - 1;
    for (let at = 0; at < placements.length; at++) {
      const placement = placements[at]!;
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
        return clearOf(others, placement, margin, whose === group ? at + 1 : 0);
      });
      const stranded = queue.some((whose, later) => later > turn && left[whose]!.length === 0);
      if (!stranded && !lay(turn + 1, left)) return false;
    }
    return true;
  };

  return queue.length === 0 ? visit(fleet) : lay(0, room);
}
