import type { Size } from './cell.js';

export const SPACINGS = ['apart', 'touching'] as const;
export const PLACEMENTS = ['manual', 'random'] as const;
export const SHOT_RULES = ['single', 'again', 'salvo'] as const;
export const OUT_OF_TURNS = ['forfeit', 'most-hits'] as const;

export interface ShipClass {
  readonly name: string;
  readonly length: number;
}

export interface TurnLimit {
  readonly turns: number;
  readonly outOfTurns: (typeof OUT_OF_TURNS)[number];
}

export interface Rules extends Size {
  readonly fleet: readonly ShipClass[];
  readonly spacing: (typeof SPACINGS)[number];
  readonly placement: (typeof PLACEMENTS)[number];
  readonly shots: (typeof SHOT_RULES)[number];
  readonly turnLimit: TurnLimit | null;
  /** Whether a hit that does not sink says which ship it struck. */
  readonly nameHits: boolean;
}

const NAMES_BY_LENGTH = ['Dinghy', 'Patrol Boat', 'Destroyer', 'Battleship', 'Aircraft Carrier'];

export function fleetOfLengths(lengths: readonly number[]): ShipClass[] {
  return lengths.map((length) => ({ name: NAMES_BY_LENGTH[length - 1] ?? 'Supercarrier', length }));
}

export function fleetCells(rules: Rules): number {
  return rules.fleet.reduce((sum, ship) => sum + ship.length, 0);
}

/** Equal for rules that play alike, whatever their ships are called. */
export function rulesKey(rules: Rules): string {
  const { width, height, fleet, spacing, placement, shots, turnLimit, nameHits } = rules;
  const lengths = fleet.map((ship) => ship.length).join(',');
  const limit = turnLimit ? `${turnLimit.turns}:${turnLimit.outOfTurns}` : 'none';
  return [`${width}x${height}`, lengths, spacing, placement, shots, limit, nameHits].join(' ');
}
