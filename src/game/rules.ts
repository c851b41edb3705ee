import isEqual from 'fast-deep-equal';
import type { Size } from './cell.js';

export const SPACINGS = ['apart', 'touching'] as const;
export const PLACEMENTS = ['manual', 'random'] as const;
export const SHOT_RULES = ['single', 'again', 'salvo'] as const;
export const SINKINGS = ['shown', 'named'] as const;
export const OUT_OF_TURNS = ['forfeit', 'most-hits'] as const;
export const WEAPONS = ['strike', 'bomb', 'missile'] as const;

export type Weapon = (typeof WEAPONS)[number];

export interface ShipClass {
  readonly name: string;
  readonly length: number;
}

interface TurnLimit {
  readonly turns: number;
  readonly outOfTurns: (typeof OUT_OF_TURNS)[number];
}

/** Each rule has an entry in `RULE_TABLE`. */
export interface Rules extends Size {
  readonly fleet: readonly ShipClass[];
  readonly spacing: (typeof SPACINGS)[number];
  readonly placement: (typeof PLACEMENTS)[number];
  /** A number is a salvo of that size in every turn. */
  readonly shots: (typeof SHOT_RULES)[number] | number;
  readonly turnLimit: TurnLimit | null;
  /** Whether a hit that does not sink says which ship it struck. */
  readonly nameHits: boolean;
  /** Whether a sinking shows the ship's cells, or only says which ship it was. */
  readonly sinkings: (typeof SINKINGS)[number];
  /** Whether misses earn charge to spend on weapons: on all of them, or on those listed. */
  readonly weapons: boolean | readonly Weapon[];
}

/** Classes that their length does not tell apart from others. */
export const BATTLESHIP = 'Battleship';
export const SUBMARINE = 'Submarine';

const NAMES_BY_LENGTH = ['Dinghy', 'Patrol Boat', 'Destroyer', BATTLESHIP, 'Aircraft Carrier'];

export function fleetOfLengths(lengths: readonly number[]): ShipClass[] {
  return lengths.map((length) => ({ name: NAMES_BY_LENGTH[length - 1] ?? 'Supercarrier', length }));
}

export function fleetCells(rules: Rules): number {
  return rules.fleet.reduce((sum, ship) => sum + ship.length, 0);
}

export function formatFleet(fleet: Rules['fleet']): string {
  return fleet.map((ship) => ship.length).join(',');
}

/** Whether a turn's shots are all called before any is answered. */
export function isSalvo({ shots }: Rules): boolean {
  return shots !== 'single' && shots !== 'again';
}

export function weaponsOf({ weapons }: Rules): Weapon[] {
  return WEAPONS.filter((one) => (typeof weapons === 'boolean' ? weapons : weapons.includes(one)));
}

/** Works a table out once for each set of rules. Every caller shares it, so none may change it. */
export function perRules<T extends object>(make: (rules: Rules) => T): (rules: Rules) => T {
  const made = new WeakMap<Rules, T>();
  let last: Rules | undefined;
  return (rules) => {
    // A worker gets a new copy of the same rules with every job.
    if (!made.has(rules)) made.set(rules, isEqual(rules, last) ? made.get(last!)! : make(rules));
    last = rules;
    return made.get(rules)!;
  };
}
