import type { GameState } from '../../game/game.js';
import type { StageId } from '../../session/modes/campaign/stages.js';
import { SCRIPTS, type Cue } from './campaign-cast.js';

interface Remark {
  /** How many volleys had been fired when it was said. */
  readonly volleys: number;
  readonly text: string;
}

// So many of the player's misses in a row are worth teasing.
const DROUGHT = 6;

/** For each volley, what it gives the enemy to remark on. */
function cuesOf({ rules, volleys }: GameState): (Cue | null)[] {
  let afloat = rules.fleet.length;
  let misses = 0;
  return volleys.map(({ seat, shots }) => {
    const sunk = shots.filter(({ result }) => result === 'sunk').length;
    if (seat === 1) return sunk > 0 ? 'lost-ship' : null;
    const hasHit = shots.some(({ result }) => result !== 'miss');
    afloat -= sunk;
    misses = hasHit ? 0 : misses + shots.length;
    if (sunk > 0) return afloat === 1 ? 'last-ship' : 'sank';
    return hasHit ? 'hit' : misses >= DROUGHT ? 'drought' : null;
  });
}

/** All that the enemy has said so far. It follows from the game, so a resumed one repeats nothing. */
export function remarksOf(stage: StageId, game: GameState): Remark[] {
  const cues = ['hello' as const, ...cuesOf(game)];
  if (game.outcome) cues[cues.length - 1] = game.outcome.winner === 0 ? 'won' : 'lost';
  return cues.flatMap((cue, volleys) => {
    const earlier = cues.slice(0, volleys).filter((one) => one === cue).length;
    const text = cue && SCRIPTS[stage].lines[cue][earlier];
    return text ? { volleys, text } : [];
  });
}
