import { cellAt, indexOf, type Cell } from '../../game/cell.js';
import type { Shot } from '../../game/events.js';
import { weaponsOf } from '../../game/rules.js';
import type { Seat } from '../../game/seat.js';
import { CHARGES, type Move } from '../../game/weapons.js';
import { searchEnding } from '../computer/endgame.js';
import type { Evidence } from '../computer/evidence.js';
import { cellsByPattern, isPattern } from '../computer/patterns.js';
import { callVolley } from '../computer/strategy.js';
import type { Odds } from '../odds.js';
import { isNextToHit, reasonFor, type Reason } from './reasons.js';
import { COSTLY_BELOW, studyOf, type Position, type Study } from './study.js';
import { gradeWeapon, type WeaponGrade } from './weapon-grade.js';

/** The verdict on a choice of cell. What the shot then found plays no part in it. */
export interface Grade {
  readonly cell: Cell;
  readonly chance: number;
  /** The shot that `hard` would have taken in its place: the same cell if it is as good. */
  readonly best: Cell;
  readonly bestChance: number;
  /** From 0 to 1. */
  readonly quality: number;
  /** How many more shots a game takes for it, on average. */
  readonly cost: number;
  /** Only for a costly shot. */
  readonly reason: Reason | null;
  /** Whether there was no hit to follow up. */
  readonly isSearch: boolean;
  /** It left a hit, but a miss would pay for a strike to follow that up. */
  readonly earnsStrike: boolean;
}

export type GradeRequest = Position & Move;

export interface GradedVolley {
  readonly odds: Odds;
  /** In the order of the cells. Empty for a weapon, which is judged as one move. */
  readonly grades: readonly Grade[];
  /** For a weapon, and for a shot where `hard` would have used one. */
  readonly weaponGrade?: WeaponGrade;
}

/** Where a shot stands in a game: the index of its volley, and its own within that. */
export interface ShotPlace {
  readonly move: number;
  readonly order: number;
}

export type ReviewedShot = Grade & ShotPlace & { readonly shot: Shot };

export interface ReviewedVolley extends GradedVolley {
  /** Its index among the game's volleys. */
  readonly move: number;
  readonly seat: Seat;
  readonly grades: readonly ReviewedShot[];
}

// Estimated odds cannot tell shots apart more finely than this.
const AS_GOOD_FROM = 0.95;

/** Judges any move: a volley shot by shot, and a weapon as a whole. */
export function gradeMove(request: GradeRequest): GradedVolley {
  const { weapon, cells, charge = 0 } = request;
  const study = studyOf(request, weapon ? 1 : cells.length);
  const graded = weapon ? { odds: study.odds, grades: [] } : gradeVolley(request, cells, study);
  const weaponGrade = gradeWeapon(study, charge, request);
  return weaponGrade ? { ...graded, weaponGrade } : graded;
}

/** Compares a volley with the one that `hard` would have fired in the same position. */
export function gradeVolley(
  position: Position,
  cells: readonly Cell[],
  study = studyOf(position, cells.length),
): GradedVolley {
  const { rules, chart, odds, strategy } = study;
  const { chances } = odds;
  const volley = cells.map((cell) => indexOf(rules, cell));
  const likeliestFirst = (some: readonly number[]): number[] =>
    some.toSorted((a, b) => chances[b]! - chances[a]!);
  // Ties go the player's way: to their own shot, or else to the mildest that `hard` might take.
  const hards = callVolley(
    strategy,
    chart,
    volley.length,
    (tied) => volley.find((cell) => tied.includes(cell)) ?? likeliestFirst(tied).at(-1)!,
  );
  const strays = likeliestFirst(volley.filter((cell) => !hards.includes(cell)));
  const passedOver = likeliestFirst(hards.filter((cell) => !volley.includes(cell)));
  const { evidence } = strategy.belief;
  const isOneShort = weaponsOf(rules).includes('strike') && position.charge === CHARGES.strike - 1;

  const grades = volley.map((shot): Grade => {
    const rival = passedOver[strays.indexOf(shot)] ?? shot;
    const mark = qualityOf(study, shot, rival, volley.length);
    const best = mark === 1 ? shot : rival;
    const fault = mark < COSTLY_BELOW ? reasonFor({ evidence, chances, shot, best, volley }) : null;
    const earnsStrike = isOneShort && fault?.kind === 'left-a-hit' && chances[shot]! > 0;
    const isExcused = earnsStrike || (fault && isExcusedByPattern(position, evidence, shot, fault));
    const [quality, reason] = isExcused ? [COSTLY_BELOW, null] : [mark, fault];
    return {
      cell: cellAt(rules, shot),
      chance: chances[shot]!,
      best: cellAt(rules, best),
      bestChance: chances[best]!,
      quality,
      cost: costOf(study, shot, quality, reason),
      reason,
      isSearch: evidence.hits.length === 0,
      earnsStrike,
    };
  });
  return { odds, grades };
}

