import { allCells, cellAt, indexOf, type Cell } from '../../game/cell.js';
import { scoreOf, type Chart } from '../../game/chart.js';
import { fleetCells, type Rules, type Weapon } from '../../game/rules.js';
import { CHARGES, footprintOf, headingsFrom, STRIKE_CELLS, type Move } from '../../game/weapons.js';
import type { Belief } from './belief.js';
import { shipWeightsOf } from './cell-scores.js';
import type { HardStrategy } from './hard.js';
import { overEachCell, spread, totalOf } from './placements.js';
import { unfiredCells } from './strategy.js';

/** A move, with its footprint by index. */
interface Option extends Move {
  readonly reach: readonly number[];
}

export function optionOf(rules: Rules, move: Move): Option {
  return { ...move, reach: footprintOf(rules, move).map((cell) => indexOf(rules, cell)) };
}

/** What a move gains, roughly in turns. Only differences at one chart and charge have a meaning. */
type Worth = (option: Option) => number;

// Worth is counted in hits, each of which would otherwise take a turn. These were tuned together.
// The best search of an empty grid is worth about this, besides its chance of a hit.
const SEARCH = 0.27;
// Without this favour for what a missile searches, `hard` saves too seldom for one.
const MISSILE_SEARCH = 1.5;
// The most that one charge is worth: a strike makes three hits for one turn and three charge.
const PRICE = 0.75;
// The price halves when the hits left to make are this many times the charge in hand.
const GLUT = 1.5;

/**
 * Values any move by the hits it should make and the hiding places it searches, plus the charge it
 * should earn or less the charge it costs.
 */
export function worthOf({ belief, chances }: HardStrategy, charge: number): Worth {
  const { rules, chart, groups } = belief.evidence;
  const { shares } = belief;
  const hiddenOver = overEachCell(
    rules,
    groups.flatMap(({ hidden }) => hidden),
  );
  const struckOver = overEachCell(
    rules,
    groups.flatMap(({ struck }) => struck),
  );
  const stakes = searchStakes(belief);
  const price = priceOf(belief, charge);
  // A placement counts once in a move, at the first cell over it.
  const countedIn = new Int32Array(shares.length);
  let moves = 0;

  return ({ weapon, reach }) => {
    moves++;
    let searched = 0;
    let hits = 0;
    // The chances that the cells so far have missed the hidden ships, and the wounded ones.
    let pastHidden = 1;
    let pastStruck = 1;
    for (const cell of reach) {
      if (chart.marks[cell] !== 'unknown') continue;
      const weight = weapon === 'missile' ? MISSILE_SEARCH * pastHidden * pastStruck : 1;
      let found = 0;
      for (const { id } of hiddenOver[cell]!) {
        if (countedIn[id] === moves) continue;
        countedIn[id] = moves;
        found += shares[id]!;
        searched += weight * stakes[id]!;
      }
      pastHidden *= Math.max(1 - found, 0);
      for (const { id } of struckOver[cell]!) {
        if (countedIn[id] === moves) continue;
        countedIn[id] = moves;
        pastStruck = Math.max(pastStruck - shares[id]!, 0);
      }
      hits += chances[cell]!;
    }
    if (!weapon) return searched + hits + price * (1 - hits);
    // A missile stops at its first hit, and under `again` a further hit would have cost no turn.
    const onlyFirst = weapon === 'missile' || rules.shots === 'again';
    return searched + (onlyFirst ? 1 - pastHidden * pastStruck : hits) - price * CHARGES[weapon];
  };
}

/** Charge is cheaper the more there is of it, and worth nothing once the next hit wins. */
function priceOf({ evidence: { rules, chart } }: Belief, charge: number): number {
  const laterHits = fleetCells(rules) - scoreOf(chart).hits - 1;
  return laterHits > 0 ? (PRICE * laterHits) / (laterHits + GLUT * charge) : 0;
}

/** For each hidden placement, what a shot over it is worth as a search. */
function searchStakes({ evidence, shares }: Belief): Float64Array {
  const { rules, chart, groups } = evidence;
  const stakes = new Float64Array(shares.length);
  const byCell = new Float64Array(chart.marks.length);
  let total = 0;
  for (const [at, weight] of shipWeightsOf(evidence).entries()) {
    const { hidden } = groups[at]!;
    for (const { id } of hidden) stakes[id] = shares[id]! * weight;
    spread(byCell, hidden, stakes);
    total += totalOf(hidden, stakes);
  }
  if (total === 0) return stakes;
  // Halfway between scaling by the best cell now, and by a usual cell of the empty grid.
  const best = Math.max(...byCell) / Math.min(total, 1);
  const scale = SEARCH / Math.sqrt((best * fleetCells(rules)) / byCell.length);
  return stakes.map((stake) => stake * scale);
}

/** Every bomb, or every missile across the whole grid, that reaches a new cell. */
export function usesOf(weapon: 'bomb' | 'missile', rules: Rules, { marks }: Chart): Option[] {
  const aimedAt = (cell: Cell): Move[] =>
    weapon === 'bomb'
      ? [{ weapon, cells: [cell] }]
      : headingsFrom(rules, cell).map((direction) => ({ weapon, cells: [cell], direction }));
  return allCells(rules)
    .flatMap(aimedAt)
    .map((move) => optionOf(rules, move))
    .filter(({ reach }) => reach.some((at) => marks[at] === 'unknown'));
}

/** A strike is built a cell at a time, as there are too many to try them all. */
export function bestUse(weapon: Weapon, rules: Rules, chart: Chart, worth: Worth): Option {
  if (weapon !== 'strike') return bestOf(usesOf(weapon, rules, chart), worth);
  const open = unfiredCells(chart);
  let strike: Option = { weapon, cells: [], reach: [] };
  while (strike.reach.length < Math.min(STRIKE_CELLS, open.length)) {
    const { cells, reach } = strike;
    const longer = open
      .filter((cell) => !reach.includes(cell))
      .map((cell) => ({ weapon, cells: [...cells, cellAt(rules, cell)], reach: [...reach, cell] }));
    strike = bestOf(longer, worth);
  }
  return strike;
}

/** The first of those that are worth most. */
export function bestOf(options: readonly Option[], worth: Worth): Option {
  const worths = options.map(worth);
  return options[worths.indexOf(Math.max(...worths))]!;
}
