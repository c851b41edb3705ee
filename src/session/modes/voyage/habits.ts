import { allShips, type Pattern } from '../../../ai/computer/patterns.js';

// Every habit of the voyage. Each trait here either holds or does not, so no engine's rounding
// can alter a chart.

const HALVES = ['north-half', 'south-half', 'west-half', 'east-half'] as const;
const QUARTERS = ['north-west', 'north-east', 'south-west', 'south-east'] as const;
const BANDS = ['inner-rows', 'inner-columns'] as const;
// These leave a long ship only one way to lie.
const RIMS = ['outer-rows', 'outer-columns', 'coast'] as const;
const WAYS = ['across', 'down'] as const;

const PLACES = [...HALVES, ...QUARTERS, ...BANDS, 'offshore'] as const;
const OF_LONG_SHIPS = [
  ...HALVES,
  ...WAYS,
  'coast',
  'centre',
  'inner-rows',
  'inner-columns',
] as const;
const OF_SHORT_SHIPS = [...HALVES, ...WAYS, 'coast', 'centre', 'corners', 'diagonal'] as const;

export const VOYAGE_TRAITS = [...new Set([...PLACES, ...RIMS, ...OF_SHORT_SHIPS])];

export type VoyageTrait = (typeof VOYAGE_TRAITS)[number];

export type VoyageHabit = Pattern<VoyageTrait>;

/** By kind, from the easiest to see. */
export const HABITS = {
  aligned: PLACES.flatMap((place) => WAYS.map((way) => allShips(place, way))),
  single: [...PLACES, ...RIMS, ...WAYS].map((trait) => allShips(trait)),
  split: OF_LONG_SHIPS.flatMap((long) =>
    OF_SHORT_SHIPS.filter((short) => short !== long).map((short) => ({
      long: [long],
      short: [short],
    })),
  ),
} satisfies Record<string, readonly VoyageHabit[]>;
