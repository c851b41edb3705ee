import { shipsAfloat, type Chart } from '../../game/chart.js';
import { chargeBefore, chartBefore, type GameState } from '../../game/game.js';
import type { Rules } from '../../game/rules.js';
import { roughBelief } from '../computer/belief.js';
import { readChart, roomyCells } from '../computer/evidence.js';
import { hardStrategy, strategyFor, type HardStrategy } from '../computer/hard.js';
import { priorFor, type FleetPrior } from '../computer/priors.js';
import type { ShotRequest } from '../computer/strategy.js';
import { oddsOf, type Odds } from '../odds.js';
import { proofsFor } from '../proofs.js';

// Where the best move is not half as good again, the difference is a matter of taste.
export const COSTLY_BELOW = 2 / 3;

/** All that a shooter knew before a volley. */
export interface Position {
  readonly rules: Rules;
  readonly chart: Chart;
  readonly expect: FleetPrior;
  /** What there was to spend on weapons; none unless given. */
  readonly charge?: number;
}

/** What the coach works out about a position, before it looks at the shots taken. */
export interface Study {
  readonly rules: Rules;
  readonly chart: Chart;
  readonly odds: Odds;
  readonly strategy: HardStrategy;
}

// On more cells than this, odds of the coach's own would take longer than all the rest of a review.
const LARGE_GRID = 256;
// With more afloat on such a grid, even hard's own reasoning is too slow for hundreds of moves.
const FEW_SHIPS = 3;
// Fewer than a hint takes, as a review has a hundred positions. Odds still err by under a point.
const DRAWS = 40_000;
// The chance of a cell that only the explanations which `hard` leaves out could put a ship on.
const LEAST_CHANCE = 1e-6;

export function studyOf({ rules, chart, expect }: Position, count: number): Study {
  const request = { rules, chart, count, pastFleets: [], expect };
  if (chart.marks.length <= LARGE_GRID) {
    return {
      rules,
      chart,
      strategy: hardStrategy(request),
      odds: oddsOf(rules, chart, expect, DRAWS),
    };
  }
  // Ships kept apart hinder each other too much to be taken alone, and a game of salvos is short.
  const isRough = shipsAfloat(chart) > FEW_SHIPS && rules.spacing === 'touching' && count === 1;
  const strategy = isRough ? roughAim(request, expect) : hardStrategy(request);
  const odds = oddsBehind(strategy);
  const isWasted = (cell: number): boolean => odds.chances[cell] === 0;
  return { rules, chart, odds, strategy: { ...strategy, isWasted } };
}

function roughAim(request: ShotRequest, expect: FleetPrior): HardStrategy {
  const evidence = readChart(request.rules, request.chart);
  // The wrecks say most of how far a person leans to the edge, and are quick to weigh.
  const prior = priorFor({ ...evidence, groups: [] }, expect);
  return strategyFor(request, roughBelief(evidence, prior));
}

/** Hard's own odds, mended so that a 0 still proves a cell empty. */
function oddsBehind(strategy: HardStrategy): Odds {
  const { evidence, fleets, explanations } = strategy.belief;
  const chances = evidence.chart.marks.map((_, cell) => strategy.chances[cell]!);
  // With more hits than this, `hard` may have left out the least likely ways to explain them.
  const isWhole = !explanations || (evidence.hits.length <= 2 && evidence.wrecks.length === 0);
  if (isWhole) return { chances, exact: fleets !== null };

  const roomy = roomyCells(evidence);
  const { isWater } = proofsFor(evidence.rules, evidence.chart);
  for (const [cell, mark] of evidence.chart.marks.entries()) {
    const isDoubtful = mark === 'unknown' && chances[cell] === 0 && roomy[cell];
    if (isDoubtful && !isWater(cell)) chances[cell] = LEAST_CHANCE;
  }
  return { chances, exact: false };
}

/** What the shooter knew before that move. */
export function positionAt(game: GameState, move: number, expect: FleetPrior): Position {
  const { seat } = game.volleys[move]!;
  const [chart, charge] = [chartBefore(game, seat, move), chargeBefore(game, seat, move)];
  return { rules: game.rules, chart, charge, expect };
}
