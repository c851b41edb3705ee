import type { Cell } from './cell.js';
import { cellsLeft, emptyChart, shipsAfloat, withShot, type Chart } from './chart.js';
import type { Shot } from './events.js';
import { isSalvo, type Rules } from './rules.js';
import { other, pairOf, type Pair, type Seat } from './seat.js';

export type Phase = 'placing' | 'firing' | 'answering' | 'over';

export type Outcome =
  | {
      readonly winner: Seat;
      readonly reason: 'fleet-sunk' | 'resigned' | 'out-of-turns' | 'most-hits' | 'disqualified';
    }
  | { readonly winner: null; readonly reason: 'equal-hits' };

export interface Volley {
  readonly seat: Seat;
  readonly shots: readonly Shot[];
}

/** The public state of a game: all of it follows from the rules, who starts and the events. */
export interface Game {
  readonly rules: Rules;
  readonly first: Seat;
  /** Only `first` fires, with no limit on turns, and a volley may be short. */
  readonly solo: boolean;
  readonly ready: Pair<boolean>;
  /** Who is to fire, or whose volley awaits its answer. */
  readonly turn: Seat;
  /** The volley that has been called and not yet answered. */
  readonly pending: readonly Cell[] | null;
  /** By the seat that fired the shots. */
  readonly charts: Pair<Chart>;
  /** Both players' answered volleys, in order. */
  readonly volleys: readonly Volley[];
  /** A turn lasts until the other player is to fire, however many shots that takes. */
  readonly turnsTaken: Pair<number>;
  readonly outcome: Outcome | null;
}

export function newGame(rules: Rules, first: Seat, solo = false): Game {
  return {
    rules,
    first,
    solo,
    ready: [false, false],
    turn: first,
    pending: null,
    charts: pairOf(() => emptyChart(rules)),
    volleys: [],
    turnsTaken: [0, 0],
    outcome: null,
  };
}

export function phaseOf(game: Game): Phase {
  if (game.outcome) return 'over';
  if (game.ready.includes(false)) return 'placing';
  return game.pending ? 'answering' : 'firing';
}

/** How many cells this player's next volley must have. */
export function volleySize(game: Game, seat: Seat): number {
  const { rules, charts } = game;
  if (!isSalvo(rules)) return 1;
  const size = typeof rules.shots === 'number' ? rules.shots : shipsAfloat(charts[other(seat)]);
  return Math.min(size, cellsLeft(charts[seat]));
}

export function turnsLeft(game: Game, seat: Seat): number | null {
  const limit = game.solo ? null : game.rules.turnLimit;
  return limit && limit.turns - game.turnsTaken[seat];
}

/** What this player knew before `volleys[move]`. */
export function chartBefore({ rules, volleys }: Game, seat: Seat, move: number): Chart {
  return volleys
    .slice(0, move)
    .flatMap((volley) => (volley.seat === seat ? volley.shots : []))
    .reduce((chart, shot) => withShot(rules, chart, shot), emptyChart(rules));
}
