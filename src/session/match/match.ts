import type { OddsRequest } from '../../ai/odds.js';
import { isAtKeyboard } from '../../game/player.js';
import { pairOf, type Pair, type Seat } from '../../game/seat.js';
import { MODE_SAVES } from '../modes/saves.js';
import { Controls } from './controls.js';
import { Driver, type Agent, type StartOptions } from './driver.js';
import type { Autosave } from './autosave.js';
import { viewReader, type MatchView, type RemoteView } from './view.js';

/** The player across the network. It follows the saved game, and commits the other side's moves. */
export interface Remote extends Agent {
  view(): RemoteView;
  /** Asks for a rematch, or accepts the one offered. */
  rematch(): void;
  /** Sends a line of chat. Returns why it was not sent, or null. */
  say(text: string): string | null;
  mute(muted: boolean): void;
  /** Does nothing unless the view's `publicRelay` allows it. */
  tryPublicRelay(): void;
  close(): void;
}

/** Who sits at a match. */
export interface Seating {
  readonly agents: Pair<Agent>;
  /** The one of them that is across the network. */
  readonly remote: Remote | null;
  /** Deals the next game, or asks for it. A game that is played only once has none. */
  readonly rematch?: () => void;
}

/** Runs one game, and its rematches. */
export class Match {
  /** The public state, with no hidden fleet: the very same object until something changes. */
  readonly view: () => MatchView;

  private readonly controls: Pair<Controls>;
  private readonly drivers: Pair<Driver>;

  constructor(
    private readonly autosave: Autosave,
    private readonly seating: Seating,
  ) {
    const { agents, remote } = seating;
    this.view = viewReader(autosave, remote, null);
    this.controls = pairOf(
      (seat) => new Controls(autosave, seat, viewReader(autosave, remote, seat)),
    );
    this.drivers = pairOf((seat) => new Driver(seat, agents[seat], this.controls[seat]));
    for (const driver of this.drivers) autosave.subscribe(() => driver.update());
  }

  readonly subscribe = (listener: () => void): (() => void) => this.autosave.subscribe(listener);

  /** The only way to a fleet, so no front end can see the computer's or a friend's. */
  person(seat: Seat): Controls {
    if (isAtKeyboard(this.view().players[seat])) return this.controls[seat];
    throw new Error(`Player ${seat + 1} is not at this keyboard.`);
  }

  /** From now on the agents act by themselves. */
  start(options: StartOptions): void {
    for (const driver of this.drivers) driver.start(options);
  }

  /** Asks the agents for nothing more, and drops what they are deciding. */
  stop(): void {
    for (const driver of this.drivers) driver.stop();
  }

  /**
   * Null unless the computer is to fire. Drops its pause for the rest of its turn, and resolves when
   * that turn is over, or a save has failed.
   */
  hurry(): Promise<void> | null {
    return this.drivers[this.view().game.turn].hurry();
  }

  /** Marks the game as hinted. Returns false if that could not be saved: show no hint then. */
  takeHint(): boolean {
    const { record, game } = this.autosave.current;
    return record.hinted || this.autosave.commit({ game, record: { ...record, hinted: true } });
  }

  /** What a hint for this seat is worked out from. Only a mode's own knowledge tilts it. */
  hintRequest(seat: Seat): OddsRequest {
    const { record, game } = this.autosave.current;
    const expect = MODE_SAVES[record.mode].fleetPrior?.(record[record.mode], seat);
    return { rules: game.rules, chart: game.charts[seat], expect };
  }

  get hasRematch(): boolean {
    return 'rematch' in this.seating;
  }

  /** Once the new game has begun, views carry its id. */
  rematch(): void {
    this.seating.rematch?.();
  }

  /** Null unless the other player is across the network. */
  get chat(): Pick<Remote, 'say' | 'mute'> | null {
    return this.seating.remote;
  }

  tryPublicRelay(): void {
    this.seating.remote?.tryPublicRelay();
  }

  retrySave(): void {
    this.autosave.retry();
  }

  close(): void {
    this.stop();
    this.autosave.close();
    for (const agent of this.seating.agents) agent.close?.();
  }
}
