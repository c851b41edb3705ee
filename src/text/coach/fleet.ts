import type { FleetReview } from '../../ai/coach/fleet-review.js';
import type { Habit } from '../../ai/coach/noticed-habits.js';
import type { Rules } from '../../game/rules.js';
import { formatShip } from '../../game/ship.js';
import { soleKeyboardSeat } from '../../session/match/view.js';
import type { Letters } from '../../session/settings.js';
import type { GameAndPlayers } from '../battle.js';
import { namesakes, shipName } from '../refusals.js';
import { count } from '../words.js';

// The trials' own error is about a fortieth of a game.
const CLEARLY = 0.04;

export function describeSurvival(review: FleetReview): string {
  const [shots, usual] = [Math.round(review.shots), Math.round(review.usual)];
  const needs = `the hard computer would need about ${count(shots, 'shot')} to sink it`;
  if (shots === usual || Math.abs(review.shots / review.usual - 1) <= CLEARLY)
    return `Your fleet was neither easy nor hard to find: ${needs}.`;
  return shots > usual
    ? `Your fleet was harder to find than most: ${needs}, ${shots - usual} more than usual.`
    : `Your fleet was easier to find than most: ${needs}, ${usual - shots} fewer than usual.`;
}

// A ship that is found fewer shots early than this is not worth moving.
const LEAST_EARLY = 2;

export function describeExposure(rules: Rules, { exposed }: FleetReview): string {
  const early = Math.round(exposed.early);
  if (early < LEAST_EARLY) return 'None of your ships is in an obvious place.';
  const kind = shipName(rules, exposed.index);
  // Its place is told only where its name would not do.
  const hasTwin = namesakes(rules, exposed.index).length > 1;
  const name = hasTwin ? `${kind} at ${formatShip(exposed.ship)}` : kind;
  return `Your ${name} is in an obvious place: it would be found about ${early} shots sooner than usual.`;
}

/** By trait, and then by the kinds that `traitsOf` gives. */
const WHERE: Record<'depth' | 'direction' | 'quarter', Record<number, string>> = {
  depth: {
    [-1]: 'along the edge',
    0: 'with one end at the edge',
    1: 'one cell in from the edge',
    2: 'in the middle',
  },
  direction: ['side to side', 'top to bottom'],
  quarter: ['in the top left', 'in the top right', 'in the bottom left', 'in the bottom right'],
};

/** The kinds that change places when letters label the rows. */
const TURNED: Partial<Record<keyof typeof WHERE, number[]>> = {
  direction: [1, 0],
  quarter: [0, 2, 1, 3],
};

function describeHabit(habit: Habit, letters: Letters): string {
  const where = (trait: keyof typeof WHERE, kind: number): string =>
    WHERE[trait][letters === 'rows' ? (TURNED[trait]?.[kind] ?? kind) : kind]!;
  if (habit.trait === 'searching')
    return `You are slow to look for ships ${where(habit.where, habit.kind)}.`;
  const seen = `${habit.times} of your last ${habit.outOf}`;
  if (habit.trait === 'spacing') return `You kept your ships apart in ${seen} games.`;
  if (habit.trait === 'place')
    return `You put a ship at ${formatShip(habit.ship)} in ${seen} games.`;
  return `You put ${seen} ships ${where(habit.trait, habit.kind)}.`;
}

/** Whether one person placed a fleet by hand, so that there are habits to speak of. */
export function hasHabits({ game, players }: GameAndPlayers): boolean {
  return !game.solo && game.rules.placement === 'manual' && soleKeyboardSeat(players) !== null;
}

/** Empty while `hard` has seen none of the player's fleets. */
export function describeHabits(habits: readonly Habit[] | null, letters: Letters): string {
  if (!habits) return '';
  if (habits.length === 0) return 'The hard computer has spotted no habit in your games.';
  const told = habits.map((habit) => describeHabit(habit, letters));
  return ['The hard computer has spotted your habits.', ...told].join(' ');
}
