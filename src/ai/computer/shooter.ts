import { areNeighbours, cellAt, type Cell } from '../../game/cell.js';
import { isBesideWreck } from '../../game/chart.js';
import type { Level } from '../../game/player.js';
import { pick, type Random } from '../../game/random.js';
import { proofsFor } from '../proofs.js';
import { evenPrior } from './belief.js';
import { readChart, roomyCells } from './evidence.js';
import { hardStrategy } from './hard.js';
import { isPattern, patternPrior, placesSought } from './patterns.js';
import { spread } from './placements.js';
import { callVolley, extendsHits, narrow, type ShotRequest, type Strategy } from './strategy.js';

const AIMS: Record<Level, (request: ShotRequest) => Strategy> = {
  easy: (request) => leaningToPattern(request, easyStrategy(request)),
  medium: (request) => leaningToPattern(request, mediumStrategy(request)),
  hard: hardStrategy,
};

/** The cells are legal for any chart, even one that no fleet fits. */
export function chooseVolley(level: Level, request: ShotRequest, random: Random): Cell[] {
  const { rules, chart, count } = request;
  const volley = callVolley(AIMS[level](request), chart, count, (tied) => pick(random, tied));
  return volley.map((cell) => cellAt(rules, cell));
}

/**
 * Fires all around a hit, with no eye for lines or for room. Otherwise it fires anywhere, or, every
 * other shot, creeps on from its last as a child does, which wastes about four shots a game.
 */
function easyStrategy(request: ShotRequest): Strategy {
  const { rules, chart } = request;
  const creepFrom = chart.shots.length % 2 === 1 ? chart.shots.at(-1)!.cell : null;
  return {
    favourites: (open) =>
      narrow(open, [
        (cell) => !isBesideWreck(rules, chart, cellAt(rules, cell)),
        (cell) => extendsHits(request, cell, 1),
        (cell) => creepFrom !== null && areNeighbours(cellAt(rules, cell), creepFrom),
      ]),
    isWasted: () => false,
  };
}

/** Hunts on a checkerboard, follows lines of hits, and skips water where no ship can be. */
function mediumStrategy(request: ShotRequest): Strategy {
  const { rules, chart } = request;
  const roomy = roomyCells(readChart(rules, chart));
  const colourOf = ({ col, row }: Cell): number => (col + row) % 2;
  return {
    favourites(open, [firstCalled]) {
      // The game's first shot picks the colour, so that neither is safe to hide on.
      const first = chart.shots[0]?.cell ?? cellAt(rules, firstCalled ?? 0);
      const isOpening = chart.shots.length === 0 && firstCalled === undefined;
      return narrow(open, [
        (cell) => roomy[cell]!,
        (cell) => extendsHits(request, cell, 2),
        (cell) => extendsHits(request, cell, 1),
        (cell) => isOpening || colourOf(cellAt(rules, cell)) === colourOf(first),
      ]);
    },
    isWasted: proofsFor(rules, chart).isWater,
  };
}

// Cells that suit the pattern at least this well, next to the best, are all taken to follow it.
const NEARLY = 0.4;

/**
 * How a shooter that weighs no odds expects a pattern: of the cells that it likes equally, it takes
 * those whose ships would suit the pattern best.
 */
function leaningToPattern(request: ShotRequest, strategy: Strategy): Strategy {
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
