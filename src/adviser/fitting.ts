import { findFleet, type Clue } from '../game/fleet-search.js';
import type { Rules } from '../game/rules.js';

// About 10 ms. A search on a 10×10 grid usually takes under a thousand.
const STEPS = 400_000;

export function searchFor(rules: Rules, clues: readonly Clue[]): ReturnType<typeof findFleet> {
  return findFleet(rules, clues, { steps: STEPS });
}

/** False only on proof: what is true must never be refused. */
export function mayFit(rules: Rules, clues: readonly Clue[]): boolean {
  return searchFor(rules, clues) !== 'none';
}
