export const LEVELS = ['easy', 'medium', 'hard'] as const;

export type Level = (typeof LEVELS)[number];

/** `human` sits at this keyboard; `remote` at another, across the network. */
export type Player =
  | { readonly kind: 'human' | 'remote'; readonly name: string }
  | { readonly kind: 'computer'; readonly name: string; readonly level: Level };
