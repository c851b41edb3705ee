import type { DOMElement } from 'ink';
import type { RefObject } from 'react';

// Ink overprints what it shrinks, so nothing in the kit shrinks. A part that can be smaller says
// what it would like, and the rows of its area are shared out here.

/** What is granted first: words, then the gaps between them, then pictures, then what fills up. */
const RANKS = ['wanted', 'gap', 'picture', 'rest', 'spare'] as const;

export type Rank = (typeof RANKS)[number];

export interface Wish {
  readonly rank: Rank;
  /** For the whole part. */
  readonly rows: number;
  /** Fewer will do. */
  readonly isElastic?: boolean;
}

export type Part = {
  /** Returns whether that is news to the part. */
  readonly grant: (rows: number, isGranted: boolean) => boolean;
} & (
  | { readonly least: number; readonly wishes: readonly Wish[] }
  /** It is as tall as its contents, and shown whole or not at all. */
  | { readonly rank: Rank; readonly isShown: boolean }
);

/** By their boxes. */
export const parts = new WeakMap<DOMElement, RefObject<Part>>();

interface Claim {
  readonly part: Part;
  /** The optional part that it lies in. */
  readonly within: Claim | null;
  wishes: readonly Wish[];
  rows: number;
  isGranted: boolean;
}

const heightOf = (box: DOMElement): number => box.yogaNode!.getComputedHeight();

/** What lies in an optional part waits until that has been granted. */
function later(rank: Rank, within: Claim | null): Rank {
  const outer = within?.wishes[0]!.rank ?? rank;
  return RANKS.indexOf(outer) > RANKS.indexOf(rank) ? outer : rank;
}

/** The rows that a box needs with every part in it at its least. Adds those parts to `claims`. */
function leastRows(box: DOMElement, within: Claim | null, claims: Claim[]): number {
  let least = heightOf(box);
  const visit = (child: DOMElement['childNodes'][number]): void => {
    if (child.nodeName !== 'ink-box') return;
    const part = parts.get(child)?.current;
    if (!part) return child.childNodes.forEach(visit);
    const claim: Claim = { part, within, wishes: [], rows: 0, isGranted: false };
    claims.push(claim);
    const wishes = 'wishes' in part ? part.wishes : [{ rank: part.rank, rows: 0 }];
    claim.wishes = wishes.map((wish) => ({ ...wish, rank: later(wish.rank, within) }));
    if ('wishes' in part) claim.rows = part.least;
    else claim.wishes = [{ ...claim.wishes[0]!, rows: leastRows(child, claim, claims) }];
    least += claim.rows - ('wishes' in part || part.isShown ? heightOf(child) : 0);
  };
  box.childNodes.forEach(visit);
  return least;
}

const isOnShow = (claim: Claim): boolean => claim.within?.isGranted ?? true;

/** Grants wishes by rank and then from the top down, and says how many rows were needed at least. */
export function shareRows(content: DOMElement, rows: number): { least: number; isNews: boolean } {
  const claims: Claim[] = [];
  const least = leastRows(content, null, claims);
  let spare = rows - least;
  for (const rank of RANKS) {
    const due = claims.filter((claim) => claim.wishes.some((wish) => wish.rank === rank));
    // Some gaps without the others would look like a mistake.
    if (rank === 'gap' && due.filter(isOnShow).length > spare) continue;
    for (const claim of due) {
      for (const wish of claim.wishes.filter((one) => one.rank === rank)) {
        const more = Math.min(wish.rows - claim.rows, wish.isElastic ? spare : Infinity);
        if (!isOnShow(claim) || more < 0 || more > Math.max(0, spare)) continue;
        claim.rows += more;
        claim.isGranted = true;
        spare -= more;
      }
    }
  }
  const news = claims.map((claim) => claim.part.grant(claim.rows, claim.isGranted));
  return { least, isNews: news.includes(true) };
}
