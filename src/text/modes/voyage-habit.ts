import isEqual from 'fast-deep-equal';
import { habitSeenIn } from '../../ai/coach/habit-seen.js';
import { LONG } from '../../ai/computer/patterns.js';
import { allCells } from '../../game/cell.js';
import type { Draft, Fleet } from '../../game/fleet.js';
import { covers } from '../../game/ship.js';
import type { MatchView } from '../../session/match/view.js';
import { VOYAGE_RULES } from '../../session/modes/voyage/enemies.js';
import type { VoyageHabit, VoyageTrait } from '../../session/modes/voyage/habits.js';
import type { Letters } from '../../session/settings.js';
import { count } from '../words.js';

/** To follow "lie". The second is for a grid with its letters down the side, where that differs. */
const TRAIT_WORDS: Record<VoyageTrait, readonly [string, string?]> = {
  'north-half': ['in the north', 'in the west'],
  'south-half': ['in the south', 'in the east'],
  'west-half': ['in the west', 'in the north'],
  'east-half': ['in the east', 'in the south'],
  'north-west': ['in the north-west'],
  'north-east': ['in the north-east', 'in the south-west'],
  'south-west': ['in the south-west', 'in the north-east'],
  'south-east': ['in the south-east'],
  'inner-rows': ['in the middle rows', 'in the middle columns'],
  'inner-columns': ['in the middle columns', 'in the middle rows'],
  'outer-rows': ['near the top or the bottom', 'near the left or the right side'],
  'outer-columns': ['near the left or the right side', 'near the top or the bottom'],
  coast: ['along the coast'],
  offshore: ['away from the coast'],
  centre: ['in the centre'],
  corners: ['in the corners'],
  diagonal: ['on the diagonal'],
  across: ['across', 'upright'],
  down: ['upright', 'across'],
};

export function isSplit({ long, short }: VoyageHabit): boolean {
  return !isEqual(long, short);
}

export function describeHabit(habit: VoyageHabit, letters: Letters): string {
  const wordsOf = (traits: readonly VoyageTrait[]): string =>
    traits
      .map((trait) => TRAIT_WORDS[trait].at(letters === 'rows' ? -1 : 0))
      .reverse()
      .join(', ');
  return isSplit(habit)
    ? `Long ships lie ${wordsOf(habit.long)}, and short ones ${wordsOf(habit.short)}.`
    : `Every ship lies ${wordsOf(habit.long)}.`;
}

/** Whether the player's shots in a finished battle kept to the habit. */
export function describeHabitSeen({ game, voyage }: MatchView): string {
  const { verdict, strays } = habitSeenIn(game.rules, game.charts[0], voyage!.habit!);
  const shots = `${count(strays, 'shot')} went against the habit.`;
  return {
    read: `You read it! ${strays === 0 ? 'Not one shot went against the habit.' : `Only ${shots}`}`,
    'half-read': `You half read it: ${shots}`,
    unread: `You had not read it: ${shots}`,
    unknown: 'Too few of your shots could show whether you had read it.',
  }[verdict];
}

/** The ships that a habit may treat alike. */
export const SHIP_SORTS = [
  { title: 'All ships', has: (): boolean => true },
  { title: 'Long ships', has: (length: number): boolean => length >= LONG },
  { title: 'Short ships', has: (length: number): boolean => length < LONG },
] as const;

type ShipSort = (typeof SHIP_SORTS)[number];

export function shipsOf({ has }: ShipSort, fleet: Draft): Draft {
  return fleet.map((ship) => (ship && has(ship.length) ? ship : null));
}

/** The charts laid over each other: for each cell, how many have such a ship on it. */
export function overlayOf(group: ShipSort, charts: readonly Fleet[]): number[] {
  const ships = charts.flatMap((chart) => shipsOf(group, chart));
  return allCells(VOYAGE_RULES).map(
    (cell) => ships.filter((ship) => ship && covers(ship, cell)).length,
  );
}
