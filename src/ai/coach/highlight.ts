import type { Cell } from '../../game/cell.js';
import type { Volley } from '../../game/game.js';
import type { Weapon } from '../../game/rules.js';
import type { ReviewedShot, ReviewedVolley } from './grade.js';

/** The one thing to praise in a player's game, and where it happened. */
export type Highlight =
  | { readonly kind: 'hits-running' | 'no-mistake'; readonly cells: readonly Cell[] }
  | { readonly kind: 'find'; readonly cell: Cell; readonly chance: number; readonly usual: number }
  | {
      readonly kind: 'volley';
      readonly weapon: Weapon | undefined;
      readonly cells: readonly Cell[];
    };

/** How far it stands out: from 1 it is worth telling, and at 2 it comes in few games. */
type Candidate = readonly [Highlight, merit: number];

// So much of each has a merit of 1.
const LEAST = { hitsRunning: 5, goodShots: 12, timesLikelier: 1.5, volleyHits: 1.5 };
// A hit at longer odds than this is luck.
const LEAST_FIND = 0.15;
// The skill score already tells of a game without mistakes, so anything more particular comes first.
const MOST_FOR_A_RUN = 1.2;

const isHit = ({ result }: { readonly result: string }): boolean => result !== 'miss';

function longestRun<T extends { readonly cell: Cell }>(
  shots: readonly T[],
  holds: (shot: T) => boolean,
): Cell[] {
  let [run, longest]: [Cell[], Cell[]] = [[], []];
  for (const shot of shots) {
    run = holds(shot) ? [...run, shot.cell] : [];
    if (run.length > longest.length) longest = run;
  }
  return longest;
}

/** A search that went to a cell far likelier than most, and found a ship there. */
function findsIn({ grades, odds }: ReviewedVolley): Candidate[] {
  const open = odds.chances.filter((chance) => chance > 0);
  const usual = open.reduce((sum, chance) => sum + chance, 0) / open.length;
  const isFind = ({ isSearch, quality, chance, shot }: ReviewedShot): boolean =>
    isSearch && quality === 1 && isHit(shot) && chance >= LEAST_FIND;
  return grades
    .filter(isFind)
    .map(({ cell, chance }) => [
      { kind: 'find', cell, chance, usual },
      Math.sqrt(chance / usual / LEAST.timesLikelier),
    ]);
}

/** `own` are the player's moves among the game's `volleys`. A game with no hit has nothing to praise. */
export function highlightOf(
  volleys: readonly Volley[],
  own: readonly ReviewedVolley[],
): Highlight | null {
  const fired = own.flatMap(({ move }) => volleys[move]!.shots);
  const hitsRunning = longestRun(fired, isHit);
  if (hitsRunning.length === 0) return null;
  const goodShots = longestRun(
    own.flatMap(({ grades }) => grades),
    ({ reason }) => !reason,
  );
  const ofVolleys = own.flatMap(({ move, weaponGrade }): Candidate[] => {
    const { weapon, shots } = volleys[move]!;
    const isPoor = weapon && weaponGrade!.quality < 1;
    const cells = isPoor ? [] : shots.filter(isHit).map(({ cell }) => cell);
    return [[{ kind: 'volley', weapon, cells }, cells.length / LEAST.volleyHits]];
  });
  const candidates: Candidate[] = [
    [{ kind: 'hits-running', cells: hitsRunning }, hitsRunning.length / LEAST.hitsRunning],
    [
      { kind: 'no-mistake', cells: goodShots },
      Math.min(goodShots.length / LEAST.goodShots, MOST_FOR_A_RUN),
    ],
    ...own.flatMap(findsIn),
    ...ofVolleys,
  ];
  const [highlight, merit] = candidates.reduce((most, one) => (one[1] > most[1] ? one : most));
  return merit >= 1 ? highlight : null;
}
