import type { FleetReview } from '../../ai/coach/fleet-review.js';
import type { Habit } from '../../ai/coach/noticed-habits.js';
import type { Rules } from '../../game/rules.js';
import { formatShip } from '../../game/ship.js';
import { soleHuman } from '../../session/match/view.js';
import type { GameAndPlayers } from '../battle.js';
import { namesakes, shipName } from '../refusals.js';
import { count, percent } from '../words.js';

// The trials' own error is about a fortieth of a game.
const CLEARLY = 0.04;

export function describeSurvival(review: FleetReview): string {
  const [shots, usual] = [Math.round(review.shots), Math.round(review.usual)];
  const gain = review.shots / review.usual - 1;
  const verdict =
    gain > CLEARLY ? 'Well hidden' : gain < -CLEARLY ? 'Easy to find' : 'As good as random';
  return `${verdict}: a strong shooter needs about ${shots} shots, and ${usual} for a random fleet.`;
}

export function isExposed({ ships, exposed }: FleetReview): boolean {
  return Math.round(ships[exposed]!.shots) < Math.round(ships[exposed]!.usual);
}

export function describeExposure(rules: Rules, review: FleetReview): string {
  const { ships, exposed } = review;
  const [shots, usual] = [Math.round(ships[exposed]!.shots), Math.round(ships[exposed]!.usual)];
  const found = `found after about ${count(shots, 'shot')}, where ${usual} is usual`;
  const kind = shipName(rules, exposed);
  // Its place is told only where its name would not do.
  const hasTwin = namesakes(rules, exposed).length > 1;
  const name = hasTwin ? `${kind} at ${formatShip(ships[exposed]!.ship)}` : kind;
  return isExposed(review)
    ? `Most exposed: the ${name}, ${found}.`
    : `No ship is exposed: even the ${name} is ${found}.`;
}

/** By trait, and then by the kinds that `traitsOf` gives. */
const WHERE: Record<'depth' | 'direction' | 'quarter', Record<number, string>> = {
  depth: {
    [-1]: 'along the edge',
    0: 'with one end at the edge',
    1: 'one cell in from the edge',
    2: 'in the middle',
  },
  direction: ['across', 'down'],
  quarter: ['in the top left', 'in the top right', 'in the bottom left', 'in the bottom right'],
};

function describeHabit(habit: Habit): string {
  if (habit.trait === 'searching') {
    const where = WHERE[habit.where][habit.kind];
    return `You search late for ships ${where}: ${percent(habit.readiness)} as readily as an even search.`;
  }
  const seen = `${habit.times} of your last ${habit.outOf}`;
  if (habit.trait === 'spacing') return `You keep ships apart: ${seen} fleets.`;
  if (habit.trait === 'place')
    return `You put a ship at ${formatShip(habit.ship)}: ${seen} fleets.`;
  return `You lay ships ${WHERE[habit.trait][habit.kind]}: ${seen}, where chance gives ${habit.byChance}.`;
}

/** Whether one person placed a fleet by hand, so that there are habits to speak of. */
export function hasHabits({ game, players }: GameAndPlayers): boolean {
  return !game.solo && game.rules.placement === 'manual' && soleHuman(players) !== null;
}

/** A heading, and then each habit. */
export function describeHabits(habits: readonly Habit[] | null): string[] {
  if (!habits)
    return [
      'Hard knows no habit of yours: it learns from fleets that you place against it under these rules.',
    ];
  if (habits.length === 0) return ['Hard has found no habit in your games.'];
  return ['Hard has noticed:', ...habits.map(describeHabit)];
}
