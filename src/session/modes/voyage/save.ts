import * as z from 'zod/mini';
import { REMEMBERED_FLEETS } from '../../../ai/computer/habits.js';
import { draftError, isComplete, type Fleet } from '../../../game/fleet.js';
import { rulesKey } from '../../../game/rule-table.js';
import { shipSchema } from '../../schema.js';
import { personAgainst, type ModeSave } from '../mode-save.js';
import { keepsHabit, LOOKS, VOYAGE_RULES, type Looks } from './enemies.js';
import { VOYAGE_TRAITS, type VoyageHabit } from './habits.js';

export const LIVES = 3;
export const MOST_VOYAGES = 999_999;

/** Where a voyage stands at one of its battles. */
export interface Waypoint {
  readonly number: number;
  /** Tells one sailing of a number from another. */
  readonly began: string;
  /** Counted from 1. */
  readonly enemy: number;
  readonly lives: number;
}

/** It holds all of its enemy and of the voyage so far, so the latest battle is enough to go on from. */
interface VoyageRecord extends Waypoint {
  readonly looks: Looks;
  readonly slips: number;
  readonly habit: VoyageHabit;
  readonly charts: readonly Fleet[];
  /** The player's, in the latest battles before this one, oldest first. */
  readonly pastFleets: readonly Fleet[];
}

/** Once the battle is over, the score counts it too, and the habit is told. */
export interface VoyageView extends Waypoint, Pick<VoyageRecord, 'looks' | 'charts'> {
  readonly beaten: number;
  readonly habit: VoyageHabit | null;
}

/** The same in every battle of one sailing. */
export function keyOf({ number, began }: Waypoint): string {
  return `${number} ${Date.parse(began)}`;
}

const counted = z.int().check(z.gte(1), z.lte(MOST_VOYAGES));
const traits = z.readonly(z.array(z.enum(VOYAGE_TRAITS)).check(z.minLength(1), z.maxLength(2)));
const fleets = (least: number, most: number): z.ZodMiniType<readonly Fleet[]> =>
  z.readonly(z.array(z.readonly(z.array(shipSchema))).check(z.minLength(least), z.maxLength(most)));

export const VOYAGE_SAVE: ModeSave<VoyageRecord, VoyageView> = {
  schema: z.strictObject({
    number: counted,
    began: z.iso.datetime({ offset: true }),
    enemy: counted,
    lives: counted.check(z.lte(LIVES)),
    looks: z.strictObject({
      rank: z.enum(LOOKS.rank),
      colour: z.enum(LOOKS.colour),
      beast: z.enum(LOOKS.beast),
    }),
    slips: z.number().check(z.gte(0), z.lte(1)),
    habit: z.strictObject({ long: traits, short: traits }),
    charts: fleets(1, 4),
    pastFleets: fleets(0, REMEMBERED_FLEETS),
  }),
  seats: personAgainst('computer'),
  hasOwnEnemies: true,
  hasNoHint: true,
  isPlayedOnce: true,
  fitsSetup: ({ enemy, lives, habit, charts, pastFleets }, { rules, fleets: [, hidden] }) =>
    rulesKey(rules) === rulesKey(VOYAGE_RULES) &&
    LIVES - lives < enemy &&
    isComplete(hidden) &&
    [hidden, ...charts, ...pastFleets].every((fleet) => !draftError(rules, fleet)) &&
    [hidden, ...charts].every((fleet) => keepsHabit(habit, fleet)),
  shown({ number, began, enemy, looks, charts, habit, ...before }, { outcome }) {
    const lives = before.lives - Number(outcome?.winner === 1);
    const beaten = enemy - Number(!outcome) - (LIVES - lives);
    return { number, began, enemy, looks, charts, beaten, lives, habit: outcome && habit };
  },
  // A battle is fought once, even if it was begun in two places.
  identity: (battle) => `${keyOf(battle)} ${battle.enemy}`,
  fleetPrior: ({ habit }, seat) => (seat === 0 ? habit : undefined),
};
