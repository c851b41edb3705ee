import type { Reason } from './reasons.js';
import type { Study } from './study.js';

// These two, and the curve, are fitted to how many more shots than `hard` weaker shooters need.
const LEAST_COST_OF_LEAVING = 0.1;
// A one-cell ship can be anywhere, so a poor shot is one that would have been needed later.
const WITH_ONE_CELL_SHIPS = 0.45;

/** About how many more shots a game takes for a shot of this quality: 1 if it could not hit. */
export function costOf(study: Study, shot: number, quality: number, reason: Reason | null): number {
  if (quality === 0) return 1;
  const scale = study.aim.belief.evidence.groups.at(-1)?.length === 1 ? WITH_ONE_CELL_SHIPS : 1;
  const curve = (worth: number): number => (scale * (1 - worth) * (2 - worth)) / 2;
  // The hit will wait, so leaving it costs little unless the shot is a poor one for searching too.
  return reason?.kind === 'left-a-hit'
    ? Math.max(curve(worthAsSearch(study, shot)), LEAST_COST_OF_LEAVING)
    : curve(quality);
}

/** Hard's score for the shot, against the best that is out of reach of any ship already hit. */
function worthAsSearch({ aim }: Study, shot: number): number {
  const scores = aim.scoresAfter([]);
  const struck = aim.belief.evidence.groups.flatMap((group) => group.struck);
  const nearHits = new Set(struck.flatMap(({ cells }) => cells));
  const searching = scores.filter((_, cell) => cell === shot || !nearHits.has(cell));
  return scores[shot]! / Math.max(...searching) || 0;
}
