import { cellAt } from '../../game/cell.js';
import type { Fleet } from '../../game/fleet.js';
import { perRules, type Rules } from '../../game/rules.js';
import { evenPrior, openingShares } from './belief.js';
import type { Evidence } from './evidence.js';
import { isPattern, patternPrior, type Pattern } from './patterns.js';
import { placementOf, placementTable, totalOf, type Placement } from './placements.js';

/** Whose fleet the shooter expects: a person's, or one drawn at random. */
export const FLEET_PRIORS = ['people', 'uniform'] as const;

export type UsualPrior = (typeof FLEET_PRIORS)[number];

/** One of those, or a fleet that is known to keep to a pattern. */
export type FleetPrior = UsualPrior | Pattern;

/**
 * How much people like a cell, by its distances from the nearest side and from the nearest top or
 * bottom; further in than this table goes, it is all the middle. Fitted so that drawn fleets match
 * the counts of 56,837 online games in github.com/cliambrown/battleship-data (MIT licence).
 */
const CELL_LIKINGS = [
  [2.23, 1.38, 1.18, 1.18],
  [1.38, 1.25, 1.16, 1.11],
  [1.18, 1.16, 1.1, 1.01],
  [1.18, 1.11, 1.01, 1],
];

/** For each placement, how much people like it: the product of their likings for its cells. */
export const peopleLikings = perRules((rules): Float64Array => {
  const depth = (at: number, size: number): number =>
    Math.min(at, size - 1 - at, CELL_LIKINGS.length - 1);
  const likingOf = (cell: number): number => {
    const { col, row } = cellAt(rules, cell);
    return CELL_LIKINGS[depth(row, rules.height)]![depth(col, rules.width)]!;
  };
  return Float64Array.from(placementTable(rules).all, ({ cells }) =>
    cells.reduce((product, cell) => product * likingOf(cell), 1),
  );
});

/**
 * A person's lean is the power to which they take people's likings: 0 hides at random, 1 as people
 * do on the whole, and 2 hugs the edge. With these odds, people-like fleets and random ones take
 * about as many shots: to expect more of a lean costs more against a random fleet than it gains.
 */
const LEANS = [
  { lean: 0, odds: 0.44 },
  { lean: 1, odds: 0.5 },
  { lean: 2, odds: 0.06 },
];

/** For each of the leans, the chance that a ship lies on each placement of its length. */
const chancesByLean = perRules((rules): readonly Float64Array[] => {
  const shares = openingShares(rules);
  return LEANS.map(({ lean }) => {
    const chances = leaning(rules, shares, lean);
    for (const placements of placementTable(rules).byLength.values()) {
      const total = totalOf(placements, chances);
      for (const { id } of placements) chances[id]! /= total;
    }
    return chances;
  });
});

/** The prior, leaning so much further the way that people do. */
export function leaning(rules: Rules, prior: Float64Array, lean: number): Float64Array {
  const likings = peopleLikings(rules);
  return prior.map((liking, id) => liking * likings[id]! ** lean);
}

/**
 * The lean to expect of a person, given their past fleets and what this game has shown so far. It
 * takes each ship alone, as a list of the placements on one of which it lies.
 */
export function leanOf(rules: Rules, pastFleets: readonly Fleet[], evidence?: Evidence): number {
  const seen = [...pastFleets.flat(), ...(evidence?.chart.wrecks ?? [])];
  const tables = chancesByLean(rules);
  const chancesOn = (placements: readonly Placement[]): number[] =>
    tables.map((table) => totalOf(placements, table));
  const ships = seen.flatMap((ship) => (ship ? [chancesOn([placementOf(rules, ship)])] : []));
  for (const group of evidence ? [...evidence.groups, ...evidence.wrecks] : []) {
    const chances = chancesOn(group.struck.concat(group.hidden));
    for (let ship = 0; ship < group.ships; ship++) ships.push(chances);
  }
  let odds = LEANS.map((one) => one.odds);
  for (const chances of ships) {
    const next = odds.map((before, at) => before * chances[at]!);
    const total = next.reduce((sum, one) => sum + one);
    // A ship with nowhere to lie says nothing of the lean.
    if (total > 0) odds = next.map((one) => one / total);
  }
  return LEANS.reduce((mean, { lean }, at) => mean + lean * odds[at]!, 0);
}

/** How much an enemy of whom nothing is known but this chart likes each placement. */
export function priorFor(evidence: Evidence, expect: FleetPrior): Float64Array {
  const { rules } = evidence;
  if (isPattern(expect)) return patternPrior(evidence, expect);
  const even = evenPrior(rules);
  return expect === 'people' ? leaning(rules, even, leanOf(rules, [], evidence)) : even;
}
