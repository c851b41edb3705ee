import type { Cell } from '../game/cell.js';
import type { Answer, GameEvent } from '../game/events.js';
import type { PlacingAction } from '../game/placing.js';
import { completeFleet, randomFleet } from '../game/random-fleet.js';
import type { Result } from '../game/result.js';
import type { Seat } from '../game/seat.js';
import { formatShip } from '../game/ship.js';
import type { SavedGame } from '../record/record.js';
import { withEvent, withPlacing, type Refusal } from './moves.js';
import { randomFor } from './randomness.js';
import type { SavedState } from './saved-state.js';
import type { MatchView } from './view.js';

/** What a front end holds for a person at this keyboard. */
export type Person = Omit<Controls, 'answer'>;

/**
 * One seat's view and moves. A move returns why it was refused, or null; whether it was saved shows
 * in the next view.
 */
export class Controls {
  constructor(
    private readonly savedState: SavedState,
    private readonly seat: Seat,
    /** The public state, and this seat's own fleet. */
    readonly view: () => MatchView,
  ) {}

  place(action: PlacingAction): Refusal | null {
    return this.commit(withPlacing(this.savedState.current, this.seat, action));
  }

  placeAtRandom(which: 'all' | 'the-rest'): Refusal | null {
    const { rules, seed, fleets } = this.savedState.current.record;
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

  fire(cells: readonly Cell[]): Refusal | null {
    return this.play({ type: 'fire', seat: this.seat, cells });
  }

  answer(answers: readonly Answer[]): Refusal | null {
    return this.play({ type: 'answer', seat: this.seat, answers });
  }

  resign(): Refusal | null {
    return this.play({ type: 'resign', seat: this.seat });
  }

  private play(event: GameEvent): Refusal | null {
    return this.commit(withEvent(this.savedState.current, event));
  }

  private commit(move: Result<SavedGame, Refusal>): Refusal | null {
    if (!move.ok) return move.error;
    this.savedState.commit(move.value);
    return null;
  }
}
