import { isPossible } from './answer.js';
import { onGrid, sameCell, type Cell, type Size } from './cell.js';
import { markAt, scoreOf, shipsAfloat, withShot, type Chart } from './chart.js';
import type { Answer, GameEvent, Shot } from './events.js';
import {
  newGame,
  phaseOf,
  turnsLeft,
  volleySize,
  type Game,
  type Outcome,
  type Phase,
} from './game.js';
import { fail, ok, type Result } from './result.js';
import type { Rules } from './rules.js';
import { other, withSeat, type Seat } from './seat.js';

export type MoveError =
  | { readonly code: 'wrong-phase'; readonly phase: Phase }
  | { readonly code: 'out-of-turn' | 'already-ready' | 'wrong-answer-count' }
  | { readonly code: 'wrong-shot-count'; readonly expected: number; readonly given: number }
  | { readonly code: 'off-grid'; readonly cell: Cell; readonly size: Size }
  | {
      readonly code: 'already-fired' | 'twice-in-salvo' | 'impossible-answer';
      readonly cell: Cell;
    };

/** The one place where a game changes. An event is accepted whole or refused whole. */
export function reduce(game: Game, event: GameEvent): Result<Game, MoveError> {
  const phase = phaseOf(game);
  const wrongPhase = fail({ code: 'wrong-phase', phase });
  const { seat } = event;
  switch (event.type) {
    case 'ready':
      if (phase !== 'placing') return wrongPhase;
      if (game.ready[seat]) return fail({ code: 'already-ready' });
      return ok({ ...game, ready: withSeat(game.ready, seat, true) });
    case 'fire':
      return phase === 'firing' ? fire(game, seat, event.cells) : wrongPhase;
    case 'answer':
      return phase === 'answering' ? answer(game, seat, event.answers) : wrongPhase;
    case 'resign':
      if (phase === 'placing' || phase === 'over') return wrongPhase;
      return ok(lostBy(game, seat, 'resigned'));
    case 'disqualify':
      // A lie may come to light only after the last shot, and then overturns the result.
      if (phase === 'placing' || game.outcome?.reason === 'disqualified') return wrongPhase;
      return ok(lostBy(game, seat, 'disqualified'));
  }
}

/** Folds a whole list, or says which event, counted from 0, was refused. */
export function replay(
  rules: Rules,
  first: Seat,
  events: readonly GameEvent[],
  solo = false,
): Result<Game, { readonly index: number; readonly error: MoveError }> {
  let game = newGame(rules, first, solo);
  for (const [index, event] of events.entries()) {
    const next = reduce(game, event);
    if (!next.ok) return fail({ index, error: next.error });
    game = next.value;
  }
  return ok(game);
}

/** Why this player may not fire at the cell, whoever's turn it is. */
export function targetError(game: Game, seat: Seat, cell: Cell): MoveError | null {
  return cellError(game.rules, game.charts[seat], cell);
}

export function cellError(rules: Rules, chart: Chart, cell: Cell): MoveError | null {
  if (!onGrid(rules, cell)) return { code: 'off-grid', cell, size: rules };
  const fresh = markAt(rules, chart, cell) === 'unknown';
  return fresh ? null : { code: 'already-fired', cell };
}

function lostBy(game: Game, loser: Seat, reason: 'resigned' | 'disqualified'): Game {
  return { ...game, pending: null, outcome: { winner: other(loser), reason } };
}

function fire(game: Game, seat: Seat, cells: readonly Cell[]): Result<Game, MoveError> {
  if (seat !== game.turn) return fail({ code: 'out-of-turn' });
  const expected = volleySize(game, seat);
  const fewest = game.solo ? 1 : expected;
  if (cells.length < fewest || cells.length > expected) {
    return fail({ code: 'wrong-shot-count', expected, given: cells.length });
  }
  for (const [order, cell] of cells.entries()) {
    const error = targetError(game, seat, cell);
    if (error) return fail(error);
    if (cells.findIndex((earlier) => sameCell(earlier, cell)) < order) {
      return fail({ code: 'twice-in-salvo', cell });
    }
  }
  return ok({ ...game, pending: cells });
}

function answer(game: Game, seat: Seat, answers: readonly Answer[]): Result<Game, MoveError> {
  const { rules, turn: shooter, pending } = game;
  if (seat === shooter) return fail({ code: 'out-of-turn' });
  if (answers.length !== pending?.length) return fail({ code: 'wrong-answer-count' });
  const shots = answers.map((given, order): Shot => ({ ...given, cell: pending[order]! }));
  let chart = game.charts[shooter];
  for (const shot of shots) {
    if (!isPossible(rules, chart, shot)) {
      return fail({ code: 'impossible-answer', cell: shot.cell });
    }
    chart = withShot(rules, chart, shot);
  }
  const answered: Game = {
    ...game,
    pending: null,
    charts: withSeat(game.charts, shooter, chart),
    volleys: [...game.volleys, { seat: shooter, shots }],
  };
  const won = shipsAfloat(chart) === 0;
  if (!won && rules.shots === 'again' && shots[0]?.result !== 'miss') return ok(answered);
  const turnsTaken = withSeat(game.turnsTaken, shooter, game.turnsTaken[shooter] + 1);
  if (won) {
    return ok({ ...answered, turnsTaken, outcome: { winner: shooter, reason: 'fleet-sunk' } });
  }
  const passed = { ...answered, turnsTaken, turn: game.solo ? shooter : seat };
  return ok({ ...passed, outcome: outcomeByTurnLimit(passed) });
}

/** Turns alternate, so when the player to move has none left, neither has the other. */
function outcomeByTurnLimit(game: Game): Outcome | null {
  if (turnsLeft(game, game.turn) !== 0) return null;
  if (game.rules.turnLimit?.outOfTurns === 'forfeit') {
    return { winner: other(game.turn), reason: 'out-of-turns' };
  }
  const lead = scoreOf(game.charts[0]).hits - scoreOf(game.charts[1]).hits;
  if (lead === 0) return { winner: null, reason: 'equal-hits' };
  return { winner: lead > 0 ? 0 : 1, reason: 'most-hits' };
}
