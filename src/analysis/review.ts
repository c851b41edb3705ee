import type { Cell } from '../game/cell.js';
import { emptyChart, withShot, type Chart, type Shot } from '../game/chart.js';
import { chartBefore, type Game } from '../game/game.js';
import { pairOf, type Pair, type Seat } from '../game/seat.js';
import type { Expect } from '../opponent/people.js';
import { gradeVolley, type Grade } from './grade.js';
import type { Odds } from './odds.js';
import { skillOf, sumOf, type Skill } from './skill.js';

/** Where a shot stands in a game: the index of its volley, and its own within that. */
export interface ShotPlace {
  readonly move: number;
  readonly order: number;
}

export type ReviewedShot = Grade & ShotPlace & { readonly shot: Shot };

export interface ReviewedVolley {
  readonly seat: Seat;
  /** What the shooter knew. */
  readonly before: Chart;
  readonly odds: Odds;
  /** What `hard` would have fired. */
  readonly best: readonly Cell[];
  readonly shots: readonly ReviewedShot[];
}

export interface PlayerSummary extends Skill {
  readonly hits: number;
  readonly expectedHits: number;
  readonly shots: readonly ReviewedShot[];
  /** A few of the poorest shots, worst first. */
  readonly worst: readonly ReviewedShot[];
}

export interface Review {
  /** One for each of the game's volleys. */
  readonly moves: readonly ReviewedVolley[];
  readonly players: Pair<PlayerSummary>;
}

const WORST_SHOWN = 3;
export const POOR_BELOW = 0.5;

/** Yields its progress, up to 1, after each volley. `expects` is by the seat that fires. */
export function* reviewGame(
  game: Game,
  expects: Pair<Expect> = ['uniform', 'uniform'],
): Generator<number, Review> {
  const moves: ReviewedVolley[] = [];
  const charts = [emptyChart(game.rules), emptyChart(game.rules)];
  for (const [move, { seat, shots }] of game.volleys.entries()) {
    moves.push(reviewVolley(game, move, expects[seat], charts[seat]));
    for (const shot of shots) charts[seat] = withShot(game.rules, charts[seat]!, shot);
    yield moves.length / game.volleys.length;
  }
  const shotsOf = (seat: Seat): ReviewedShot[] =>
    moves.flatMap((volley) => (volley.seat === seat ? volley.shots : []));
  return { moves, players: pairOf((seat) => summarize(shotsOf(seat))) };
}

/** Reviews `game.volleys[move]` from what its shooter knew then. */
export function reviewVolley(
  game: Game,
  move: number,
  expect: Expect = 'uniform',
  before = chartBefore(game, game.volleys[move]!.seat, move),
): ReviewedVolley {
  const { seat, shots } = game.volleys[move]!;
  const position = { rules: game.rules, chart: before, expect };
  const { odds, grades } = gradeVolley(
    position,
    shots.map(({ cell }) => cell),
  );
  const placed = grades.map((grade, order) => ({ ...grade, shot: shots[order]!, move, order }));
  return { seat, before, odds, best: grades.map(({ best }) => best), shots: placed };
}

export interface SkillRequest {
  readonly game: Game;
  readonly seat: Seat;
  readonly expect: Expect;
}

/** The least of a review: one player's skill. */
export function reviewSkill({ game, seat, expect }: SkillRequest): Skill {
  const grades = game.volleys.flatMap((volley, move) =>
    volley.seat === seat ? reviewVolley(game, move, expect).shots : [],
  );
  return skillOf(grades);
}

function summarize(shots: readonly ReviewedShot[]): PlayerSummary {
  const lost = ({ chance, bestChance }: ReviewedShot): number => bestChance - chance;
  return {
    ...skillOf(shots),
    hits: shots.filter(({ shot }) => shot.result !== 'miss').length,
    expectedHits: sumOf(shots, 'chance'),
    shots,
    worst: shots
      .filter(({ quality }) => quality < POOR_BELOW)
      .sort((a, b) => a.quality - b.quality || lost(b) - lost(a))
      .slice(0, WORST_SHOWN),
  };
}
