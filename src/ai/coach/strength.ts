import type { Shot } from '../../game/events.js';
import type { Grade } from './grade.js';

/** The one thing to praise in a player's game. `count` is of the shots that show it. */
export interface Strength {
  readonly kind: 'no-mistake' | 'good-run' | 'followed-hits' | 'no-waste' | 'good-shots' | 'hits';
  readonly count: number;
}

// Less than each of these could be done without meaning to.
const LEAST_SHOTS = 3;
const LONG_RUN = 10;
const LEAST_HITS_FOLLOWED = 5;
const LEAST_SHOTS_UNWASTED = 20;

function longestGoodRun(shots: readonly Grade[]): number {
  let [run, longest] = [0, 0];
  for (const { reason } of shots) longest = Math.max(longest, (run = reason ? 0 : run + 1));
  return longest;
}

/** The most telling thing that is true of these shots, or null if there is nothing to tell. */
export function strengthOf(shots: readonly (Grade & { readonly shot: Shot })[]): Strength | null {
  const run = longestGoodRun(shots);
  const good = shots.filter(({ reason }) => !reason).length;
  const hits = shots.filter(({ shot }) => shot.result !== 'miss').length;
  const hasStrayed = shots.some(
    ({ reason }) => reason?.kind === 'left-a-hit' || reason?.kind === 'left-the-line',
  );
  const hasWasted = shots.some(({ chance }) => chance === 0);
  if (good === shots.length && good >= LEAST_SHOTS) return { kind: 'no-mistake', count: good };
  if (run >= LONG_RUN) return { kind: 'good-run', count: run };
  if (!hasStrayed && hits >= LEAST_HITS_FOLLOWED) return { kind: 'followed-hits', count: hits };
  if (!hasWasted && shots.length >= LEAST_SHOTS_UNWASTED)
    return { kind: 'no-waste', count: shots.length };
  if (run >= LEAST_SHOTS) return { kind: 'good-run', count: run };
  if (good > 0) return { kind: 'good-shots', count: good };
  return hits > 0 ? { kind: 'hits', count: hits } : null;
}
