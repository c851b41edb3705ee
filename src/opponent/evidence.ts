import { cellAt, indexOf, type Cell } from '../game/cell.js';
import type { Chart } from '../game/chart.js';
import type { Rules } from '../game/rules.js';
import { sternOf } from '../game/ship.js';
import { berthsOf, marginOf, type Berth } from './berths.js';

/** Ships afloat that nothing on the chart tells apart, and the berths left to each of them. */
export interface Squadron {
  readonly length: number;
  readonly ships: number;
  /** Berths over at least one open hit. */
  readonly struck: readonly Berth[];
  /** Berths over unfired cells only. */
  readonly hidden: readonly Berth[];
}

/** What a chart says about each ship taken alone. No berth belongs to two squadrons. */
export interface Evidence {
  readonly rules: Rules;
  readonly chart: Chart;
  /** How many cells of water lie between two ships, at the least. */
  readonly margin: number;
  /** Hits on ships that are still afloat. */
  readonly hits: readonly number[];
  /** Longest first. */
  readonly squadrons: readonly Squadron[];
}

// What a cell adds to the tally of a berth over it: one sum then says all about the berth.
const HIT = 1;
const CLOSED = 100;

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

  const tallies = talliesOf(rules, chart, margin);
  // A hit beside a berth would be on a ship that touches it.
  const watched = margin > 0 ? hits.map((hit) => cellAt(rules, hit)) : [];
  const squadron = (length: number, ships: number, own: readonly number[] | null): Squadron => {
    const { struck, hidden } = openBerths(rules, tallies, watched, length);
    if (!own) return { length, ships, hidden, struck: rules.nameHits ? [] : struck };
    const coversOwnOnly = ({ cells }: Berth): boolean =>
      hits.every((hit) => cells.includes(hit) === own.includes(hit));
    return { length, ships, hidden: [], struck: struck.filter(coversOwnOnly) };
  };

  const squadrons: Squadron[] = [];
  const unnamed = new Map<number, number>();
  for (const [index, { length }] of rules.fleet.entries()) {
    if (chart.wrecks[index]) continue;
    const own = namedHits.get(index);
    if (own) squadrons.push(squadron(length, 1, own));
    else unnamed.set(length, (unnamed.get(length) ?? 0) + 1);
  }
  for (const [length, ships] of unnamed) squadrons.push(squadron(length, ships, null));
  squadrons.sort((a, b) => b.length - a.length);
  return { rules, chart, margin, hits, squadrons };
}

function talliesOf(rules: Rules, chart: Chart, margin: number): number[] {
  const tallies = chart.marks.map((mark): number => {
    if (mark === 'unknown') return 0;
    return mark === 'hit' ? HIT : CLOSED;
  });
  if (margin === 0) return tallies;
  for (const wreck of chart.wrecks) {
    if (!wreck) continue;
    const stern = sternOf(wreck);
    const left = Math.max(wreck.bow.col - 1, 0);
    const right = Math.min(stern.col + 1, rules.width - 1);
    for (let row = Math.max(wreck.bow.row - 1, 0); row <= stern.row + 1; row++) {
      tallies.fill(CLOSED, row * rules.width + left, row * rules.width + right + 1);
    }
  }
  return tallies;
}

function openBerths(
  rules: Rules,
  tallies: readonly number[],
  watched: readonly Cell[],
  length: number,
): Pick<Squadron, 'struck' | 'hidden'> {
  const struck: Berth[] = [];
  const hidden: Berth[] = [];
  for (const berth of berthsOf(rules).byLength.get(length)!) {
    let tally = 0;
    for (let step = 0; step < length; step++) tally += tallies[berth.cells[step]!]!;
    // A ship with every cell hit would have been called sunk.
    if (tally >= length * HIT) continue;
    let near = 0;
    for (const { col, row } of watched) {
      const inColumns = col >= berth.left - 1 && col <= berth.right + 1;
      if (inColumns && row >= berth.top - 1 && row <= berth.bottom + 1) near += HIT;
    }
    if (near <= tally) (tally > 0 ? struck : hidden).push(berth);
  }
  return { struck, hidden };
}
