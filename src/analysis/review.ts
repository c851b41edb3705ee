import type { Cell } from '../game/cell.js';
import type { Chart } from '../game/chart.js';
import { chartBefore, type Game } from '../game/game.js';
import { pairOf, type Pair, type Seat } from '../game/seat.js';
import { gradeVolley, type Grade } from './grade.js';
import { oddsOf, type Odds } from './odds.js';

export type { Fault } from './grade.js';

/** Where a shot stands in a game: the index of its volley, and its own within that. */
export interface ShotPlace {
  readonly move: number;
  readonly order: number;
}

export type ReviewedShot = Grade & ShotPlace;

export interface ReviewedVolley {
  readonly seat: Seat;
  /** What the shooter knew. */
  readonly before: Chart;
  readonly odds: Odds;
  /** What `hard` would have fired. */
  readonly best: readonly Cell[];
  readonly shots: readonly ReviewedShot[];
}

export interface PlayerSummary {
  /** From 0 to 100; null with no shots. */
  readonly quality: number | null;
  readonly hits: number;
  readonly expectedHits: number;
  readonly shots: readonly ReviewedShot[];
  /** Shots with a fault, worst first. */
  readonly worst: readonly ReviewedShot[];
}

export interface Review {
  /** One for each of the game's volleys. */
  readonly moves: readonly ReviewedVolley[];
  readonly players: Pair<PlayerSummary>;
}

const WORST_SHOWN = 3;

/** Yields its progress, up to 1, after each volley, so that a screen can work in slices. */
export function* reviewGame(game: Game): Generator<number, Review> {
  const moves: ReviewedVolley[] = [];
  for (const move of game.volleys.keys()) {
    moves.push(reviewVolley(game, move));
    yield moves.length / game.volleys.length;
  }
  const shotsOf = (seat: Seat): ReviewedShot[] =>
    moves.flatMap((volley) => (volley.seat === seat ? volley.shots : []));
  return { moves, players: pairOf((seat) => summarize(shotsOf(seat))) };
}

/** Reviews `game.volleys[move]` from what its shooter knew then. */
export function reviewVolley(game: Game, move: number): ReviewedVolley {
  const { rules, volleys } = game;
  const { seat, shots } = volleys[move]!;
  const before = chartBefore(game, seat, move);
  const odds = oddsOf(rules, before);
  const { best, grades } = gradeVolley(rules, before, odds, shots);
  const placed = grades.map((grade, order) => ({ ...grade, move, order }));
  return { seat, before, odds, best, shots: placed };
}

function summarize(shots: readonly ReviewedShot[]): PlayerSummary {
  const sumOf = (figure: 'quality' | 'chance'): number =>
    shots.reduce((sum, shot) => sum + shot[figure], 0);
  const lost = ({ chance, bestChance }: ReviewedShot): number => bestChance - chance;
  return {
    quality: shots.length > 0 ? (100 * sumOf('quality')) / shots.length : null,
    hits: shots.filter(({ shot }) => shot.result !== 'miss').length,
    expectedHits: sumOf('chance'),
    shots,
    worst: shots
      .filter(({ fault }) => fault)
      .sort((a, b) => a.quality - b.quality || lost(b) - lost(a))
      .slice(0, WORST_SHOWN),
  };
}
