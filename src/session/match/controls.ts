import { answerMove } from '../../game/answer.js';
import type { Cell } from '../../game/cell.js';
import type { GameEvent } from '../../game/events.js';
import {
  isComplete,
  reducePlacing,
  type FleetError,
  type PlacingAction,
} from '../../game/fleet.js';
import { isFleetHere } from '../../game/player.js';
import { completeFleet, randomFleet } from '../../game/random-fleet.js';
import { reduce, type MoveError } from '../../game/reducer.js';
import { fail, ok, type Result } from '../../game/result.js';
import { other, withSeat, type Seat } from '../../game/seat.js';
import { formatShip } from '../../game/ship.js';
import { moveOf, type Move } from '../../game/weapons.js';
import { randomFor } from '../randomness.js';
import type { GameWithRecord } from '../record.js';
import type { Autosave } from './autosave.js';
import type { MatchView } from './view.js';

/**
 * One seat's view and moves. A move returns why it was refused, or null; whether it was saved shows
 * in the next view.
 */
export class Controls {
  constructor(
    private readonly autosave: Autosave,
    private readonly seat: Seat,
    /** The public state, and this seat's own fleet. */
    readonly view: () => MatchView,
  ) {}

  place(action: PlacingAction): Refusal | null {
    return this.commit(withPlacing(this.autosave.current, this.seat, action));
  }

  placeAtRandom(which: 'all' | 'the-rest'): Refusal | null {
    const { rules, seed, fleets } = this.autosave.current.record;
    const fleet = fleets[this.seat];
    // Each shuffle follows from the ships as they lie, so a seeded one repeats after a resume too.
    const lying = fleet.map((ship) => (ship ? formatShip(ship) : ''));
    const random = randomFor(seed, 'shuffle', this.seat, ...lying);
    const draft =
      which === 'all' ? randomFleet(rules, random) : completeFleet(rules, fleet, random);
    return draft ? this.place({ type: 'arrange', draft }) : { code: 'no-room-left' };
  }

  ready(): Refusal | null {
    return this.play({ type: 'ready', seat: this.seat });
  }

  /** Ordinary shots. */
  fire(cells: readonly Cell[]): Refusal | null {
    return this.move({ cells });
  }

  move(move: Move): Refusal | null {
    return this.play({ type: 'fire', seat: this.seat, ...moveOf(move) });
  }

  resign(): Refusal | null {
    return this.play({ type: 'resign', seat: this.seat });
  }

  private play(event: GameEvent): Refusal | null {
    return this.commit(withEvent(this.autosave.current, event));
  }

  private commit(move: Result<GameWithRecord, Refusal>): Refusal | null {
    if (!move.ok) return move.error;
    this.autosave.commit(move.value);
    return null;
  }
}

export type Refusal =
  MoveError | FleetError | { readonly code: 'fleet-incomplete' | 'no-room-left' };

/** Adds an event and, for a volley at a fleet that is kept here, its answer. */
export function withEvent(
  saved: GameWithRecord,
  event: GameEvent,
): Result<GameWithRecord, Refusal> {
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
  const answers = answerMove(game.rules, fleet, game.charts[event.seat], event);
  return withEvent(next, { type: 'answer', seat: defender, answers });
}

export function withPlacing(
  { record, game }: GameWithRecord,
  seat: Seat,
  action: PlacingAction,
): Result<GameWithRecord, Refusal> {
  if (game.ready[seat]) return fail({ code: 'already-ready' });
  const draft = reducePlacing(game.rules, record.fleets[seat], action);
  if (!draft.ok) return draft;
  return ok({ game, record: { ...record, fleets: withSeat(record.fleets, seat, draft.value) } });
}
