import { isPossible } from './answer.js';
import { onGrid, sameCell, type Cell, type Size } from './cell.js';
import { cellsLeft, markAt, scoreOf, shipsAfloat, withShot, type Chart } from './chart.js';
import type { Answer, GameEvent, Shot } from './events.js';
import {
  chargeFrom,
  newGame,
  phaseOf,
  targetsOf,
  turnsLeft,
  volleySize,
  type GameState,
  type Outcome,
  type Phase,
  type Solo,
} from './game.js';
import { fail, ok, type Result } from './result.js';
import { weaponsOf, type Rules, type Weapon } from './rules.js';
import { other, withSeat, type Seat } from './seat.js';
import {
  CHARGES,
  footprintOf,
  headingsFrom,
  moveOf,
  STRIKE_CELLS,
  type Heading,
  type Move,
} from './weapons.js';

export type MoveError =
  | { readonly code: 'wrong-phase'; readonly phase: Phase }
  | { readonly code: 'out-of-turn' | 'already-ready' | 'wrong-answer-count' }
  | { readonly code: 'wrong-shot-count'; readonly expected: number; readonly given: number }
  | { readonly code: 'off-grid'; readonly cell: Cell; readonly size: Size }
  | {
      readonly code: 'already-fired' | 'twice-in-salvo' | 'impossible-answer';
      readonly cell: Cell;
    }
  | { readonly code: 'false-stop' }
  | { readonly code: 'no-charge'; readonly weapon: Weapon; readonly charge: number }
  | { readonly code: 'no-such-weapon' | 'bad-aim' | 'nothing-new'; readonly weapon: Weapon }
  | { readonly code: 'not-an-edge'; readonly cell: Cell; readonly direction: Heading | undefined }
  | { readonly code: 'flies-off'; readonly cell: Cell; readonly direction: Heading };

