import type { FleetPrior } from '../ai/computer/priors.js';
import type { Fleet } from '../game/fleet.js';
import { LEVELS } from '../game/player.js';
import type { Rules } from '../game/rules.js';
import type { Pair } from '../game/seat.js';
import { STAGES, type Stage } from '../session/modes/campaign/stages.js';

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

/** Everything that decides a run of games. It is plain data, as it is copied to each thread. */
interface Plan extends SearchOptions {
  readonly rules: Rules;
  readonly games: number;
  readonly seed: number;
  /** So many games make a match, after which all is forgotten. Until then the hider sees the hunts. */
  readonly match: number | null;
}

/** The games numbered from `from` up to, but not including, `to`. */
export interface Batch {
  readonly from: number;
  readonly to: number;
}

export interface BenchPlan extends Plan {
  readonly level: Shooter;
  /** Who lays the fleets, or the fleets themselves, used in turn. */
  readonly fleets: Hider | readonly Fleet[];
  readonly learn: boolean;
}

export interface DuelPlan extends Plan {
  readonly sides: Pair<SideName>;
  readonly match: number;
  /** How long a bot may take over a reply. */
  readonly timeoutSeconds: number;
}

const EXEC = 'exec:';
const CAMPAIGN = 'campaign:';

/** A side as it is named on the command line: one of our players, a stage's enemy, or a bot. */
export type SideName = Shooter | `${typeof CAMPAIGN}${number}` | `${typeof EXEC}${string}`;

export function isOurs(name: string): name is Shooter {
  return SHOOTERS.some((shooter) => shooter === name);
}

/** The stage whose enemy this side is, if it is one. */
export function stageOfSide(name: string): Stage | undefined {
  return STAGES.find(({ number }) => name === `${CAMPAIGN}${number}`);
}

export function commandOf(name: string): string {
  return name.slice(EXEC.length).trim();
}

export function hasBots(plan: BenchPlan | DuelPlan): boolean {
  return 'sides' in plan && plan.sides.some((name) => name.startsWith(EXEC));
}

export function parseSideName(text: string): SideName | null {
  const folded = text.toLowerCase();
  if (isOurs(folded)) return folded;
  const stage = stageOfSide(folded);
  if (stage) return `${CAMPAIGN}${stage.number}`;
  return folded.startsWith(EXEC) && commandOf(text) ? `${EXEC}${commandOf(text)}` : null;
}
