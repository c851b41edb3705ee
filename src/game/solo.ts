import { answerMove } from './answer.js';
import type { Fleet } from './fleet.js';
import { newGame, type Game } from './game.js';
import { reduce } from './reducer.js';
import type { Rules } from './rules.js';
import type { Move } from './weapons.js';

/** Plays Player 1's moves against a fleet that never fires back, until all of it is sunk. */
export function sinkFleet(rules: Rules, fleet: Fleet, choose: (game: Game) => Move): Game {
  let game: Game = { ...newGame(rules, 0, true), ready: [true, true] };
  while (!game.outcome) {
    const move = choose(game);
    const answers = answerMove(rules, fleet, game.charts[0], move);
    const fired = reduce(game, { ...move, type: 'fire', seat: 0 });
    const next = fired.ok ? reduce(fired.value, { type: 'answer', seat: 1, answers }) : fired;
    if (!next.ok) throw new Error(`A shooter's move was refused: ${next.error.code}.`);
    game = next.value;
  }
  return game;
}
