import type { Rules } from '../../game/rules.js';
import type { Pair } from '../../game/seat.js';
import { STAGES, type Stage } from '../../session/modes/campaign/stages.js';
import { SHOOTERS, type SearchOptions, type Shooter } from '../bench/plan.js';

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

export function parseSideName(text: string): SideName | null {
  const folded = text.toLowerCase();
  if (isOurs(folded)) return folded;
  const stage = stageOfSide(folded);
  if (stage) return `${CAMPAIGN}${stage.number}`;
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
