import { cellAt, indexOf, type Cell } from '../../game/cell.js';
import { isSunk, type Chart } from '../../game/chart.js';
import type { Rules } from '../../game/rules.js';
import { covers, isNear } from '../../game/ship.js';
import { clash, marginOf, placementOf, placementTable, type Placement } from './placements.js';

/** Ships of one length that nothing on the chart tells apart, and the placements left to each. */
export interface ShipGroup {
  readonly length: number;
  readonly ships: number;
  /** Placements over at least one open hit. */
  readonly struck: readonly Placement[];
  /** Placements over unfired cells only. */
  readonly hidden: readonly Placement[];
}

/** What a chart says about each ship taken alone. No placement belongs to two groups. */
export interface Evidence {
  readonly rules: Rules;
  readonly chart: Chart;
  /** How many cells of water lie between two ships, at the least. */
  readonly margin: number;
  /** Hits that are not certainly on a wreck. */
  readonly hits: readonly number[];
  /** The ships afloat, longest first. */
  readonly groups: readonly ShipGroup[];
  /** The ships sunk whose place is not yet certain, one to a group. They share the hits. */
  readonly wrecks: readonly ShipGroup[];
}

/** A wider `margin` than the rules ask for reads the chart as that of a player who spaces ships. */
export function readChart(rules: Rules, chart: Chart, margin = marginOf(rules)): Evidence {
  const hits: number[] = [];
  const namedHits = new Map<number, number[]>();
  for (const shot of chart.shots) {
    const cell = indexOf(rules, shot.cell);
    if (shot.result !== 'hit' || chart.marks[cell] !== 'hit') continue;
    hits.push(cell);
    if (shot.ship === undefined) continue;
    namedHits.set(shot.ship, [...(namedHits.get(shot.ship) ?? []), cell]);
  }

  const certain = chart.wrecks.flatMap((wreck) => (wreck ? placementOf(rules, wreck) : []));
  const isClear = (placement: Placement): boolean =>
    !certain.some((wreck) => clash(placement, wreck, margin));
  // A hit beside a placement would be on a ship that touches it.
  const watched = margin > 0 ? hits.map((hit) => cellAt(rules, hit)) : [];
  const group = (length: number, ships: number, own: readonly number[] | null): ShipGroup => {
    const clear = placementTable(rules).byLength.get(length)!.filter(isClear);
    const { struck, hidden } = openPlacements(chart, clear, watched);
    if (!own) return { length, ships, hidden, struck: rules.nameHits ? [] : struck };
    const coversOwnOnly = ({ cells }: Placement): boolean =>
      hits.every((hit) => cells.includes(hit) === own.includes(hit));
    return { length, ships, hidden: [], struck: struck.filter(coversOwnOnly) };
  };

  const groups: ShipGroup[] = [];
  const unnamed = new Map<number, number>();
  for (const [index, { length }] of rules.fleet.entries()) {
    if (isSunk(chart, index)) continue;
    const own = namedHits.get(index);
    if (own) groups.push(group(length, 1, own));
    else unnamed.set(length, (unnamed.get(length) ?? 0) + 1);
  }
  for (const [length, ships] of unnamed) groups.push(group(length, ships, null));
  groups.sort((a, b) => b.length - a.length);

  const wrecks = chart.wreckPlaces
    .filter((places) => places.length > 1)
    .map((places): ShipGroup => {
      const struck = places.map((place) => placementOf(rules, place)).filter(isClear);
      return { length: places[0]!.length, ships: 1, struck, hidden: [] };
    });
  return { rules, chart, margin, hits, groups, wrecks };
}

/** For each cell, whether some ship afloat, taken alone, has room to lie on it. */
export function roomyCells({ chart, groups }: Evidence): boolean[] {
  const roomy = chart.marks.map(() => false);
  for (const { struck, hidden } of groups) {
    for (const { cells } of struck.concat(hidden)) for (const cell of cells) roomy[cell] = true;
  }
  return roomy;
}

function openPlacements(
  { marks }: Chart,
  placements: readonly Placement[],
  watched: readonly Cell[],
): Pick<ShipGroup, 'struck' | 'hidden'> {
  const struck: Placement[] = [];
  const hidden: Placement[] = [];
  for (const placement of placements) {
    const { cells, ship } = placement;
    if (cells.some((cell) => marks[cell] === 'miss' || marks[cell] === 'sunk')) continue;
    if (watched.some((hit) => isNear(ship, hit) && !covers(ship, hit))) continue;
    const isUnfired = (cell: number): boolean => marks[cell] === 'unknown';
    if (cells.every(isUnfired)) hidden.push(placement);
    // A ship with every cell hit would have been called sunk.
    else if (cells.some(isUnfired)) struck.push(placement);
  }
  return { struck, hidden };
}
