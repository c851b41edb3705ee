import { evenPrior } from './belief.js';
import { readChart } from './evidence.js';
import { isPattern, patternPrior, placesSought } from './patterns.js';
import { spread } from './placements.js';
import type { ShotRequest, Strategy } from './strategy.js';

// Cells that suit the pattern at least this well, next to the best, are all taken to follow it.
const NEARLY = 0.4;

/**
 * How a shooter that weighs no odds expects a pattern: of the cells that it likes equally, it takes
 * those whose ships would suit the pattern best.
 */
export function leaningToPattern(request: ShotRequest, strategy: Strategy): Strategy {
  const { rules, chart, expect } = request;
  if (!isPattern(expect)) return strategy;
  const evidence = readChart(rules, chart);
  const prior = patternPrior(evidence, expect);
  const places = placesSought(evidence);
  const liked = new Float64Array(chart.marks.length);
  const all = new Float64Array(chart.marks.length);
  spread(liked, places, prior);
  spread(all, places, evenPrior(rules));
  const suit = (cell: number): number => liked[cell]! / all[cell]! || 0;
  return {
    ...strategy,
    favourites(open, called) {
      const tied = strategy.favourites(open, called);
      const best = Math.max(...tied.map(suit));
      return tied.filter((cell) => suit(cell) >= best * NEARLY);
    },
  };
}
