import type { Fleet } from '../game/fleet.js';
import type { Rules } from '../game/rules.js';
import { evenPrior, openingShares } from './belief.js';
import type { Evidence } from './evidence.js';
import { peopleLikings, type Expect } from './people.js';
import { perRules } from './per-rules.js';
import { placementOf, placementTable, totalOf, type Placement } from './placements.js';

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
  const leant = prior.slice();
  for (let id = 0; id < leant.length; id++) {
    // Most of a large grid is liked neither more nor less.
    if (likings[id] !== 1) leant[id]! *= likings[id]! ** lean;
  }
  return leant;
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
export function priorFor(evidence: Evidence, expect: Expect): Float64Array {
  const { rules } = evidence;
  const even = evenPrior(rules);
  return expect === 'people' ? leaning(rules, even, leanOf(rules, [], evidence)) : even;
}
