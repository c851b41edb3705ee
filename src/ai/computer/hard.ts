import type { Rules } from '../../game/rules.js';
import { proofsFor } from '../proofs.js';
import { chancesOf, type Belief, type Effort } from './belief.js';
import { cellScoresOf, stakesOf } from './cell-scores.js';
import { searchEnding } from './endgame.js';
import { readChart } from './evidence.js';
import { beliefByHabit, expectedHabits } from './habits.js';
import { extendsHits, narrow, type ShotRequest, type Strategy } from './strategy.js';

const EFFORT: Effort = {
  // Each further ship over the same hits is about ten times less likely, and far more work.
  spareShips: 1,
  // About 10 ms: some 3,000 explanations on a 10×10 grid.
  steps: 1_500_000,
  // Twice the reach saves about 0.02 shots a game, and takes twice the time.
  reach: 3_500,
};
/** What a real game has time for: the longest move then takes about half of its pause. */
export const GAME_EFFORT = 24;
// The first few shots are drawn from all that come this near the best, so that no opening can be
// learned. The grid is then so even that it costs nothing measurable.
const OPENING_SHOTS = 3;
const OPENING_SHARE = 0.94;
// Cells that mirror each other must tie, though their sums were added up in different orders.
const TIED_SHARE = 1 - 1e-9;

/** With too few turns to sink the fleet, hits decide, and a hit on any ship is as good. */
function playsForHits({ turnLimit, width, height }: Rules): boolean {
  return turnLimit?.outOfTurns === 'most-hits' && turnLimit.turns < (width * height) / 3;
}

/** With the reasoning behind it, for the coach. */
export interface HardStrategy extends Strategy {
  readonly belief: Belief;
  readonly chances: Float64Array;
  /** What each cell is worth as the volley's next shot. */
  scoresAfter(called: readonly number[]): Float64Array;
}

export function hardStrategy(request: ShotRequest): HardStrategy {
  const { rules, chart, pastFleets, expect = 'uniform', effort = 1 } = request;
  const evidence = readChart(rules, chart);
  const habits = expectedHabits(evidence, pastFleets, expect);
  const belief = beliefByHabit(evidence, { ...EFFORT, reach: EFFORT.reach * effort }, habits);
  return strategyFor(request, belief);
}

export function strategyFor(request: ShotRequest, belief: Belief): HardStrategy {
  const { rules, chart, count, effort = 1 } = request;
  const chances = chancesOf(belief);
  const forHits = count === 1 && playsForHits(rules);
  const stakes = stakesOf(belief);
  const scores: Float64Array[] = forHits ? [chances] : [];
  const scoresAfter = (called: readonly number[]): Float64Array =>
    (scores[called.length] ??= cellScoresOf(belief.evidence, stakes, called));

  return {
    belief,
    chances,
    scoresAfter,
    favourites(open, called) {
      const score = scoresAfter(called);
      const cells = narrow(open, [
        (cell) => chances[cell]! > 0,
        (cell) =>
          called.length > 0 || belief.evidence.hits.length === 0 || extendsHits(request, cell, 1),
      ]);
      if (count === 1 && !forHits && belief.fleets && belief.fleets.weights.length > 2) {
        return searchEnding(belief.evidence, belief.fleets, cells, score, effort);
      }
      const isOpening = chart.shots.length + called.length < OPENING_SHOTS;
      const best = Math.max(...cells.map((cell) => score[cell]!));
      return cells.filter(
        (cell) => score[cell]! >= best * (isOpening ? OPENING_SHARE : TIED_SHARE),
      );
    },
    isWasted: proofsFor(rules, chart).isWater,
  };
}
