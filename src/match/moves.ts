import { answerVolley } from '../game/answer.js';
import type { GameEvent } from '../game/events.js';
import { isComplete, type FleetError } from '../game/fleet.js';
import { reducePlacing, type PlacingAction } from '../game/placing.js';
import { isFleetHere } from '../game/player.js';
import { reduce, type MoveError } from '../game/reducer.js';
import { fail, ok, type Result } from '../game/result.js';
import { other, withSeat, type Seat } from '../game/seat.js';
import type { SavedGame } from '../record/record.js';

export type Refusal =
  MoveError | FleetError | { readonly code: 'fleet-incomplete' | 'no-room-left' };

/** Adds an event and, for a volley at a fleet that is kept here, its answer. */
export function withEvent(saved: SavedGame, event: GameEvent): Result<SavedGame, Refusal> {
  const { record } = saved;
  const isKeptHere = (seat: Seat): boolean => isFleetHere(record.players, seat);
  if (event.type === 'ready' && isKeptHere(event.seat) && !isComplete(record.fleets[event.seat])) {
    return fail({ code: 'fleet-incomplete' });
  }
  const reduced = reduce(saved.game, event);
  if (!reduced.ok) return reduced;
  const game = reduced.value;
  const events = [...record.events, event];
  // Two terminals place at once; their saves must agree whoever was ready first.
  if (event.type === 'ready') events.sort((a, b) => a.seat - b.seat);
  const next = { game, record: { ...record, events } };
  const defender = other(event.seat);
  const fleet = record.fleets[defender];
  if (event.type !== 'fire' || !isKeptHere(defender) || !isComplete(fleet)) return ok(next);
  const answers = answerVolley(game.rules, fleet, game.charts[event.seat], event.cells);
  return withEvent(next, { type: 'answer', seat: defender, answers });
}

export function withPlacing(
  { record, game }: SavedGame,
  seat: Seat,
  action: PlacingAction,
): Result<SavedGame, Refusal> {
  if (game.ready[seat]) return fail({ code: 'already-ready' });
  const draft = reducePlacing(game.rules, record.fleets[seat], action);
  if (!draft.ok) return draft;
  return ok({ game, record: { ...record, fleets: withSeat(record.fleets, seat, draft.value) } });
}