/** The one place where a game changes. An event is accepted whole or refused whole. */
export function reduce(game: GameState, event: GameEvent): Result<GameState, MoveError> {
  const phase = phaseOf(game);
  const wrongPhase = fail({ code: 'wrong-phase', phase });
  const { seat } = event;
  switch (event.type) {
    case 'ready':
      if (phase !== 'placing') return wrongPhase;
      if (game.ready[seat]) return fail({ code: 'already-ready' });
      return ok({ ...game, ready: withSeat(game.ready, seat, true) });
    case 'fire':
      return phase === 'firing' ? fire(game, seat, moveOf(event)) : wrongPhase;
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
  solo: Solo = false,
): Result<GameState, { readonly index: number; readonly error: MoveError }> {
  let game = newGame(rules, first, solo);
  for (const [index, event] of events.entries()) {
    const next = reduce(game, event);
    if (!next.ok) return fail({ index, error: next.error });
    game = next.value;
  }
  return ok(game);
}

/** Why this player may not fire at the cell, whoever's turn it is. */
export function targetError(game: GameState, seat: Seat, cell: Cell): MoveError | null {
  return cellError(game.rules, game.charts[seat], cell);
}

export function cellError(rules: Rules, chart: Chart, cell: Cell): MoveError | null {
  if (!onGrid(rules, cell)) return { code: 'off-grid', cell, size: rules };
  const fresh = markAt(rules, chart, cell) === 'unknown';
  return fresh ? null : { code: 'already-fired', cell };
}

function lostBy(game: GameState, loser: Seat, reason: 'resigned' | 'disqualified'): GameState {
  return { ...game, called: null, pending: null, outcome: { winner: other(loser), reason } };
}

function fire(game: GameState, seat: Seat, move: Move): Result<GameState, MoveError> {
  if (seat !== game.turn) return fail({ code: 'out-of-turn' });
  const error = move.weapon
    ? weaponError(game, seat, move.weapon, move)
    : volleyError(game, seat, move);
  if (error) return fail(error);
  return ok({ ...game, called: move, pending: targetsOf(game.rules, game.charts[seat], move) });
}

function volleyError(game: GameState, seat: Seat, { cells, direction }: Move): MoveError | null {
  if (direction) return { code: 'bad-aim', weapon: 'missile' };
  const expected = volleySize(game, seat);
  const fewest = game.solo === true ? 1 : expected;
  if (cells.length < fewest || cells.length > expected) {
    return { code: 'wrong-shot-count', expected, given: cells.length };
  }
  for (const [order, cell] of cells.entries()) {
    const error = targetError(game, seat, cell);
    if (error) return error;
    if (isRepeated(cell, order, cells)) return { code: 'twice-in-salvo', cell };
  }
  return null;
}

function isRepeated(cell: Cell, order: number, cells: readonly Cell[]): boolean {
  return cells.findIndex((earlier) => sameCell(earlier, cell)) < order;
}

/** Why this player cannot use the weapon yet, wherever it is aimed. */
export function chargeError(game: GameState, seat: Seat, weapon: Weapon): MoveError | null {
  if (!weaponsOf(game.rules).includes(weapon)) return { code: 'no-such-weapon', weapon };
  const charge = game.charge[seat];
  return charge < CHARGES[weapon] ? { code: 'no-charge', weapon, charge } : null;
}

function weaponError(game: GameState, seat: Seat, weapon: Weapon, move: Move): MoveError | null {
  const { rules, charts } = game;
  const { cells, direction } = move;
  const uncharged = chargeError(game, seat, weapon);
  if (uncharged) return uncharged;
  const outside = cells.find((cell) => !onGrid(rules, cell));
  if (outside) return { code: 'off-grid', cell: outside, size: rules };
  const most = weapon === 'strike' ? STRIKE_CELLS : 1;
  const isCounted = cells.length >= Math.min(most, cellsLeft(charts[seat])) && cells.length <= most;
  if (!isCounted || cells.some(isRepeated)) return { code: 'bad-aim', weapon };
  if (weapon === 'missile' && headingsFrom(rules, cells[0]!).length === 0) {
    return { code: 'not-an-edge', cell: cells[0]!, direction };
  }
  if ((weapon === 'missile') !== (direction !== undefined)) return { code: 'bad-aim', weapon };
  if (direction && footprintOf(rules, move).length === 1) {
    return { code: 'flies-off', cell: cells[0]!, direction };
  }
  return targetsOf(rules, charts[seat], move).length > 0 ? null : { code: 'nothing-new', weapon };
}

/** A missile must stop at its first hit, and only there or at the end of its path. */
function answerCountError(
  { weapon }: Move,
  targets: readonly Cell[],
  answers: readonly Answer[],
): MoveError | null {
  if (weapon !== 'missile') {
    return answers.length === targets.length ? null : { code: 'wrong-answer-count' };
  }
  const hit = answers.findIndex(({ result }) => result !== 'miss');
  const flown = hit < 0 ? targets.length : Math.min(hit + 1, targets.length);
  return answers.length === flown ? null : { code: 'false-stop' };
}

function answer(
  game: GameState,
  seat: Seat,
  answers: readonly Answer[],
): Result<GameState, MoveError> {
  const { rules, turn: shooter } = game;
  if (seat === shooter) return fail({ code: 'out-of-turn' });
  const [move, targets] = [game.called!, game.pending!];
  const miscounted = answerCountError(move, targets, answers);
  if (miscounted) return fail(miscounted);
  // Not a spread: where one gains a key, V8 makes a new hidden class each time, and frees it late.
  // Reading 10,000 saves would take 100 MB more.
  const shots = answers.map((given, order): Shot =>
    Object.assign({}, given, { cell: targets[order]! }),
  );
  let chart = game.charts[shooter];
  for (const shot of shots) {
    if (!isPossible(rules, chart, shot)) {
      return fail({ code: 'impossible-answer', cell: shot.cell });
    }
    chart = withShot(rules, chart, shot);
  }
  const volley = Object.assign({}, move, { seat: shooter, shots });
  const answered: GameState = {
    ...game,
    called: null,
    pending: null,
    charts: withSeat(game.charts, shooter, chart),
    volleys: [...game.volleys, volley],
    charge: withSeat(game.charge, shooter, game.charge[shooter] + chargeFrom(rules, volley)),
  };
  const won = shipsAfloat(chart) === 0;
  const hasHit = shots.some(({ result }) => result !== 'miss');
  if (!won && rules.shots === 'again' && hasHit) return ok(answered);
  const turnsTaken = withSeat(game.turnsTaken, shooter, game.turnsTaken[shooter] + 1);
  if (won) {
    return ok({ ...answered, turnsTaken, outcome: { winner: shooter, reason: 'fleet-sunk' } });
  }
  const passed = { ...answered, turnsTaken, turn: game.solo ? shooter : seat };
  return ok({ ...passed, outcome: outcomeByTurnLimit(passed) });
}

/** Turns alternate, so when the player to move has none left, neither has the other. */
function outcomeByTurnLimit(game: GameState): Outcome | null {
  if (turnsLeft(game, game.turn) !== 0) return null;
  if (game.solo || game.rules.turnLimit?.outOfTurns === 'forfeit') {
    return { winner: other(game.turn), reason: 'out-of-turns' };
  }
  const lead = scoreOf(game.charts[0]).hits - scoreOf(game.charts[1]).hits;
  if (lead === 0) return { winner: null, reason: 'equal-hits' };
  return { winner: lead > 0 ? 0 : 1, reason: 'most-hits' };
}
