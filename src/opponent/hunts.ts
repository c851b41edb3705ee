import { areNeighbours, indexOf, type Cell } from '../game/cell.js';
import type { Chart } from '../game/chart.js';
import type { Fleet } from '../game/fleet.js';
import type { Rules } from '../game/rules.js';
import { cellsOf } from '../game/ship.js';
import { placementTable } from './placements.js';

/** The shots that an enemy fired in one game, in order, and the fleet that they were fired at. */
export interface Hunt {
  readonly fleet: Fleet;
  readonly shots: readonly Cell[];
}

export function huntOf(fleet: Fleet, enemyChart: Chart): Hunt {
  return { fleet, shots: enemyChart.shots.map(({ cell }) => cell) };
}

/** What hunts say of each placement, as if a ship had lain there. */
export interface Finds {
  /** How often a searching shot would have found it. */
  readonly found: Float64Array;
  /** How often that was due, had the same searching favoured no placement of its length. */
  readonly due: Float64Array;
}

/**
 * A game ends before the hunt does, so a placement is judged only by the shots that it was exposed
 * to: those up to the first that reached it.
 */
export function findsOf(rules: Rules, hunt: Hunt): Finds {
  const { all, byLength } = placementTable(rules);
  const end = hunt.shots.length;
  const firedAt = new Array<number>(rules.width * rules.height).fill(end);
  for (const [shot, cell] of hunt.shots.entries()) firedAt[indexOf(rules, cell)] = shot;
  const searching = searchingShots(rules, hunt, firedAt);
  const firstShot = (first: number, cell: number): number => Math.min(first, firedAt[cell]!);
  const finds = { found: new Float64Array(all.length), due: new Float64Array(all.length) };
  for (const placements of byLength.values()) {
    const reachedAt = placements.map(({ cells }) => cells.reduce(firstShot, end));
    const reachedBy = new Array<number>(end + 1).fill(0);
    reachedAt.forEach((shot) => reachedBy[shot]!++);
    let unreached = placements.length;
    let due = 0;
    const dueBy = reachedBy.map((reached, shot) => {
      if (searching[shot] && reached > 0) due += reached / unreached;
      unreached -= reached;
      return due;
    });
    placements.forEach(({ id }, at) => {
      finds.found[id] = searching[reachedAt[at]!] ? 1 : 0;
      finds.due[id] = dueBy[reachedAt[at]!]!;
    });
  }
  return finds;
}

/** A shot next to a hit on a ship afloat shows where the ships lay, not where the enemy likes to look. */
function searchingShots(
  rules: Rules,
  { fleet, shots }: Hunt,
  firedAt: readonly number[],
): boolean[] {
  const parts = fleet.flatMap((ship) => {
    const struck = cellsOf(ship).map((cell) => ({ cell, hitAt: firedAt[indexOf(rules, cell)]! }));
    const sunkAt = Math.max(...struck.map(({ hitAt }) => hitAt));
    return struck.map(({ cell, hitAt }) => ({ cell, hitAt, sunkAt }));
  });
  return shots.map(
    (fired, shot) =>
      !parts.some(
        ({ cell, hitAt, sunkAt }) => hitAt < shot && shot <= sunkAt && areNeighbours(cell, fired),
      ),
  );
}
