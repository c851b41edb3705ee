import type { GameState } from '../../game/game.js';
import { UNNAMED_COMPUTER } from '../../game/player.js';
import { PRESETS } from '../../game/presets.js';
import { randomFleet } from '../../game/random-fleet.js';
import { seededRandom, shuffled } from '../../game/random.js';
import { sinkFleet } from '../../game/solo.js';
import { chooseVolley } from '../computer/shooter.js';
import { gradeVolley } from './grade.js';
import { slipsAmong, type Puzzle, type PuzzleShooter, type Slip } from './puzzles.js';
import { MISTAKES, type Mistake } from './reasons.js';
import type { SkillRequest } from './review.js';
import { sumOf } from './skill.js';
import { positionAt } from './study.js';

export const DRILL_LENGTH = 5;
// At least so many of the positions are of the kind of mistake that cost most.
const OF_THE_MAIN_KIND = 3;
// Older games are looked at only while the latest so many have too few slips.
const LEAST_GAMES = 4;
// So that the computer's positions are not all of one game.
const FROM_A_COMPUTER_GAME = 2;
// Of a longer game only so many moves are looked at, so that no position is long in coming.
const MOST_MOVES = 80;

/** One player's side of a finished game. */
export type DrillGame = SkillRequest & { readonly shooter: PuzzleShooter };

export interface DrillRequest {
  /** Latest first. */
  readonly games: readonly DrillGame[];
  /** Counted from any day: the same number gives the same drill. */
  readonly day: number;
}

/** A shot that was graded, with the position to ask about if it was a mistake. */
type Graded = Puzzle['mistake'] & { readonly puzzle: Puzzle };

/** Grades the shots of a game in an order of the day's own. */
function* gradeMoves({ game, seat, expect, shooter }: DrillGame, day: number): Generator<Graded> {
  const own = [...game.volleys.entries()].filter(([, one]) => one.seat === seat && !one.weapon);
  const moves = shuffled(seededRandom(day, 'drill'), own).slice(0, MOST_MOVES);
  for (const [move, { cells }] of moves) {
    const position = positionAt(game, move, expect);
    const { odds, grades } = gradeVolley(position, cells);
    for (const [order, grade] of grades.entries()) {
      const mistake = { ...grade, move, order };
      yield { ...mistake, puzzle: { position, cells, mistake, odds, shooter } };
    }
  }
}

/** A game of the easy computer's, which makes most kinds of mistake. */
function computerGame(day: number, number: number): DrillGame {
  const rules = PRESETS.classic;
  const random = seededRandom(day, 'drill game', number);
  const game: GameState = sinkFleet(rules, randomFleet(rules, random), ({ charts: [chart] }) => ({
    cells: chooseVolley('easy', { rules, chart, count: 1, pastFleets: [] }, random),
  }));
  return { game, seat: 0, expect: 'uniform', shooter: { name: UNNAMED_COMPUTER, isYou: false } };
}

/** So many of the items, carrying on each day from where the day before left off. */
function todays<T>(items: readonly T[], count: number, day: number): T[] {
  const start = items.length > count ? (day * count) % items.length : 0;
  return [...items.slice(start), ...items.slice(0, start)].slice(0, count);
}

/**
 * Five positions from the player's own games, mostly of the kind of mistake that cost most, and
 * from the computer's where theirs have too few. The first is simply the first mistake that turns
 * up, and `onFirst` gets it at once, so that the rest are found while the player thinks.
 */
export function drillOf({ games, day }: DrillRequest, onFirst: (first: Puzzle) => void): Puzzle[] {
  let first: Graded | undefined;
  const slipsIn = (game: DrillGame): Slip<Graded>[] => {
    const shots: Graded[] = [];
    for (const shot of gradeMoves(game, day)) {
      shots.push(shot);
      if (shot.reason && !first) onFirst((first = shot).puzzle);
    }
    return slipsAmong(shots.sort((a, b) => a.move - b.move || a.order - b.order));
  };
  const isNew = ({ shots }: Slip<Graded>): boolean => !shots.includes(first!);

  const own: Slip<Graded>[] = [];
  for (const [at, game] of games.entries()) {
    if (at < LEAST_GAMES || own.length < DRILL_LENGTH) own.push(...slipsIn(game));
  }
  own.sort((a, b) => b.cost - a.cost);
  const costOf = (kind: Mistake): number =>
    sumOf(
      own.filter(({ worst }) => worst.reason!.kind === kind),
      'cost',
    );
  const [mainKind] = MISTAKES.toSorted((a, b) => costOf(b) - costOf(a));
  const isMain = (shot: Graded | undefined): boolean => shot?.reason!.kind === mainKind;
  const [main, others] = [true, false].map((wanted) =>
    own.filter((slip) => isNew(slip) && isMain(slip.worst) === wanted),
  );
  const mainToday = todays(main!, OF_THE_MAIN_KIND - Number(isMain(first)), day);
  const othersToday = todays(others!, DRILL_LENGTH - 1 - mainToday.length, day);
  const rest = [...new Set([...mainToday, ...othersToday, ...main!])];
  for (let number = 0; rest.length < DRILL_LENGTH - 1; number++) {
    rest.push(...slipsIn(computerGame(day, number)).filter(isNew).slice(0, FROM_A_COMPUTER_GAME));
  }
  return [first!, ...rest.map(({ worst }) => worst)]
    .slice(0, DRILL_LENGTH)
    .map(({ puzzle }) => puzzle);
}
