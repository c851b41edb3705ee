import { areNeighbours, indexOf, type Cell } from '../../game/cell.js';
import type { Chart } from '../../game/chart.js';
import type { Fleet } from '../../game/fleet.js';
import type { Rules } from '../../game/rules.js';
import { cellsOf } from '../../game/ship.js';
import { overEachCell, placementTable, totalOf, type Placement } from './placements.js';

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

/** By then the oldest has all but faded. */
export const REMEMBERED_HUNTS = 20;

// What is left of a hunt's say after each later one.
const FADING = 0.92;
// A placement's risk starts as that of its mirror images, as if this many finds had been due.
const IMAGINED_FINDS = 8;
// And theirs as their exposure.
const IMAGINED_MIRROR_FINDS = 2;

/** For each placement, the most placements that cross any one of its cells. */
export function exposuresOf(rules: Rules): Float64Array {
  const { all } = placementTable(rules);
  const crossings = overEachCell(rules, all).map(({ length }) => length);
  // A shooter starts where most placements cross, and meets a ship at its busiest cell.
  return Float64Array.from(all, ({ cells }) => Math.max(...cells.map((cell) => crossings[cell]!)));
}

/** Placements that are mirror images, or a quarter turn apart, have the same key. */
function mirrorKey(
  { width, height }: Rules,
  { cells, ship, top, left, bottom, right }: Placement,
): string {
  const depths = [Math.min(left, width - 1 - right), Math.min(top, height - 1 - bottom)];
  return `${cells.length} ${(ship.direction === 'across' ? depths : depths.reverse()).join()}`;
}

/** A hunt, and the risks as they were judged before it. */
interface Forecast {
  readonly risks: Float64Array;
  readonly finds: Finds;
}

/**
 * For each placement, how readily this enemy finds a ship there: 1 is usual, and 0 is never. The
 * idea of putting each ship where the real hunt comes late is from Broadside.
 */
export function risksOf(
  rules: Rules,
  hunts: readonly Hunt[],
): { risks: Float64Array; forecasts: Forecast[] } {
  const { all, byLength } = placementTable(rules);
  const exposures = exposuresOf(rules);
  for (const placements of byLength.values()) {
    const usual = totalOf(placements, exposures) / placements.length;
    for (const { id } of placements) exposures[id]! /= usual;
  }
  const mirrors = new Map<string, Placement[]>();
  for (const placement of all) {
    const key = mirrorKey(rules, placement);
    mirrors.set(key, [...(mirrors.get(key) ?? []), placement]);
  }

  const found = new Float64Array(all.length);
  const due = new Float64Array(all.length);
  const risksNow = (): Float64Array => {
    const risks = new Float64Array(all.length);
    for (const images of mirrors.values()) {
      const shared =
        (totalOf(images, found) + IMAGINED_MIRROR_FINDS * exposures[images[0]!.id]!) /
        (totalOf(images, due) + IMAGINED_MIRROR_FINDS);
      for (const { id } of images) {
        risks[id] = (shared * (found[id]! + IMAGINED_FINDS)) / (shared * due[id]! + IMAGINED_FINDS);
      }
    }
    return risks;
  };

  // A game given up before its first shot must earn no trust.
  const fired = hunts.filter(({ shots }) => shots.length > 0);
  const forecasts = fired.slice(-REMEMBERED_HUNTS).map((hunt) => {
    const forecast = { risks: risksNow(), finds: findsOf(rules, hunt) };
    for (let id = 0; id < all.length; id++) {
      found[id] = found[id]! * FADING + forecast.finds.found[id]!;
      due[id] = due[id]! * FADING + forecast.finds.due[id]!;
    }
    return forecast;
  });
  return { risks: risksNow(), forecasts };
}
