import type { Cell } from '../game/cell.js';
import type { Answer } from '../game/events.js';
import type { Fleet } from '../game/fleet.js';
import type { Seat } from '../game/seat.js';
import type { MatchView } from './view.js';

export interface Turn {
  readonly seat: Seat;
  /** The public state, and this seat's own fleet. */
  readonly view: MatchView;
  /** Aborts once the game no longer waits for this move. */
  readonly signal: AbortSignal;
}

/**
 * Acts for the player in one seat. The match asks for a move when the game comes to wait for it,
 * and checks and saves the reply like any other. An agent leaves out the moves that it never makes,
 * and those that arrive unasked, as from a keyboard or a socket.
 */
export interface Agent {
  place?(turn: Turn): Promise<Fleet>;
  fire?(turn: Turn): Promise<readonly Cell[]>;
  /** Answers `view.game.pending`. A fleet that the match holds answers by itself. */
  answer?(turn: Turn): Promise<readonly Answer[]>;
  /** Is shown its seat's view at the start, and after each change. */
  watch?(view: MatchView): void;
  close?(): void;
}
