import type { FleetPrior } from '../../ai/computer/priors.js';
import type { Fleet } from '../../game/fleet.js';
import { LEVELS } from '../../game/player.js';
import type { Rules } from '../../game/rules.js';

/** `density` is no level of the game: it is the textbook shooter, kept as a yardstick. */
export const SHOOTERS = [...LEVELS, 'density'] as const;
/** `people` hides as people do on the whole; `edges` and `spaced` stand in for one with a habit. */
export const HIDERS = ['uniform', ...LEVELS, 'people', 'edges', 'spaced'] as const;

export type Shooter = (typeof SHOOTERS)[number];
export type Hider = (typeof HIDERS)[number];

/** How `hard` shoots. */
export interface SearchOptions {
  readonly expect: FleetPrior;
  readonly effort: number;
}

/** Everything that decides a benchmark's games. It is plain data, as it is copied to each worker. */
export interface Plan extends SearchOptions {
  readonly rules: Rules;
  readonly level: Shooter;
  /** Who lays the fleets, or the fleets themselves, used in turn. */
  readonly fleets: Hider | readonly Fleet[];
  readonly games: number;
  readonly seed: number;
  readonly learn: boolean;
  /** So many games make a match, in which the hider sees the hunts, and after which all is forgotten. */
  readonly match: number | null;
}
