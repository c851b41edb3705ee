import { cellAt, type Cell } from '../../game/cell.js';
import { searchEnding } from '../computer/endgame.js';
import { over, totalOf } from '../computer/placements.js';
import { isNextToHit, smallestHidden, type Study } from './study.js';

type Ground =
  | { readonly kind: 'finishes-hit' | 'spreads-salvo' | 'plays-out' | 'fewer-gaps' | 'level' }
  | {
      readonly kind: 'smallest-ship';
      readonly length: number;
      /** The chance of such a ship on hard's cell, and on the likeliest. */
      readonly chances: readonly [best: number, likeliest: number];
    };

/** Why `hard` passed over a likelier cell. */
export type Preference = Ground & { readonly likeliest: Cell; readonly chance: number };

// Less of a lead than this could be rounding, or the error of an estimate.
const CLEAR_LEAD = 1.05;

/** Whether a player, who is shown whole percents, would see the first chance as the larger. */
export function looksLikelier(chance: number, than: number): boolean {
  return Math.round(chance * 100) > Math.round(than * 100);
}

/** Null unless some cell outside hard's volley looks likelier than `best`, which is in it. */
export function preferenceFor(
  study: Study,
  best: number,
  volley: readonly number[],
): Preference | null {
  const { chances } = study.odds;
  let likeliest = best;
  for (let cell = 0; cell < chances.length; cell++) {
    if (chances[cell]! > chances[likeliest]! && !volley.includes(cell)) likeliest = cell;
  }
  const chance = chances[likeliest]!;
  if (!looksLikelier(chance, chances[best]!)) return null;
  const ground = groundFor(study, best, likeliest, volley);
  return { ...ground, likeliest: cellAt(study.rules, likeliest), chance };
}

function groundFor(
  study: Study,
  best: number,
  likeliest: number,
  volley: readonly number[],
): Ground {
  const { belief } = study.strategy;
  const { evidence, shares } = belief;
  if (isNextToHit(evidence, best) && !isNextToHit(evidence, likeliest)) {
    return { kind: 'finishes-hit' };
  }
  const smallest = smallestHidden(evidence);
  if (smallest && evidence.groups[0]!.length > smallest.length) {
    const placements = evidence.groups
      .filter(({ length }) => length === smallest.length)
      .flatMap(({ struck, hidden }) => struck.concat(hidden));
    const chanceAt = (cell: number): number => totalOf(over(placements, cell), shares);
    const chances = [chanceAt(best), chanceAt(likeliest)] as const;
    if (chances[0] > chances[1] * CLEAR_LEAD) {
      return { kind: 'smallest-ship', length: smallest.length, chances };
    }
  }
  const earlier = volley.slice(0, volley.indexOf(best));
  const sharesAShip = evidence.groups.some(({ struck, hidden }) =>
    over(struck.concat(hidden), likeliest).some(({ cells }) =>
      earlier.some((cell) => cells.includes(cell)),
    ),
  );
  if (sharesAShip) return { kind: 'spreads-salvo' };
  if (volley.length === 1 && belief.fleets) {
    return {
      kind: bestInEnding(study, likeliest, best).includes(likeliest) ? 'level' : 'plays-out',
    };
  }
  const scores = study.strategy.scoresAfter(earlier);
  return { kind: scores[best]! > scores[likeliest]! * CLEAR_LEAD ? 'fewer-gaps' : 'level' };
}

/**
 * Of two cells, those that miss least when played out against every fleet left. It is the first if
 * the fleets are too many.
 */
export function bestInEnding({ strategy, chart }: Study, first: number, second: number): number[] {
  const { evidence, fleets } = strategy.belief;
  const even = new Float64Array(chart.marks.length).fill(1);
  return fleets ? searchEnding(evidence, fleets, [first, second], even) : [first];
}
