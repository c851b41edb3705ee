import * as z from 'zod/mini';
import type { Draft } from '../../../game/fleet.js';
import { PRESETS } from '../../../game/presets.js';
import { rulesKey } from '../../../game/rule-table.js';
import type { Rules } from '../../../game/rules.js';
import { formatShip } from '../../../game/ship.js';
import { personAgainst, type ModeSave } from '../mode-save.js';
import { dailyFleet } from './fleet.js';

export const DAILY_RULES: Rules = PRESETS.classic;

/** What a save holds of the daily challenge, beside the game itself. */
export interface Daily {
  readonly date: string;
  /** False for practice. It is settled at the start, so midnight changes nothing. */
  readonly scored: boolean;
  /** Null until the game is over, as it would hint at the fleet. */
  readonly par: number | null;
}

function isChallengeOf(date: string, rules: Rules, fleet: Draft): boolean {
  const text = (ships: Draft): string => ships.map((ship) => ship && formatShip(ship)).join();
  return rulesKey(rules) === rulesKey(DAILY_RULES) && text(fleet) === text(dailyFleet(date));
}

export const DAILY_SAVE: ModeSave<Daily, Daily> = {
  schema: z.strictObject({
    date: z.iso.date(),
    scored: z.boolean(),
    par: z.nullable(z.int().check(z.gte(1), z.lte(100))),
  }),
  seats: personAgainst('target'),
  fitsSetup: ({ date }, { rules, fleets }) => isChallengeOf(date, rules, fleets[1]),
  shown: (daily) => daily,
  // A date has one scored try, even if it was begun on two machines.
  identity: ({ date, scored }) => (scored ? date : undefined),
};