/** A player who was told of a pattern, and searches where it points, has made no costly choice. */
function isExcusedByPattern(
  { expect }: Position,
  evidence: Evidence,
  shot: number,
  { kind }: Reason,
): boolean {
  const isAboutOdds = kind === 'long-odds' || kind === 'covered';
  return isAboutOdds && isPattern(expect) && cellsByPattern(evidence, expect).has(shot);
}

/** A shot gets the better of two marks: for its chance of a hit, and for its worth to `hard`. */
function qualityOf(study: Study, shot: number, best: number, count: number): number {
  const { odds, strategy } = study;
  const [chance, bestChance] = [odds.chances[shot]!, odds.chances[best]!];
  if (chance >= bestChance) return 1;
  if (chance === 0) return 0;
  let quality = chance / bestChance;
  if (quality >= COSTLY_BELOW && Math.round(chance * 100) === Math.round(bestChance * 100))
    return 1;
  // Hard's scores only rank single shots, and only those with the same purpose.
  const { evidence } = strategy.belief;
  if (count === 1 && isNextToHit(evidence, shot) === isNextToHit(evidence, best)) {
    const scores = strategy.scoresAfter([]);
    quality = Math.max(quality, scores[shot]! / scores[best]!);
    if (quality < AS_GOOD_FROM && endsAsWell(study, shot, best)) return 1;
  }
  return quality < AS_GOOD_FROM ? quality : 1;
}

/** Whether the shot misses no more than the best when played out, if the fleets left are few enough. */
function endsAsWell({ strategy, chart }: Study, shot: number, best: number): boolean {
  const { evidence, fleets } = strategy.belief;
  const even = new Float64Array(chart.marks.length).fill(1);
  return fleets !== null && searchEnding(evidence, fleets, [best, shot], even).includes(shot);
}

// These two, and the curve, are fitted to how many more shots than `hard` weaker shooters need.
const LEAST_COST_OF_LEAVING = 0.1;
// A one-cell ship can be anywhere, so a poor shot is one that would have been needed later.
const WITH_ONE_CELL_SHIPS = 0.45;

/** About how many more shots a game takes for a shot of this quality: 1 if it could not hit. */
function costOf(study: Study, shot: number, quality: number, reason: Reason | null): number {
  if (quality === 0) return 1;
  const scale =
    study.strategy.belief.evidence.groups.at(-1)?.length === 1 ? WITH_ONE_CELL_SHIPS : 1;
  const curve = (worth: number): number => (scale * (1 - worth) * (2 - worth)) / 2;
  // The hit will wait, so leaving it costs little unless the shot is a poor one for searching too.
  return reason?.kind === 'left-a-hit'
    ? Math.max(curve(worthAsSearch(study, shot)), LEAST_COST_OF_LEAVING)
    : curve(quality);
}

/** Hard's score for the shot, against the best that is out of reach of any ship already hit. */
function worthAsSearch({ strategy }: Study, shot: number): number {
  const scores = strategy.scoresAfter([]);
  const struck = strategy.belief.evidence.groups.flatMap((group) => group.struck);
  const nearHits = new Set(struck.flatMap(({ cells }) => cells));
  const searching = scores.filter((_, cell) => cell === shot || !nearHits.has(cell));
  return scores[shot]! / Math.max(...searching) || 0;
}
