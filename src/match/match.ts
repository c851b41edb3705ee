import type { Cell } from '../game/cell.js';
import type { Fleet } from '../game/fleet.js';
import { volleySize } from '../game/game.js';
import type { PlacingAction } from '../game/placing.js';
import { completeFleet, randomFleet } from '../game/random-fleet.js';
import type { Result } from '../game/result.js';
import type { Seat } from '../game/seat.js';
import { formatShip } from '../game/ship.js';
import { chooseVolley } from '../opponent/shooter.js';
import { randomFor } from './randomness.js';
import type { SavedState } from './saved-state.js';
import { withEvent, withPlacing, type Refusal } from './moves.js';
import { dealGame, rematchOf } from './new-game.js';
import type { GameRecord, SavedGame } from '../record/record.js';
import type { Remote } from './remote.js';
import { isComputerToFire, visibleFleets, type MatchView } from './view.js';

/** The other side of a game that is played on this machine alone. */
export interface LocalTable {
  newId(): string;
  /** What the computer may learn from in this game. */
  pastFleets(record: GameRecord): readonly Fleet[];
}

/**
 * Runs one game, and its rematches, for a front end. A move returns why it was refused, or null;
 * whether it was saved shows in the next view.
 */
export class Match {
  constructor(
    private readonly savedState: SavedState,
    private readonly table: { readonly local: LocalTable } | { readonly remote: Remote },
  ) {}

  private get remote(): Remote | null {
    return 'remote' in this.table ? this.table.remote : null;
  }

  /** With no viewer, as when two people share the screen, no fleet is shown before the end. */
  view(viewer: Seat | null): MatchView {
    const { current, saveProblem, overtaken } = this.savedState;
    return {
      id: current.record.id,
      players: current.record.players,
      game: current.game,
      fleets: visibleFleets(current, viewer),
      saveProblem,
      overtaken,
      remote: this.remote?.view() ?? null,
    };
  }

  subscribe(listener: () => void): () => void {
    return this.savedState.subscribe(listener);
  }

  place(seat: Seat, action: PlacingAction): Refusal | null {
    return this.commit(withPlacing(this.savedState.current, seat, action));
  }

  placeAtRandom(seat: Seat, which: 'all' | 'the-rest'): Refusal | null {
    const { rules, seed, fleets } = this.savedState.current.record;
    // Each shuffle follows from the ships as they lie, so a seeded one repeats after a resume too.
    const lying = fleets[seat].map((ship) => (ship ? formatShip(ship) : ''));
    const random = randomFor(seed, 'shuffle', seat, ...lying);
    const draft =
      which === 'all' ? randomFleet(rules, random) : completeFleet(rules, fleets[seat], random);
    return draft ? this.place(seat, { type: 'arrange', draft }) : { code: 'no-room-left' };
  }

  ready(seat: Seat): Refusal | null {
    return this.commit(withEvent(this.savedState.current, { type: 'ready', seat }));
  }

  fire(seat: Seat, cells: readonly Cell[]): Refusal | null {
    return this.commit(withEvent(this.savedState.current, { type: 'fire', seat, cells }));
  }

  resign(seat: Seat): Refusal | null {
    return this.commit(withEvent(this.savedState.current, { type: 'resign', seat }));
  }

  /** Fires one volley if it is the computer's turn. The front end sets the pace. */
  playComputer(): void {
    const { record, game } = this.savedState.current;
    const seat = game.turn;
    const player = record.players[seat];
    if (player.kind !== 'computer' || !isComputerToFire(this.view(null))) return;
    const chart = game.charts[seat];
    const pastFleets = 'local' in this.table ? this.table.local.pastFleets(record) : [];
    const sight = { rules: game.rules, chart, count: volleySize(game, seat), pastFleets };
    const random = randomFor(record.seed, 'shots', seat, chart.shots.length);
    const refusal = this.fire(seat, chooseVolley(player.level, sight, random));
    if (refusal) throw new Error(`The computer's volley was refused: ${refusal.code}.`);
  }

  /** Marks the game as hinted. Returns false if that could not be saved: show no hint then. */
  takeHint(): boolean {
    const { record, game } = this.savedState.current;
    return record.hinted || this.savedState.commit({ game, record: { ...record, hinted: true } });
  }

  /** Once the new game has begun, views carry its id. */
  rematch(): void {
    if ('remote' in this.table) return this.table.remote.rematch();
    this.savedState.commit(
      dealGame(this.table.local.newId(), rematchOf(this.savedState.current.record)),
    );
  }

  retrySave(): void {
    this.savedState.retry();
  }

  close(): void {
    this.remote?.close();
  }

  private commit(move: Result<SavedGame, Refusal>): Refusal | null {
    if (!move.ok) return move.error;
    this.savedState.commit(move.value);
    return null;
  }
}
