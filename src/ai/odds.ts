import { allCells, indexOf, type Cell } from '../game/cell.js';
import type { Chart } from '../game/chart.js';
import { pick, seededRandom, type Random } from '../game/random.js';
import type { Rules } from '../game/rules.js';
import { beliefOf, chancesOf, waysToLay, type Effort } from './computer/belief.js';
import { readChart, type Evidence } from './computer/evidence.js';
import { roomOf, type Explanation } from './computer/explanations.js';
import { clash, placementTable, productOf, spread, type Placement } from './computer/placements.js';
import { priorFor, type FleetPrior } from './computer/priors.js';

export interface Odds {
  /** For each cell, the chance that it holds a ship: 0 if it has been fired at or is proven empty. */
  readonly chances: readonly number[];
  /** Whether every fleet that fits the chart was counted. If not, the chances are estimates. */
  readonly exact: boolean;
}

export interface OddsRequest {
  readonly rules: Rules;
  readonly chart: Chart;
  readonly expect?: FleetPrior | undefined;
}

// No explanation is left out, or a 0 would prove nothing. The caps keep a hint within a blink.
const EFFORT: Effort = { spareShips: Infinity, steps: 6_000_000, reach: 100_000 };

// About 10 ms. One draw in 16 fits an empty `classic` grid.
const DRAWS = 80_000;

// Between ships kept apart, the estimate errs about as much as a sample of this many fleets.
const ESTIMATE_IN_FLEETS = 800;

/** The odds from the chart alone. With `uniform`, every fleet that fits it is equally likely. */
export function oddsOf(
  rules: Rules,
  chart: Chart,
  expect: FleetPrior = 'uniform',
  draws = DRAWS,
): Odds {
  const evidence = readChart(rules, chart);
  const prior = priorFor(evidence, expect);
  const belief = beliefOf(evidence, EFFORT, prior);
  const chances = [...chancesOf(belief)];
  const exact = belief.fleets !== null;
  // Ships that may touch hinder each other so little that a sample would only add noise.
  if (exact || rules.spacing === 'touching' || !belief.explanations) return { chances, exact };

  const { fleets, counts } = sampleFleets(evidence, belief.explanations, prior, draws);
  const blend = (chance: number, cell: number): number =>
    chance > 0 ? (chance * ESTIMATE_IN_FLEETS + counts[cell]!) / (ESTIMATE_IN_FLEETS + fleets) : 0;
  return { chances: evenedOut(rules, chances, chances.map(blend)), exact };
}

/**
 * A sample tells mirror cells apart by chance. Where the position looks the same in a mirror, as
 * the estimate shows, such cells share their mean, which is also nearer the truth.
 */
function evenedOut(
  rules: Rules,
  estimate: readonly number[],
  sampled: readonly number[],
): number[] {
  const { width, height } = rules;
  const mirrors = [
    ({ col, row }: Cell): Cell => ({ col: width - 1 - col, row }),
    ({ col, row }: Cell): Cell => ({ col, row: height - 1 - row }),
    ({ col, row }: Cell): Cell => ({ col: width - 1 - col, row: height - 1 - row }),
  ];
  const turned = ({ col, row }: Cell): Cell => ({ col: row, row: col });
  const diagonals = [turned, ...mirrors.map((mirror) => (cell: Cell) => turned(mirror(cell)))];
  const images = [...mirrors, ...(width === height ? diagonals : [])]
    .map((mirror) => allCells(rules).map((cell) => indexOf(rules, mirror(cell))))
    .filter((image) => image.every((to, from) => Math.abs(estimate[to]! - estimate[from]!) < 1e-9));
  return sampled.map((_, cell) => {
    // In one order for all of them, so that their sums are the same to the last bit.
    const alike = [cell, ...images.map((image) => image[cell]!)].sort((a, b) => a - b);
    return alike.reduce((sum, one) => sum + sampled[one]!, 0) / alike.length;
  });
}

interface Sample {
  readonly fleets: number;
  /** For each cell, how many of the fleets have a ship on it. */
  readonly counts: readonly number[];
}

/**
 * Draws fleets evenly from all that fit the chart, and weighs them by the prior. The same chart
 * always gives the same sample.
 */
function sampleFleets(
  evidence: Evidence,
  explanations: readonly Explanation[],
  prior: Float64Array,
  draws: number,
): Sample {
  const { rules, chart, margin } = evidence;
  const random = seededRandom(0, 'odds');
  const drawn = new Float64Array(prior.length);
  const ways = explanations.map((one) =>
    waysToLay(
      one.waiting,
      roomOf(evidence, one).map(({ length }) => length),
    ),
  );
  const allWays = ways.reduce((sum, some) => sum + some, 0);
  let weights = 0;
  let squares = 0;
  let drawsDue = 0;
  for (const [at, one] of explanations.entries()) {
    drawsDue += (draws * ways[at]!) / allWays;
    if (drawsDue < 1) continue;
    const { laid, waiting } = one;
    const rooms = roomOf(evidence, one).flatMap((placements, group) =>
      new Array<readonly Placement[]>(waiting[group]!).fill(placements),
    );
    const fleet = [...laid];
    for (; drawsDue >= 1; drawsDue--) {
      if (!drawInto(fleet, laid.length, rooms, margin, random)) continue;
      const weight = productOf(fleet, prior);
      weights += weight;
      squares += weight ** 2;
      for (const { id } of fleet) drawn[id]! += weight;
    }
  }
  const counts = new Float64Array(chart.marks.length);
  spread(counts, placementTable(rules).all, drawn);
  // Uneven weights make a sample worth fewer fleets than were drawn.
  const scale = weights > 0 ? weights / squares : 0;
  return { fleets: weights * scale, counts: [...counts].map((count) => count * scale) };
}

/** Draws a ship from each room, into the fleet from `first` on. False as soon as two clash. */
function drawInto(
  fleet: Placement[],
  first: number,
  rooms: readonly (readonly Placement[])[],
  margin: number,
  random: Random,
): boolean {
  for (let ship = 0; ship < rooms.length; ship++) {
    const placement = pick(random, rooms[ship]!);
    for (let other = first; other < first + ship; other++) {
      if (clash(placement, fleet[other]!, margin)) return false;
    }
    fleet[first + ship] = placement;
  }
  return true;
}
