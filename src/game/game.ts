import type { Cell } from './cell.js';
import { cellsLeft, emptyChart, markAt, shipsAfloat, withShot, type Chart } from './chart.js';
import type { Shot } from './events.js';
import { isSalvo, type Rules } from './rules.js';
import { other, pairOf, type Pair, type Seat } from './seat.js';
import { CHARGES, footprintOf, type Move } from './weapons.js';

export type Phase = 'placing' | 'firing' | 'answering' | 'over';

export type Outcome =
  | {
      readonly winner: Seat;
      readonly reason: 'fleet-sunk' | 'resigned' | 'out-of-turns' | 'most-hits' | 'disqualified';
    }
  | { readonly winner: null; readonly reason: 'equal-hits' };

/** A move with its answers. A weapon's shots are the new cells that it reached. */
export interface Volley extends Move {
  readonly seat: Seat;
  readonly shots: readonly Shot[];
}

/**
 * Whether only `first` fires. That lifts the limit on turns and lets a volley be short, unless it is
 * `strict`: half of a battle, whose other half is played later.
 */
export type Solo = boolean | 'strict';

/** The public state of a game: all of it follows from the rules, who starts and the events. */
export interface GameState {
  readonly rules: Rules;
  readonly first: Seat;
  readonly solo: Solo;
  readonly ready: Pair<boolean>;
  /** Who is to fire, or whose volley awaits its answer. */
  readonly turn: Seat;
  /** The move that has been called and not yet answered. */
  readonly called: Move | null;
  /** The new cells that it can reach, in order. */
  readonly pending: readonly Cell[] | null;
  /** By the seat that fired the shots. */
  readonly charts: Pair<Chart>;
  /** Both players' answered volleys, in order. */
  readonly volleys: readonly Volley[];
  /** What each player has to spend on weapons: always 0 without that rule. */
  readonly charge: Pair<number>;
  /** A turn lasts until the other player is to fire, however many shots that takes. */
  readonly turnsTaken: Pair<number>;
  readonly outcome: Outcome | null;
}

export function newGame(rules: Rules, first: Seat, solo: Solo = false): GameState {
  return {
    rules,
    first,
    solo,
    ready: [false, false],
    turn: first,
    called: null,
    pending: null,
    charts: pairOf(() => emptyChart(rules)),
    volleys: [],
    charge: [0, 0],
    turnsTaken: [0, 0],
    outcome: null,
  };
}

export function phaseOf(game: GameState): Phase {
  if (game.outcome) return 'over';
  if (game.ready.includes(false)) return 'placing';
  return game.pending ? 'answering' : 'firing';
}

/** How many cells this player's next volley must have. */
export function volleySize(game: GameState, seat: Seat): number {
  const { rules, charts } = game;
  if (!isSalvo(rules)) return 1;
  const size = typeof rules.shots === 'number' ? rules.shots : shipsAfloat(charts[other(seat)]);
  return Math.min(size, cellsLeft(charts[seat]));
}

/** The new cells that a move fires at, in order. A missile stops at the first with a ship on it. */
export function targetsOf(rules: Rules, chart: Chart, move: Move): Cell[] {
  return footprintOf(rules, move).filter((cell) => markAt(rules, chart, cell) === 'unknown');
}

/** An ordinary miss earns one charge. A weapon has its price, and its misses earn nothing. */
export function chargeFrom(rules: Rules, { weapon, shots }: Volley): number {
  if (weapon) return -CHARGES[weapon];
  return rules.weapons && shots[0]?.result === 'miss' ? 1 : 0;
}

export function turnsLeft(game: GameState, seat: Seat): number | null {
  const limit = game.solo === true ? null : game.rules.turnLimit;
  return limit && limit.turns - game.turnsTaken[seat];
}

/** What this player knew before `volleys[move]`. */
export function chartBefore({ rules, volleys }: GameState, seat: Seat, move: number): Chart {
  return volleys
    .slice(0, move)
    .flatMap((volley) => (volley.seat === seat ? volley.shots : []))
    .reduce((chart, shot) => withShot(rules, chart, shot), emptyChart(rules));
}

/** What this player had to spend before `volleys[move]`. */
export function chargeBefore({ rules, volleys }: GameState, seat: Seat, move: number): number {
  return volleys
    .slice(0, move)
    .reduce((charge, volley) => charge + (volley.seat === seat ? chargeFrom(rules, volley) : 0), 0);
}
