import type { Rules } from '../../game/rules.js';
import type { Pair } from '../../game/seat.js';
import { SHOOTERS, type SearchOptions, type Shooter } from '../bench/plan.js';

const EXEC = 'exec:';

/** A side as it is named on the command line: one of our players, or the command of a bot. */
export type SideName = Shooter | `${typeof EXEC}${string}`;

export function isOurs(name: string): name is Shooter {
  return SHOOTERS.some((shooter) => shooter === name);
}

export function commandOf(name: string): string {
  return name.slice(EXEC.length).trim();
}

export function parseSideName(text: string): SideName | null {
  const folded = text.toLowerCase();
  if (isOurs(folded)) return folded;
  return folded.startsWith(EXEC) && commandOf(text) ? `${EXEC}${commandOf(text)}` : null;
}

/** Everything that decides a duel's games. It is plain data, as it is copied to each worker. */
export interface DuelPlan {
  readonly rules: Rules;
  readonly sides: Pair<SideName>;
  readonly games: number;
  /** The games in a match, within which the players remember. */
  readonly match: number;
  readonly seed: number;
  readonly searchOptions: SearchOptions;
  /** How long a bot may take over a reply. */
  readonly timeoutSeconds: number;
}
