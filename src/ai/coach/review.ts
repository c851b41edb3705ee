import { emptyChart, withShot } from '../../game/chart.js';
import { chargeBefore, type GameState } from '../../game/game.js';
import { isAtKeyboard, type Player } from '../../game/player.js';
import { pairOf, type Pair, type Seat } from '../../game/seat.js';
import type { FleetPrior } from '../computer/priors.js';
import { gradeMove, type ReviewedShot, type ReviewedVolley, type ShotPlace } from './grade.js';
import { highlightOf, type Highlight } from './highlight.js';
import { lessonOf, type Lesson } from './lesson.js';
import { skillOf, sumOf, type Skill } from './skill.js';
import { isMisuse } from './weapon-grade.js';

/** All that a card says of one player's game. */
export interface Appraisal extends Skill {
  readonly highlight: Highlight | null;
  readonly lesson: Lesson | null;
}

export interface PlayerSummary extends Appraisal {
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
const POOR_BELOW = 0.5;

/** Reviews the volleys of one seat, each from what its shooter knew then. */
function reviewSeat(
  { game, seat, expect }: SkillRequest,
  onMove = (): void => {},
): ReviewedVolley[] {
  const { rules, volleys } = game;
  let chart = emptyChart(rules);
  return volleys.flatMap(({ seat: shooter, shots, ...made }, move) => {
    if (shooter !== seat) return [];
    const charge = chargeBefore(game, seat, move);
    const { grades, ...graded } = gradeMove({ ...made, rules, chart, expect, charge });
    const placed = grades.map((grade, order) => ({ ...grade, shot: shots[order]!, move, order }));
    chart = shots.reduce((before, shot) => withShot(rules, before, shot), chart);
    onMove();
    return { ...graded, move, seat, grades: placed };
  });
}

/** `priors` is by the seat that fires. `onProgress` hears how far it has got, up to 1. */
export function reviewShots(
  game: GameState,
  priors: Pair<FleetPrior>,
  onProgress: (done: number) => void,
): Review {
  let done = 0;
  const onMove = (): void => onProgress(++done / game.volleys.length);
  const own = pairOf((seat) => reviewSeat({ game, seat, expect: priors[seat] }, onMove));
  return {
    moves: own.flat().sort((a, b) => a.move - b.move),
    players: pairOf((seat) => summarize(game, seat, own[seat])),
  };
}

export interface SkillRequest {
  readonly game: GameState;
  readonly seat: Seat;
  readonly expect: FleetPrior;
}

/** The least of a review: one player's skill. */
export function reviewSkill(request: SkillRequest): Appraisal {
  return appraise(request.game, request.seat, reviewSeat(request));
}

function appraise(game: GameState, seat: Seat, own: readonly ReviewedVolley[]): Appraisal {
  return {
    ...skillOf(own),
    highlight: highlightOf(game.volleys, own),
    lesson: lessonOf(own, game.charge[seat]),
  };
}

function summarize(game: GameState, seat: Seat, own: readonly ReviewedVolley[]): PlayerSummary {
  const shots = own.flatMap(({ grades }) => grades);
  const lost = ({ chance, bestChance }: ReviewedShot): number => bestChance - chance;
  return {
    ...appraise(game, seat, own),
    hits: shots.filter(({ shot }) => shot.result !== 'miss').length,
    expectedHits: sumOf(shots, 'chance'),
    shots,
    worst: shots
      .filter(({ quality }) => quality < POOR_BELOW)
      .sort((a, b) => a.quality - b.quality || lost(b) - lost(a))
      .slice(0, WORST_SHOWN),
  };
}

/** The costly shots and misused weapons of the people at this keyboard, in order. */
export function mistakesOf({ moves }: Review, players: Pair<Player>): ShotPlace[] {
  return moves
    .filter(({ seat }) => isAtKeyboard(players[seat]))
    .flatMap(({ move, grades, weaponGrade }): ShotPlace[] =>
      isMisuse(weaponGrade) ? [{ move, order: 0 }] : grades.filter(({ reason }) => reason),
    );
}

// The hits of a game of average luck are within about this many of those expected.
const LEAST_LUCK = 2;

/** How many more hits the shots made than their chances add up to: 0 if it is too few to tell. */
export function luckOf({ hits, expectedHits }: PlayerSummary): number {
  const luck = hits - expectedHits;
  return Math.abs(luck) < LEAST_LUCK ? 0 : Math.round(luck);
}
