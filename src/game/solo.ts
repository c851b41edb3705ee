import { answerMove } from './answer.js';
import type { Fleet } from './fleet.js';
import { newGame, type GameState } from './game.js';
import { reduce, type MoveError } from './reducer.js';
import type { Result } from './result.js';
import type { Rules } from './rules.js';
import { other } from './seat.js';
import type { Move } from './weapons.js';

/** The game once the player whose turn it is has made this move, and the fleet has answered. */
export function withMoveAt(
  game: GameState,
  fleet: Fleet,
  move: Move,
): Result<GameState, MoveError> {
  const { rules, turn, charts } = game;
  const fired = reduce(game, { ...move, type: 'fire', seat: turn });
  if (!fired.ok) return fired;
  const answers = answerMove(rules, fleet, charts[turn], move);
  return reduce(fired.value, { type: 'answer', seat: other(turn), answers });
}

/** Plays Player 1's moves against a fleet that never fires back, until all of it is sunk. */
export function sinkFleet(
  rules: Rules,
  fleet: Fleet,
  choose: (game: GameState) => Move,
): GameState {
  let game: GameState = { ...newGame(rules, 0, true), ready: [true, true] };
  while (!game.outcome) {
    const next = withMoveAt(game, fleet, choose(game));
    if (!next.ok) throw new Error(`A shooter's move was refused: ${next.error.code}.`);
    game = next.value;
  }
  return game;
}
