import { characterFleet, type Character } from '../../../ai/computer/character.js';
import { patternFit, type Pattern } from '../../../ai/computer/patterns.js';
import { placementOf } from '../../../ai/computer/placements.js';
import type { Fleet } from '../../../game/fleet.js';
import { PRESETS } from '../../../game/presets.js';
import { pick, randomInt, seededRandom, shuffled, type Random } from '../../../game/random.js';
import { fleetOfLengths, type Rules } from '../../../game/rules.js';
import { HABITS, type VoyageHabit } from './habits.js';

export const VOYAGE_RULES: Rules = {
  ...PRESETS.tabletop,
  width: 8,
  height: 8,
  fleet: fleetOfLengths([4, 3, 3, 2, 2]),
};

/** The parts of a name, and of its picture. */
export const LOOKS = {
  rank: ['Captain', 'Admiral', 'Bosun', 'Skipper', 'Cook', 'Queen'],
  colour: ['Red', 'Gold', 'Green', 'Blue', 'Grey', 'Rusty'],
  beast: ['Walrus', 'Squid', 'Frog', 'Cat', 'Puffin', 'Shark'],
} as const;

export type Looks = { readonly [Part in keyof typeof LOOKS]: (typeof LOOKS)[Part][number] };

interface Leg extends Pick<Character, 'level' | 'slips'> {
  /** Its first enemy. */
  readonly from: number;
  readonly habits: keyof typeof HABITS;
  readonly charts: number;
}

/** After any change here, run `npm run bench -- voyage`. Only `hard` studies the player's fleets. */
export const LEGS: readonly Leg[] = [
  { from: 1, habits: 'aligned', charts: 4, level: 'medium', slips: 0.1 },
  { from: 4, habits: 'single', charts: 4, level: 'medium', slips: 0 },
  { from: 7, habits: 'split', charts: 3, level: 'hard', slips: 0.15 },
  { from: 11, habits: 'split', charts: 3, level: 'hard', slips: 0.05 },
  { from: 16, habits: 'split', charts: 2, level: 'hard', slips: 0 },
  { from: 26, habits: 'split', charts: 1, level: 'hard', slips: 0 },
];

export interface Enemy extends Pick<Character, 'level' | 'slips'> {
  readonly name: string;
  readonly looks: Looks;
  readonly habit: VoyageHabit;
  /** Fleets that it has laid before, and the one that it lays now. */
  readonly charts: readonly Fleet[];
  readonly fleet: Fleet;
  /** For its shots. */
  readonly seed: number;
}

export function keepsHabit(habit: Pattern, fleet: Fleet): boolean {
  return fleet.every(
    (ship) => patternFit(habit, placementOf(VOYAGE_RULES, ship), VOYAGE_RULES, []) === 1,
  );
}

/** A hider lets a ship stray now and then, which on a chart would be a false clue. */
function layFleet(hides: Pattern, random: Random): Fleet {
  for (;;) {
    const fleet = characterFleet({ level: 'medium', slips: 0, hides }, VOYAGE_RULES, random);
    if (keepsHabit(hides, fleet)) return fleet;
  }
}

/** Counted from 1. The voyage's number decides all of it. */
export function enemyOf(voyage: number, number: number): Enemy {
  const { habits, charts, level, slips } = LEGS.findLast(({ from }) => from <= number)!;
  const random = seededRandom(voyage, 'voyage', number);
  /** Goes round the voyage's own order of them, so that none returns before all have come. */
  const inTurn = <T>(label: string, all: readonly T[], turn = number): T =>
    shuffled(seededRandom(voyage, 'voyage', label), all)[turn % all.length]!;
  const looks = {
    // With each round of the beasts the ranks slip by one, which pairs them anew.
    rank: inTurn('rank', LOOKS.rank, number + Math.floor(number / LOOKS.beast.length)),
    colour: pick(random, LOOKS.colour),
    beast: inTurn('beast', LOOKS.beast),
  };
  const habit = inTurn<VoyageHabit>(habits, HABITS[habits]);
  return {
    looks,
    habit,
    level,
    slips,
    name: `${looks.rank} ${looks.colour} ${looks.beast}`,
    fleet: layFleet(habit, random),
    charts: Array.from({ length: charts }, () => layFleet(habit, random)),
    seed: randomInt(random, 2 ** 32),
  };
}
